import { expect, test } from 'vitest';
import { canWin } from '../../src/chess/ending.js';
import { turnOf } from '../../src/game/game.js';
import { resultOf } from '../../src/game/outcome.js';
import { MINUTE } from '../../src/support/time.js';
import { at, played } from '../helpers/chess.js';
import { Scenario } from '../helpers/game.js';

const shuffle = (times: number) => Array(times).fill('Nc3 Nc6 Nb1 Nb8').join(' ');
const ALL_BUT_SHUT = '6k1/8/8/p1p2p1p/P1P2P2/7P/8/1K6 w';
const rookEnding = (halfmoves: number) => `7k/8/6K1/8/8/8/8/R7 w - - ${halfmoves} 90`;

test.each([
  ['start', 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#', 'checkmate', '1-0'],
  ['7k/8/5K2/8/8/8/8/6Q1 w', 'Qg6', 'stalemate', '1/2-1/2'],
  ['4k3/8/8/8/8/8/3p4/4KN2 w', 'Kxd2', 'insufficient-material', '1/2-1/2'],
  ['4kb2/8/8/8/8/8/3p4/2B1K3 w', 'Kxd2', 'insufficient-material', '1/2-1/2'],
  ['2b1k3/8/8/8/8/8/3p4/2B1K3 w', 'Kxd2', undefined, '*'],
  ['4k3/8/8/8/8/8/3p4/4KNN1 w', 'Kxd2', undefined, '*'],
  ['8/8/8/8/8/1K1Q4/8/k7 w', 'Qb1+', 'dead-position', '1/2-1/2'],
  [ALL_BUT_SHUT, 'h4', 'dead-position', '1/2-1/2'],
  [ALL_BUT_SHUT, 'Kc2', undefined, '*'],
  ['start', shuffle(2), undefined, '*'],
  ['start', shuffle(4), 'fivefold', '1/2-1/2'],
  [rookEnding(99), 'Ra2', undefined, '*'],
  [rookEnding(149), 'Ra2', 'seventy-five-moves', '1/2-1/2'],
  [rookEnding(149), 'Ra8#', 'checkmate', '1-0'],
])('%s after %s ends by %s', (fen, moves, reason, result) => {
  const { outcome } = new Scenario(fen).play(moves).game;
  expect([outcome?.reason, resultOf(outcome)]).toEqual([reason, result]);
});

test.each([
  ['threefold', 'start', shuffle(2), 'threefold'],
  ['twofold', 'start', shuffle(1), undefined],
  ['fifty moves', rookEnding(99), 'Ra2', 'fifty-moves'],
  [
    'a repetition with an illegal en passant',
    '4r1k1/3p4/8/4P3/8/8/8/4K3 b',
    'd5 Ke2 Kh8 Ke1 Kg8 Ke2 Kh8 Ke1 Kg8',
    'threefold',
  ],
  [
    'a repetition with a legal en passant',
    '6k1/3p4/8/4P3/8/8/8/4K3 b',
    'd5 Ke2 Kh8 Ke1 Kg8 Ke2 Kh8 Ke1 Kg8',
    undefined,
  ],
  [
    'a repetition after castling was lost',
    '4k3/8/8/8/8/8/8/4K2R w K',
    'Rh2 Kd8 Rh1 Ke8 Rh2 Kd8 Rh1 Ke8',
    undefined,
  ],
])('claiming %s', (_what, fen, moves, reason) => {
  const scenario = new Scenario(fen).play(moves);
  scenario.do({ type: 'draw', by: turnOf(scenario.game) });
  expect(scenario.game.outcome?.reason).toBe(reason);
});

test.each([
  ['a bare king', 'kq6/8/8/8/8/8/8/7K b', false],
  ['a knight against a queen', 'kq6/8/8/8/8/8/8/5N1K b', false],
  ['a knight against a pawn', 'k7/p7/8/8/8/8/8/5N1K b', true],
  ['a bishop against a rook', 'kr6/8/8/8/8/8/8/5B1K b', false],
  ['a bishop against a knight', 'kn6/8/8/8/8/8/8/5B1K b', true],
  ['a queen that must be taken', '8/8/8/8/8/1K6/8/kQ6 b', false],
])('whether White can mate with %s', (_what, fen, expected) => {
  expect(canWin(at(fen), 'white')).toBe(expected);
});

test('resigning loses, aborts before both have moved, and draws against a bare king', () => {
  const resigned = (scenario: Scenario) =>
    scenario.do({ type: 'resign', by: 'white' }) && scenario.game.outcome;
  expect(resigned(new Scenario().play('e4 e5'))).toEqual({ reason: 'resignation', winner: 'black' });
  expect(resigned(new Scenario().play('e4'))).toEqual({ reason: 'aborted' });
  expect(resigned(new Scenario('7k/8/8/8/8/8/8/KR6 w').play('Rb2 Kg8'))).toEqual({ reason: 'resignation' });
});

test.each([
  ['white', 'Ka2 Kg7', 'black'],
  ['black', 'Ka2 Kg7 Ka1', undefined],
])('behind a wall where only Black can mate, when %s flags or resigns', (by, moves, winner) => {
  const sittings = [1, 2].map(() =>
    new Scenario('6k1/8/8/1p1p1p1p/1P1P1P1P/8/3B4/K1Bb4 w', '1+0').play(moves),
  );
  sittings[0]!.after(2 * MINUTE).do({ type: 'tick' });
  sittings[1]!.do({ type: 'resign', by });
  expect(sittings.map(({ game }) => game.outcome)).toEqual([
    { reason: 'timeout', winner },
    { reason: 'resignation', winner },
  ]);
});

test('a game that an earlier release let go on in a dead position is drawn by its next move, or by a flag', () => {
  const stored = () => {
    const scenario = new Scenario(ALL_BUT_SHUT, '1+0').play('Kc2 Kg7');
    scenario.game = { ...scenario.game, history: played('h4 Kg7', ALL_BUT_SHUT) };
    return scenario;
  };
  expect(stored().play('Kc2').game.outcome).toEqual({ reason: 'dead-position' });
  const flagged = stored().after(2 * MINUTE);
  flagged.do({ type: 'tick' });
  expect(flagged.game.outcome).toEqual({ reason: 'timeout' });
});
