import { expect, test } from 'vitest';
import { isPrivate } from '../../sandbox/discord/model.js';
import { readPgn } from '../../src/chess/notation/pgn-reader.js';
import { onLichessScale, valueFor } from '../../src/engine/score.js';
import { gameAccuracy, judge, moveAccuracy, winPercent } from '../../src/features/review/formulas.js';
import { at } from '../helpers/chess.js';
import { rookery } from '../helpers/cli.js';
import { openClub } from '../helpers/club.js';
import { fakeEngine } from '../helpers/fake-engine.js';
import { REAL_ENGINE, REAL_REVIEW } from '../helpers/real-engine.js';

const SCHOLARS_MATE = 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#';
const mateFor = (winner: 'white' | 'black', mate = 3) => ({ mate, winner });

test('win percentage and move accuracy match their check values', () => {
  expect([0, 15, 100, 300, 500, 1000, 5000].map((cp) => winPercent('white', { cp }).toFixed(3))).toEqual([
    '50.000',
    '51.380',
    '59.103',
    '75.113',
    '86.307',
    '97.545',
    '97.545',
  ]);
  expect([0, 1, 5, 10, 20, 40, 80].map((drop) => moveAccuracy(drop).toFixed(3))).toEqual([
    '100.000',
    '96.604',
    '80.815',
    '64.580',
    '41.017',
    '15.909',
    '1.000',
  ]);
});

const scaled = (fen: string, cp: number) => valueFor('white', onLichessScale({ cp }, at(fen)));
const ENDING = '8/5pk1/6p1/8/3R4/6P1/r4PK1/8 w';

test("the bundled engine's clear lead counts for more in an ending than in the opening, and a large one for less in both", () => {
  expect(scaled('start', 150)).toBeLessThan(150);
  expect(scaled(ENDING, 150)).toBeGreaterThan(150);
  expect(Math.max(scaled('start', 1400), scaled(ENDING, 1400))).toBeLessThan(1000);
  expect([-400, 100, 800, -600].map((cp) => scaled('atomic start', cp))).toEqual([-400, 100, 600, -500]);
  expect(onLichessScale(mateFor('white'), at('start'))).toEqual(mateFor('white'));
});

test.each(['start', ENDING])('scaling keeps the order of scores, and favours neither side, in %s', (fen) => {
  const leads = Array.from({ length: 400 }, (_, step) => 25 * step);
  const values = leads.map((cp) => scaled(fen, cp));
  expect(values).toEqual([...new Set(values)].sort((a, b) => a - b));
  expect(leads.map((cp) => 0 - scaled(fen, -cp))).toEqual(values);
});

test("a game's accuracy averages the weighted and the harmonic mean", () => {
  // White's moves score 100 and, for a drop of 25.113, 32.398. Their weights are 0.5 and 12.
  const { white, black } = gameAccuracy(
    [0, 0, 0, -300, -300].map((cp) => ({ cp })),
    'white',
  );
  expect(white).toBeCloseTo(((100 * 0.5 + 32.398 * 12) / 12.5 + 2 / (1 / 100 + 1 / 32.398)) / 2, 1);
  expect(black).toBe(100);
  expect(gameAccuracy([{ cp: 0 }, { cp: 0 }], 'black')).toEqual({ white: null, black: 100 });
});

test.each([
  [{ cp: 0 }, { cp: -54 }, undefined],
  [{ cp: 0 }, { cp: -55 }, 'inaccuracy'],
  [{ cp: 0 }, { cp: -111 }, 'mistake'],
  [{ cp: 0 }, { cp: -169 }, 'blunder'],
  [{ cp: -1000 }, mateFor('black'), 'inaccuracy'],
  [{ cp: -701 }, mateFor('black'), 'mistake'],
  [{ cp: -700 }, mateFor('black'), 'blunder'],
  [mateFor('white'), { cp: 1000 }, 'inaccuracy'],
  [mateFor('white'), { cp: 701 }, 'mistake'],
  [mateFor('white'), mateFor('black'), 'blunder'],
  [mateFor('white', 1), mateFor('white', 9), undefined],
  [mateFor('black', 9), mateFor('black', 1), undefined],
])('White going from %j to %j is %s', (before, after, judgement) => {
  expect(judge('white', before, after)).toBe(judgement);
});

