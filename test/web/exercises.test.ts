import { expect, test } from 'vitest';
import { controlsOf } from '../../sandbox/discord/member.js';
import { solutionOf } from '../../sandbox/solve-client.js';
import type { ExerciseMessage } from '../../src/features/exercises/live/protocol.js';
import { SECOND } from '../../src/support/time.js';
import { withoutMarkup } from '../../src/web/page/wording/markup.js';
import { FINAL_CLOSES } from '../../src/web/protocol.js';
import { openClub } from '../helpers/club.js';
import { liveClub } from '../helpers/live.js';
import { BACK_RANK, importText, TWO_MATES } from '../helpers/puzzles.js';
import { solvingPage } from '../helpers/solving.js';

async function seat() {
  const club = await liveClub();
  const table = club.table();
  const send = async (name: string, options = {}, member = table.white) => {
    await club.pass(4 * SECOND);
    return member.slash(table.channel, name, options);
  };
  const open = async (name: string, options = {}, member = table.white) => {
    const link = await member.tap(await send(name, options, member), /Open board/);
    return { link, page: await solvingPage<ExerciseMessage>(link) };
  };
  return { club, table, send, open };
}

async function puzzle() {
  const seated = await seat();
  await importText(seated.club.bot.db, [BACK_RANK, TWO_MATES].join('\n'));
  return { ...seated, ...(await seated.open('puzzle', { theme: 'trial', rating: 1200 })) };
}

