import { expect, test } from 'vitest';
import type { History } from '../../src/chess/history.js';
import { lineSan } from '../../src/chess/notation/san.js';
import { restoreHistory, storeHistory, storeMoves } from '../../src/chess/notation/stored-history.js';
import { Engine } from '../../src/engine/engine.js';
import { BUNDLED } from '../../src/engine/programs.js';
import type { Score } from '../../src/engine/score.js';
import { withKnownTail } from '../../src/engine/uci-text.js';
import { accuracyOf, analyse, flawsOf, turningPoints } from '../../src/features/review/analysis.js';
import { withHindsight } from '../../src/features/review/verdict.js';
import { played } from '../helpers/chess.js';
import { gamesOf, treesOf } from '../helpers/pgn.js';

const SHUFFLING = 'Ra2 Ra7 Rb2 Rb7 Rc2 Rc7 Rd2 Rd7';
const ROOKS = 'r6k/8/8/8/8/8/8/R6K w';

/** A legal move that the game did not play. */
const otherMove = (history: History, index: number) =>
  history.positions[index]!.legalMoves().find((move) => move !== history.moves[index])!;

/** With these centipawns for the start and after each ply. */
const analysisOf = (history: History, scores: number[]) => ({
  engine: 'none',
  evaluations: scores.map((cp, index) => ({ score: { cp }, line: storeMoves([otherMove(history, index)]) })),
});

/** Level until the last move, which costs its player so much. */
function withLastMoveCosting(moves: string, centipawns: number) {
  const history = played(moves);
  const last = history.position.turn === 'white' ? centipawns : -centipawns;
  const analysis = analysisOf(history, [...history.moves.map(() => 0), last]);
  return {
    marks: flawsOf(history, analysis).map(({ judgement }) => judgement),
    accuracy: accuracyOf(history, analysis),
  };
}

test.each([
  ['the Evans Gambit', 'e4 e5 Nf3 Nc6 Bc4 Bc5 b4'],
  ['the Evans Gambit by transposition', 'e4 e5 Bc4 Bc5 Nf3 Nc6 b4'],
  ["the King's Indian", 'd4 Nf6 c4 g6 Nc3 Bg7 e4 d6'],
  ["a move on the way to the King's Indian", 'd4 Nf6 c4 g6 Nc3 Bg7'],
])('%s is no mistake and costs no accuracy, but can be a blunder', (_, moves) => {
  expect(withLastMoveCosting(moves, 140)).toEqual({ marks: [], accuracy: { white: 100, black: 100 } });
  const { marks, accuracy } = withLastMoveCosting(moves, 400);
  expect(marks).toEqual(['blunder']);
  expect(Math.min(accuracy.white!, accuracy.black!)).toBeLessThan(80);
});

test('a move that leaves theory is marked as any other', () => {
  expect(withLastMoveCosting('e4 e5 Nf3 Nc6 Bc4 Bc5 Rg1', 140).marks).toEqual(['mistake']);
});

test('the turning points are the swings that changed who stood to win, for either player', () => {
  const history = played(SHUFFLING, ROOKS);
  const flaws = flawsOf(history, analysisOf(history, [0, -60, 80, -40, 300, 310, 1500, 320, 320]));
  expect(flaws.map(({ index }) => index)).toEqual([0, 1, 2, 3, 5, 6]);
  expect(flaws[4]!.cost).toBeGreaterThan(flaws[1]!.cost);
  expect(turningPoints(flaws).map(({ index }) => index)).toEqual([3, 1, 2, 0, 5, 6]);
  // Against the computer, the member's own come first.
  expect(turningPoints(flaws, ['white']).map(({ index }) => index)).toEqual([2, 0, 6, 3, 1, 5]);
});