test(
  'a finished game is reviewed with progress, stored, stepped through and annotated; a live one is not',
  REAL_REVIEW,
  async () => {
    const club = await openClub(REAL_ENGINE);
    const game = await club.game();
    const moves = SCHOLARS_MATE.split(' ');
    await game.play(...moves.slice(0, -1));
    expect((await game.black.slash(game.channel, 'review')).content).toMatch(/live game cannot be reviewed/);
    const review = await game.black.tap(await game.play('Qxf7#'), /Review/);
    expect([isPrivate(review), review.content]).toEqual([false, expect.stringMatching(/^Reviewing game 1/)]);
    await club.bot.settle();
    expect(review.content).toMatch(
      /Boris\*\* · \d+% accuracy\n-# 1 blunder[^]*\*\*3\.\.\. Nf6\?\?\*\* blunder · better: (g6|Qe7|Qf6)/,
    );
    expect(review.attachments[0]?.description).toMatch(
      /winning chances: 51% at the start.* 100% after 3\.\.\. Nf6 and 100% at the end\. Blunders: 3\.\.\. Nf6/,
    );

    const never = fakeEngine('hang');
    await club.restart(0, { ENGINE_PATH: never.path });
    expect((await game.white.slash(game.channel, 'review')).content).toBe(review.content);
    expect(await game.black.tap(review, /Turning points/)).toSatisfy(isPrivate);
    const point = await game.black.slash(game.channel, 'review', { point: 1 });
    expect(point.attachments[0]?.description).toMatch(
      /^Played: knight to f6\. Better: .*The reply to the move played: queen takes pawn on f7, checkmate/,
    );
    const pgn = String((await game.black.tap(review, /PGN/)).attachments[0]?.data);
    expect(pgn.replaceAll('\n', ' ')).toMatch(
      /Nf6 \$4 \{ \[%eval #1\] \[%clk [\d:]+\] Blunder\. \w+ was better\. This allows mate in 1: Qxf7#\. (Most players [^.]+\. )?Best play now: 4\. Qxf7# \} \( 3\.\.\. /,
    );
    expect([...readPgn(pgn)][0]?.game).toMatchObject({ value: { history: { length: 7 } } });
    expect(never.heard(/./)).toEqual([]);
  },
);

test('a review whose tap had to be deferred grows in its own message, and leaves the board alone', async () => {
  const club = await openClub({
    ENGINE_PATH: fakeEngine(...'a7a6 a2a3 a7a6 a2a3 a7a6 a2a3'.split(' ')).path,
  });
  const game = await club.game();
  const last = await game.play('f3', 'e5', 'g4', 'Qh4');
  await club.bot.settle();
  // Holding the write lock keeps the handler waiting, on SQLite, until it has deferred.
  await club.bot.db.$transaction(() => game.white.press(last, /Review/).acknowledged);
  await club.bot.settle();
  expect(
    game
      .posts()
      .slice(-2)
      .map(({ content }) => content),
  ).toEqual([expect.stringMatching(/checkmate/), expect.stringMatching(/accuracy/)]);
});

test('a review that a shutdown cuts short says so', async () => {
  const club = await openClub({ ENGINE_PATH: fakeEngine('hang').path });
  const game = await club.game();
  await game.play('f3', 'e5', 'g4', 'Qh4');
  const review = await game.white.slash(game.channel, 'review');
  await club.stop();
  expect(review.content).toMatch(/cut short/);
});

test('rookery review --json gives a line a game', REAL_REVIEW, async () => {
  const { stdout } = await rookery(['review', '-', '--json'], { input: `${SCHOLARS_MATE} 1-0\n1. e5 *` });
  const [first, second] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(first.accuracy.white).toBeGreaterThan(first.accuracy.black);
  expect(first.moves.slice(-2)).toMatchObject([
    { san: 'Nf6', judgement: 'blunder' },
    { san: 'Qxf7#', judgement: null },
  ]);
  expect(second).toEqual({ index: 1, error: expect.stringMatching(/cannot be played/) });
});
