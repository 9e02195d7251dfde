import { expect, test } from 'vitest';
import { controlsOf, type Member } from '../../sandbox/discord/member.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import { mistakeIn, solutionOf } from '../../sandbox/solve-client.js';
import { Table } from '../../sandbox/table.js';
import { countThemes, weakestThemes } from '../../src/features/puzzles/theme-scores.js';
import { SECOND } from '../../src/support/time.js';
import { type Club, openClub } from '../helpers/club.js';

/** A member in one channel, who knows the solutions of the starter puzzles. */
function solver(club: Club, { channel }: Table, member: Member) {
  const send = async (name: string, options = {}) => {
    await club.pass(4 * SECOND);
    return member.slash(channel, name, options);
  };
  const present = async () => {
    const { db } = club.bot;
    const { puzzleId } = await db.solver.findUniqueOrThrow({ where: { userId: member.id } });
    const puzzle = await db.puzzle.findUniqueOrThrow({ where: { id: puzzleId! } });
    const shown = { startFen: puzzle.startFen, moves: puzzle.moves.split(' ')[0]! };
    return { ...puzzle, task: { shown, side: 'white', isOpen: true } as const };
  };
  const answer = (move: string) => send('solve', { move });
  return {
    send,
    present,
    answer,
    solve: async () => answer(solutionOf((await present()).task).join(', ')),
    miss: async () => answer(mistakeIn((await present()).task) ?? 'solution'),
  };
}

async function streak() {
  const club = await openClub();
  const table = club.table();
  const ada = solver(club, table, table.white);
  return { club, table, ada, first: await ada.send('puzzle', { mode: 'streak' }) };
}

test('a Streak rises from about 1000, goes on after a restart, and ends at the first wrong move, unrated', async () => {
  const { club, table, ada, first } = await streak();
  expect([isPrivate(first), first.content]).toEqual([true, expect.stringMatching(/Streak: 0/)]);
  const ratings: number[] = [];
  for (let solved = 1; solved <= 8; solved++) {
    ratings.push((await ada.present()).rating);
    expect((await ada.solve()).content).toMatch(
      new RegExp(`Solved![^]*Streak: ${solved}\\*[^]*Find the best`),
    );
  }
  expect([Math.round(ratings[0]! / 100), Math.round(ratings[7]! / 100)]).toEqual([10, 12]);

  const { id } = await ada.present();
  await club.restart();
  expect((await ada.send('puzzle', { mode: 'streak' })).content).toMatch(/Streak: 8/);
  expect((await ada.present()).id).toBe(id);
  expect((await ada.answer('Zz9')).content).toMatch(/does not count as a try/);
  const end = await ada.miss();
  expect(end.content).toMatch(/ends at 8[^]*Solution: /);
  expect(end.content).not.toMatch(/Try again/);
  expect((await ada.solve()).content).toMatch(/That one is finished/);

  expect((await table.white.tap(end, /Next/)).content).toMatch(/Streak: 0[^]*one skip left/);
  await ada.solve();
  const { db } = club.bot;
  expect(await db.puzzleScore.findMany()).toMatchObject([{ streak: 8 }]);
  expect(await db.solver.findMany()).toMatchObject([{ rating: 1500, solved: 0, streak: 0 }]);
  expect((await ada.send('profile')).content).toMatch(/Best Streak 8/);
});

