import { expect, test } from 'vitest';
import { controlOf } from '../../sandbox/discord/member.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import { Table } from '../../sandbox/table.js';
import { finished } from '../../src/chess/notation/finished.js';
import { judgeAnswer } from '../../src/features/exercises/answer.js';
import { played } from '../helpers/chess.js';
import { openClub } from '../helpers/club.js';
import { BACK_RANK, importText, TWO_MATES } from '../helpers/puzzles.js';
import { REAL_ENGINE, REAL_REVIEW } from '../helpers/real-engine.js';

async function atPuzzle(options = {}, settings = {}) {
  const club = await openClub(settings);
  await importText(club.bot.db, `${BACK_RANK}\n${TWO_MATES}`);
  const { white: member, channel } = club.table();
  const puzzle = await member.slash(channel, 'puzzle', { theme: 'trial', ...options });
  const solve = async (move: string) => (await member.slash(channel, 'solve', { move })).content;
  return { club, member, channel, puzzle, solve };
}

test.each([
  ['Nf7+', 'right', 3],
  ['3 6 1 5', 'right', 3],
  ['Nf7+ Kg8', 'right', 3],
  ['knight to f7, check; king to g8; knight to h6', 'right', 5],
  ['2. Nf7+ Kg8 3. Nh6+ Kh8 4. Qg8+ Rxg8 5. Nf7#', 'solved', 7],
  ['nf7,nh6,qg8,nf7', 'solved', 7],
  ['g5f7 h8g8 f7h6 g8h8 b3g8 e8g8 h6f7', 'solved', 7],
  ['Nxh7', 'wrong', 1],
  ['Nf7+ Kg8 Nd8+', 'wrong', 3],
  ['Nf9', 'unreadable', 1],
  ['Nf6', 'unreadable', 1],
  ['Nf7+ Kg8 Nh5', 'unreadable', 3],
  ['Nf7+ Kg8 oops', 'unreadable', 1],
  ['Nf7 then Nh6, and then Qg8', 'right', 7],
  ['Nxh7 oops', 'unreadable', 1],
  ['knight f7 king g8 knight h6', 'right', 5],
  ['Nf7 · knight to f7 · 3 6 1 5', 'right', 3],
  ['Nf7 Nh6 Qg8 Nf7# 1-0', 'solved', 7],
  ['Nf7 '.repeat(200), 'unreadable', 1],
])('the answer %s is %s', (text, kind, plies) => {
  const line = played('a6 Nf7+ Kg8 Nh6+ Kh8 Qg8+ Rxg8 Nf7#', '4r2k/p5pp/8/6N1/8/1Q6/6PP/7K b');
  expect(finished(judgeAnswer({ line, lead: 1, end: line.length }, 1, text))).toMatchObject({ kind, plies });
});

test.each([
  ['Rd8+ Rxd8', 'right', 2],
  ['1. Rd8+ Rxd8 2. h3', 'wrong', 2],
  ['Rd8 Rxd8 Rd7', 'wrong', 2],
  ['Rd8 Rxd8 Ra8', 'unreadable', 2],
  ['Rd8 Rxd8 Rxd8', 'solved', 2],
  ['Rd8+ Rxd8#', 'solved', 2],
  ['d2d8 d1d8', 'solved', 2],
])('where the reply is spelt like the next move, %s is %s', (text, kind, plies) => {
  const line = played('Rd8+ Rxd8 Rxd8#', 'r5k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w');
  expect(finished(judgeAnswer({ line, lead: 0, end: line.length }, 0, text))).toMatchObject({ kind, plies });
});

test('/puzzle works with nothing imported, privately', async () => {
  const { white, channel } = (await openClub()).table();
  const puzzle = await white.slash(channel, 'puzzle');
  expect([isPrivate(puzzle), puzzle.content]).toEqual([
    true,
    expect.stringMatching(/Find the best move for/),
  ]);
  expect((await white.suggest(channel, 'puzzle', { theme: 'mate in' })).map(({ value }) => value)).toContain(
    'mateIn1',
  );
  for (const theme of ['Forks', 'back rank'])
    expect((await white.slash(channel, 'puzzle', { theme })).content).toMatch(/Find the best move/);
  expect((await white.slash(channel, 'puzzle', { theme: 'mate in' })).content).toMatch(/no theme/);
  expect((await white.slash(channel, 'puzzle', { theme: 'knitting' })).content).toMatch(
    /no theme `knitting`/,
  );
});