test('a puzzle is solved and rated on the page, which holds no move before it is played', async () => {
  const { club, table, page, link } = await puzzle();
  expect(page.state).toMatchObject({
    task: { side: 'white', isOpen: true },
    actions: ['hint', 'solution', 'next'],
  });
  expect(await page.type('Re9')).not.toBe('done');
  expect(page.received.join()).not.toMatch(/e8|mate|1200/i);
  expect(await page.move('e2e8')).toBe('done');
  expect(page.state).toMatchObject({
    verdict: { kind: 'right' },
    task: { shown: { moves: 'h7h6 e2e8 a8e8' } },
  });
  expect(page.received.join()).not.toMatch(/e1e8|Rxe8#|mate/i);
  await page.type('rook takes e8');
  expect(page.state).toMatchObject({ verdict: { kind: 'solved' }, task: { isOpen: false } });
  expect(page.state!.about + page.state!.footer).toMatch(/Solution: .*Rxe8#[^]*mate in 2[^]*\(\+\d+\)/);

  await page.do('earlier');
  expect(page.state!.task!.shown.moves).toBe('h7h6 e2e8 a8e8');
  await page.do('next');
  expect(page.state!.task!.shown.moves).toBe('h8g8');
  expect((await table.white.tap(link, /Continue here/)).content).toMatch(/Kg8[^]*Find the best[^]*streak 1/);
  expect(await club.bot.db.solver.findMany()).toMatchObject([{ solved: 1, askedTheme: 'trial' }]);
});

test('chat and the page stay in step, through a restart, and give the same words', async () => {
  const { club, send, page } = await puzzle();
  await page.do('hint');
  expect((await send('solve', { move: 'hint' })).content).toMatch(/^Second hint/);
  await page.sees(({ verdict }) => verdict === null);
  await page.do('hint');
  expect(page.state).toMatchObject({
    hinted: 'e2e8',
    verdict: { text: expect.stringMatching(/^Last hint/) },
  });
  await page.move('e2e3');
  expect((await send('solve', { move: 'Re3' })).content).toContain(page.state!.verdict!.text);

  const { seen } = page.state!;
  await send('solve', { move: 'Re8' });
  expect(await page.move('e2e8', seen)).toBe('stale');
  expect(page.state!.task!.shown.moves).toBe('h7h6 e2e8 a8e8');
  await club.restart();
  const again = await solvingPage<ExerciseMessage>(page.link);
  await again.do('next');
  expect((await send('describe', { what: 'last moves' })).content).toMatch(/g8/);
  expect((await send('solve', { move: 'Rb8' })).content).toMatch(/Solved!/);
  await again.sees(({ task }) => !task!.isOpen);
});

test('homework takes a doubled wrong move once, and asks before it is given up', async () => {
  const { club, table, send, open } = await seat();
  await send('homework set', { pgn: '[FEN "7k/5Q2/6K1/8/8/8/8/8 w - - 0 1"]\n\n1. Qg7# *' });
  const { page } = await open('homework solve', {}, table.black);
  const { seen } = page.state!;
  expect(await Promise.all([page.move('g6f6', seen), page.move('g6f6', seen)])).toEqual(['done', 'stale']);
  expect(page.state!.verdict).toMatchObject({ kind: 'wrong', text: expect.stringMatching(/stalemate/) });
  await page.do('solution');
  expect(page.state).toMatchObject({ actions: ['give-up', 'back'], task: { isOpen: true } });
  expect(page.received.join()).not.toMatch(/g7/);
  await page.do('give-up');
  expect(page.state!.about).toMatch(/Qg7#/);
  expect(await club.bot.db.homeworkAnswer.findMany()).toMatchObject([
    { wrong: '1. Kf6', outcome: expect.any(String) },
  ]);

  await table.white.tap(await send('homework cancel'), /Delete/);
  expect((await page.sees(({ task }) => task === null)).verdict!.text).toMatch(/homework/i);
});

test('a Streak goes straight on, and has no hint, on the page as in chat', async () => {
  const { open } = await seat();
  const { page } = await open('puzzle', { mode: 'streak' });
  await page.do('hint');
  expect(page.state).toMatchObject({
    actions: ['solution', 'skip'],
    verdict: { text: expect.stringMatching(/no hints/) },
  });
  await page.type(solutionOf(page.state!.task!).join(', '));
  expect(page.state).toMatchObject({
    heading: '**Streak: 1**',
    verdict: { kind: 'solved' },
    task: { isOpen: true },
  });
  await page.do('skip');
  expect(page.state).toMatchObject({ heading: '**Streak: 1**', actions: ['solution'] });
});

test('Open board under an earlier exercise opens that one, and a deletion closes the page', async () => {
  const { club, table, send } = await seat();
  await importText(club.bot.db, [BACK_RANK, TWO_MATES].join('\n'));
  const earlier = await send('puzzle', { theme: 'trial', rating: 1200 });
  await send('puzzle', { theme: 'trial', rating: 2400 });
  const first = await solvingPage<ExerciseMessage>(await send('solve', { move: 'board' }));
  expect(first.state!.task!.shown.moves).toBe('h8g8');
  const page = await solvingPage<ExerciseMessage>(await table.white.tap(earlier, /Open board/));
  expect([page.state!.task!.shown.moves, await first.closed()]).toEqual(['h7h6', FINAL_CLOSES.revoked]);
  await table.white.tap(await table.white.tap(await send('privacy'), /Delete/), /Yes/);
  expect(await page.closed()).toBe(FINAL_CLOSES.revoked);
});

test('with no live board there is no button, and the command says what works', async () => {
  const { white, channel } = (await openClub()).table();
  const shown = await white.slash(channel, 'puzzle');
  expect(controlsOf(shown).map(({ label }) => label)).not.toContain('Open board');
  expect((await white.slash(channel, 'solve', { move: 'board' })).content).toMatch(
    /no live board.*`\/solve`/,
  );
});

test("the page takes Discord's markup off a text, and leaves a member's own signs", () => {
  expect(
    withoutMarkup('**\\*\\*a\\_b\\*\\*** · [the game](<https://x.test/1>)\n-# use `/solve **` <@&12>'),
  ).toBe('**a_b** · the game\nuse `/solve **` ');
  expect(withoutMarkup('Due <t:1800000000:R>')).toMatch(/^Due .*2027/);
});

test('an ending is played out on the page, where a move that loses the win is taken back', async () => {
  const { page } = await (await seat()).open('learn', { lesson: 'king and pawn' });
  await page.move('h1g2');
  expect(page.state).toMatchObject({
    verdict: { kind: 'wrong', text: expect.stringMatching(/no longer win/) },
    task: { shown: { moves: '' } },
  });
  for (const move of ['a4a5', 'a5a6', 'a6a7', 'a7a8q']) expect(await page.move(move)).toBe('done');
  expect(page.state).toMatchObject({ verdict: { kind: 'solved' }, actions: ['restart', 'next'] });
});

test('a drill shows the move and its comment after a miss, and goes straight on', async () => {
  const { send, open } = await seat();
  await send('repertoire add', { color: 'white', pgn: '1. e4 {Take the *centre*} e5 2. Nf3 *' });
  const { page } = await open('repertoire drill');
  expect(page.received.join()).not.toMatch(/e4|centre/);
  await page.move('d2d4');
  expect(withoutMarkup(page.state!.verdict!.text)).toMatch(/e4[^]*Take the \*centre\*/);
  await page.move('e2e4');
  expect(page.state).toMatchObject({ verdict: { kind: 'solved' }, task: { isOpen: true } });
  expect(page.received.join()).not.toMatch(/f3/);
});