test('a Streak has one skip, however often it is tapped, and no hint, and giving up asks first', async () => {
  const { club, table, ada, first } = await streak();
  const skip = controlsOf(first).find(({ label }) => label === 'Skip')!;
  expect(controlsOf(first).map(({ label }) => label)).not.toContain('Hint');
  expect((await ada.answer('hint')).content).toMatch(/no hints/);
  const before = await ada.present();
  await table.white.tap(first, skip);
  const after = await ada.present();
  await club.restart();
  const spent = await table.white.tap(first, skip);
  expect(spent.content).toMatch(/Streak: 0[^]*no skip left/);
  expect(controlsOf(spent).map(({ label }) => label)).not.toContain('Skip');
  expect((await ada.answer('skip')).content).toMatch(/used this Streak's one skip/);
  expect([after.id === before.id, (await ada.present()).id]).toEqual([false, after.id]);

  expect((await ada.answer('solution')).content).toMatch(/Seeing the solution ends your Streak/);
  expect((await ada.answer('give-up')).content).toMatch(/ends at 0[^]*Solution: /);
});

test('the leaderboard ranks those who have solved in this server, without the banned or the deleted', async () => {
  const club = await openClub();
  const table = club.table();
  const board = async (options = {}) =>
    (await solver(club, table, table.white).send('leaderboard', { rating: 'puzzle', ...options })).content;
  expect(await board()).toMatch(/Nobody has solved/);

  const elsewhere = Table.in(club.double, club.world.addGuild());
  const [ada, bo] = [solver(club, table, table.white), solver(club, table, table.black)];
  for (const one of [ada, ada, bo, solver(club, elsewhere, club.member('Stranger'))]) {
    await one.send('puzzle', { rating: 1500 });
    await one.solve();
  }
  await bo.send('puzzle', { mode: 'streak' });
  await bo.solve();
  expect(await board()).toMatch(
    /Puzzle rating\*\*\n#1 \*\*Ada\*\* · \d+\?\n#2 \*\*Boris\*\* · \d+\?\n\n\*\*Best Streak\*\*\n#1 \*\*Boris\*\* · 1\n-#/,
  );

  for (let index = 0; index < 7; index++)
    await club.bot.db.$executeRaw`INSERT INTO "PuzzleScore" ("guildId", "userId", "name", "storm")
      VALUES (${club.guild.id}, ${String(index + 1)}, ${`_P${index}_`}, ${20 - Math.min(index, 5)})`;
  await club.bot.db.puzzleScore.updateMany({ where: { userId: table.white.id }, data: { storm: 3 } });
  expect(await board()).toMatch(/#5 \*\*\\_P4\\_\*\* · 16\n#8 \*\*Ada\*\* · 3\n.*page 1 of 2/);
  expect(await board({ page: 9 })).toMatch(/Storm\*\*\n#6 .*\n#6 .*\n#8 \*\*Ada\*\* · 3\n.*page 2 of 2/);

  await club.moderator().slash(table.channel, 'club ban', { player: table.black });
  await table.white.tap(await table.white.tap(await ada.send('privacy'), /Delete/), /Yes/);
  await club.pass(SECOND);
  expect(await board()).not.toMatch(/Boris|Ada/);
  expect(await club.bot.db.themeScore.count({ where: { userId: table.white.id } })).toBe(0);
});

test('a member is shown the themes that they miss, and a tap practises one', async () => {
  const club = await openClub();
  const table = club.table();
  const ada = solver(club, table, table.white);
  expect((await ada.send('puzzle', { theme: 'weakest' })).content).toMatch(/No theme stands out/);
  let last = await ada.send('puzzle');
  for (let count = 0; count < 3; count++) {
    await ada.send('puzzle', { theme: 'fork', rating: 900 });
    await ada.answer('solution');
    await ada.send('puzzle', { theme: 'mateIn1' });
    last = await ada.solve();
  }
  const themes = await table.white.tap(last, /Weakest themes/);
  expect([isPrivate(themes), themes.content]).toEqual([true, expect.stringMatching(/fork: 0 of 3 solved/)]);
  expect(themes.content).not.toMatch(/mate in 1|advantage|short/);
  await table.white.tap(themes, /Practise fork/);
  expect((await ada.present()).themes).toMatch(/fork/);
});

test('a theme is not weak for being hard, or after one miss', async () => {
  const { db } = (await openClub()).bot;
  const count = (theme: string, lead: number, results: readonly number[]) =>
    db.$transaction(async (tx) => {
      for (const result of results)
        await countThemes(tx as never, '1', [theme], { isSolved: result === 1, lead });
    });
  await count('hard', -400, [1, 0, 0, 0]);
  await count('easy', 400, [1, 1, 0, 0]);
  await count('even', 0, [1, 0, 0]);
  await count('rare', 400, [0]);
  expect((await weakestThemes(db, '1')).map(({ theme }) => theme)).toEqual(['easy', 'even']);
});