test('a typo is no failed try, a solve builds the streak, and Next is never one already seen', async () => {
  const { member, channel, solve } = await atPuzzle();
  expect(await solve('Re9')).toMatch(/off the board[^]*does not count as a try/);
  expect(await solve('Re8+')).toMatch(/Right\. Keep going\.\nBlack played \*\*2\.\.\. Rxe8/);
  expect((await member.suggest(channel, 'solve', { move: 'Rx' }))[0]).toEqual({
    name: 'Rxe8 · rook takes rook on e8 · 7 4 0 4',
    value: 'Rxe8',
  });
  const solved = await member.slash(channel, 'solve', { move: 'rook takes e8' });
  expect(solved.content).toMatch(
    /Solved![^]*2\. Re8\+ Rxe8 3\. Rxe8#[^]*mate in 2.*lichess[^]*\(\+\d+\) · streak 1/,
  );
  expect(await solve('Re8')).toMatch(/That one is finished/);

  expect((await member.tap(solved, /Next/)).content).toMatch(/Kg8/);
  expect(await solve('Rb8')).toMatch(/Solved![^]*Rb8#[^]*streak 2/);
  expect((await member.slash(channel, 'puzzle', { theme: 'trial' })).content).toMatch(
    /no puzzle of that kind/,
  );
  expect((await member.slash(channel, 'profile')).content).toMatch(/2 solved, best streak 2/);
});

test('a rating can be asked for', async () => {
  expect((await atPuzzle({ rating: 2200 })).puzzle.content).toMatch(/Kg8/);
});

test('a wrong move costs rating once, and the puzzle can still be finished', async () => {
  const { solve } = await atPuzzle();
  expect(await solve('h3')).toMatch(/\*\*h3\*\* is not it[^]*\(−\d+\)/);
  expect(await solve('g3')).not.toMatch(/\(−/);
  expect(await solve('Re8+ Rxe8 Rxe8#')).toMatch(/Solved![^]*\? · streak 0/);
});

test('by taps across a restart, where a doubled tap counts once', async () => {
  const { club, member, puzzle } = await atPuzzle();
  const move = controlOf(await member.tap(puzzle, /Rook e2/), /e8/);
  await club.restart();
  await Promise.all([member.press(puzzle, move).acknowledged, member.press(puzzle, move).acknowledged]);
  expect(puzzle.content).toMatch(/Keep going/);
  expect((await member.tap(await member.tap(puzzle, /Rook e1/), /e8/)).content).toMatch(
    /Solved![^]*streak 1/,
  );
});

test('the position in words, a hint, and the solution, by button or by command', async () => {
  const { member, puzzle, solve } = await atPuzzle();
  expect((await member.tap(puzzle, /In words/)).content).toMatch(/White: king g1; rooks e1 and e2/);
  expect(await solve('hint')).toMatch(/Hint: move the rook on e2/);
  expect((await member.tap(puzzle, /Solution/)).content).toMatch(/^Solution: `2\. Re8\+[^]*rating: 1500\? ·/);
});

test(
  "a review adds the game's puzzle to that server's alone, with a link to the game",
  REAL_REVIEW,
  async () => {
    const club = await openClub(REAL_ENGINE);
    const game = await club.game();
    const last = await game.play(...'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#'.split(' '));
    await game.white.tap(last, /Review/);
    await club.bot.settle();

    const elsewhere = Table.in(club.double, club.world.addGuild());
    expect((await game.white.slash(elsewhere.channel, 'puzzle', { theme: 'club' })).content).toMatch(
      /no puzzle of that kind/,
    );
    expect((await game.white.slash(game.channel, 'puzzle', { theme: 'club' })).content).toMatch(
      /3\.\.\. Nf6/,
    );
    expect((await game.white.slash(game.channel, 'solve', { move: 'Qxf7' })).content).toContain(
      `/${club.guild.id}/${game.channel.id}/${last.id}>`,
    );
  },
);

test('a wrong move shows its refutation, and nothing of the solution', REAL_REVIEW, async () => {
  const { member, channel, solve } = await atPuzzle({}, REAL_ENGINE);
  const hung = await member.slash(channel, 'solve', { move: 'Bh7+' });
  expect(hung.content).toMatch(/\*\*Bh7\+\*\* is not it[^]*Black answers `2\.\.\. K/);
  expect(await solve('h3')).toMatch(/still well ahead/);
});

test('each hint says more than the last, and the next move has its own', async () => {
  const { member, puzzle, solve } = await atPuzzle();
  const hint = async () => (await member.tap(puzzle, /Hint/)).content.split('\n')[0];
  expect([await hint(), await hint(), await hint()]).toEqual([
    'Hint: move the rook on e2.',
    expect.stringMatching(/^Second hint: move the rook on e2\. It gives check\. Look for .*mate/),
    'Last hint: play **Re8+**.',
  ]);
  await solve('Re8');
  expect(await solve('hint')).toMatch(/^Hint: move the rook on e1/);
});

test('the solution is stepped through, by button or by command, and not before it is known', async () => {
  const { club, member, channel, puzzle, solve } = await atPuzzle();
  expect(await solve('forward')).toMatch(/Solve it first/);
  await member.tap(puzzle, /Solution/);
  await club.restart();
  expect((await member.tap(puzzle, /Start/)).content).toMatch(/On the board: the start/);
  expect((await member.tap(puzzle, /Forward/)).attachments[0]?.description).toMatch(
    /Last move: White's rook to e8/,
  );
  expect(await solve('forward')).toMatch(/On the board: Black played \*\*2\.\.\. Rxe8/);
  expect(await solve('back')).toMatch(/On the board: White played \*\*2\. Re8\+/);
  expect((await member.slash(channel, 'describe', { what: 'e8' })).content).toMatch(/e8: white rook/);
  expect((await member.slash(channel, 'describe')).content).toMatch(/Black to move, in check/);
  expect(await solve('next')).toMatch(/Find the best move/);
});

test.each(['button', 'command'])(
  'the theme outlasts typed answers and a restart, for Next by %s',
  async (how) => {
    const { club, member, channel, solve } = await atPuzzle();
    const next = async (answer: string) => {
      await club.restart();
      const solved = await member.slash(channel, 'solve', { move: answer });
      return how === 'button' ? (await member.tap(solved, /Next/)).content : solve('next');
    };
    expect(await next('Re8+ Rxe8 Rxe8#')).toMatch(/Black played \*\*1\.\.\. Kg8/);
    expect(await next('Ra8')).toMatch(/no puzzle of that kind/);
    await member.slash(channel, 'puzzle');
    expect(await next('solution')).toMatch(/Find the best move/);
  },
);

test('what a hint costs is said before it is taken, and as it is', async () => {
  const { puzzle, solve } = await atPuzzle();
  expect(puzzle.content).toMatch(/a hint makes this one unrated/);
  expect(await solve('hint')).toMatch(/^Hint: .*\nWith a hint this puzzle is unrated/);
  expect(await solve('Re8+ Rxe8 Rxe8#')).toMatch(/rating: 1500\? · streak 0$/);
});