test('a stored line that ends before its mate still explains, and one that denies it does not', () => {
  const history = played('Kg8', '7k/8/8/8/8/8/1R6/R6K b');
  const flawWith = (mate: number) =>
    flawsOf(history, {
      evaluations: [
        { score: { cp: 900 }, line: 'h8g7' },
        { score: { mate, winner: 'white' }, line: 'a1a6 g8f7 b2b7 f7e8 h1g2 e8d8' },
      ],
    })[0]!;
  expect(flawWith(4).cause).toMatchObject({ kind: 'allowsMate', moves: 4 });
  expect(flawWith(3).cause).toBeUndefined();
  expect(lineSan(flawWith(3).punishment.plies())).toBe('2. Ra6 Kf7 3. Rb7+ Ke8 4. Kg2 Kd8');
});

test("the engine's own move lends the position before it half of a fall, or all of a mate", () => {
  const history = played('Ra2', ROOKS);
  const before = (line: string, after: Score) =>
    withHindsight(history, [
      { score: { cp: 100 }, line },
      { score: after, line: 'a8a2' },
    ])[0];
  const mated = { mate: 3, winner: 'black' } as const;
  expect(before('a1a2', { cp: -100 })).toEqual({ score: { cp: 0 }, line: 'a1a2' });
  expect(before('a1a2', mated)).toEqual({ score: mated, line: 'a1a2 a8a2' });
  expect(before('a1a8', mated)).toEqual({ score: { cp: 100 }, line: 'a1a8' });
});

/** How often each position is searched, by an engine that always gives these scores. */
async function searchesFor(history: History, scores: number[]) {
  const engine = new Engine({ play: BUNDLED, analysis: BUNDLED });
  const searches = scores.map(() => 0);
  // Only the searches for the marks are counted.
  engine.human.chances = async (_, questions) => questions.map(() => []);
  engine.search = async (_, { history: { length } }) => {
    searches[length]!++;
    return [{ score: { cp: scores[length]! }, moves: [otherMove(history, length)] }];
  };
  await analyse(engine, history, 'standard');
  return searches;
}

test('a review looks deepest at a borderline move, twice at a plain blunder, and once at a decided game', async () => {
  const searches = await searchesFor(
    played('a3 h6 Ra2 Rh7 b3 g6 c3 f6'),
    [0, 0, 0, 0, 200, 200, 2000, 2000, 2000],
  );
  expect(searches.slice(3)).toEqual([3, 3, 2, 2, 1, 1]);
});

test('a line that a stopped search cut short keeps the tail that was known', () => {
  const earlier = 'info score cp 5 pv e2e4 e7e5 g1f3';
  expect(withKnownTail('info score cp 9 pv e2e4', earlier)).toBe('info score cp 9 pv e2e4 e7e5 g1f3');
  expect(withKnownTail('info score cp 9 pv e2e4 c7c5', earlier)).toBe('info score cp 9 pv e2e4 c7c5');
});

test('a game that plays on in a dead position is read whole, and is level there whatever the engine counts', async () => {
  const fen = '4b1k1/8/8/1p1p1p1p/1P1P1P2/7P/8/1K6 w - - 0 1';
  const pgn = `[FEN "${fen}"]\n\n1. h4 Kg7 2. Kc2 Kf6 *`;
  expect([gamesOf(pgn), treesOf(pgn)]).toEqual([['h4 Kg7 Kc2 Kf6'], ['1. h4 Kg7 2. Kc2 Kf6 *']]);
  const history = restoreHistory(storeHistory(played('h4 Kg7 Kc2 Kf6', fen)));
  const engine = new Engine({ play: BUNDLED, analysis: BUNDLED });
  engine.search = async (_, { history: { length } }) => [
    { score: { cp: -400 }, moves: [otherMove(history, length)] },
  ];
  const analysis = await analyse(engine, history, 'standard');
  expect(analysis.evaluations.slice(1).map(({ score }) => score)).toEqual(Array(4).fill({ cp: 0 }));
  expect(flawsOf(history, analysis)).toEqual([]);
});
