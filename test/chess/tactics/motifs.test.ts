import { expect, test } from 'vitest';
import { squareName } from '../../../src/chess/square.js';
import { tacticsOf } from '../../../src/chess/tactics/index.js';
import { english } from '../../../src/text/english.js';
import { tacticHint } from '../../../src/text/tactic-hint.js';
import { played } from '../../helpers/chess.js';

/** Each tactic as its theme, its ply and its squares. */
const found = (fen: string, moves: string) =>
  tacticsOf(played(moves, fen)).map((tactic) => {
    const squares = Object.values(tactic)
      .flat()
      .flatMap((value) => (typeof value === 'object' ? squareName(value.square) : []));
    return [tactic.theme, tactic.ply, ...squares].join(' ');
  });

const SHOWN: [string, string, string[]][] = [
  ['6k1/8/8/3n4/8/8/5Q2/4K3 b', 'Nf6 Qxf6', ['hangingPiece 1 f6']],
  ['r2k4/8/8/3N4/8/8/P7/4K3 b', 'Ke8 Nc7+ Kd7 Nxa8', ['fork 1 c7 e8 a8']],
  ['4k3/8/8/1q6/8/8/5K2/R7 b', 'Qe5 Re1 Kd7 Rxe5', ['pin 1 e1 e5']],
  ['6k1/p4p2/6p1/8/8/1B1Q4/8/4K3 b', 'a6 Qxg6+', ['pin 1 b3 f7 g6']],
  ['4q3/3k4/8/8/8/8/5K2/R7 b', 'Ke7 Re1+ Kd6 Rxe8', ['skewer 1 e1 e7 e8']],
  ['2q3k1/8/8/8/8/3B4/8/3R2K1 b', 'Qd8 Bh7+ Kxh7 Rxd8', ['discoveredAttack 1 d1 d8']],
  ['3k4/8/8/8/8/4B3/8/4R1K1 b', 'Ke8 Bc5+', ['discoveredAttack 1 e1 e8']],
  ['6k1/8/3b4/8/8/8/5PPP/5K2 b', 'Bxh2 g3 Kg7 Kg2 Bxg3 Kxg3', ['trappedPiece 3 h2']],
  ['8/P5k1/8/8/8/8/8/4K3 b', 'Kg6 a8=Q', ['promotion 1']],
  ['7k/5ppp/8/8/8/8/8/R5K1 b', 'Kg8 Ra8#', ['backRankMate 1 g8', 'mate 1 g8']],
];

test.each(SHOWN)('in %s, %s shows %j', (fen, moves, tactics) => {
  expect(found(fen, moves)).toEqual(tactics);
});

test.each([
  ['a defended piece does not hang', '6k1/6p1/8/3n4/8/8/5Q2/4K3 b', 'Nf6 Qxf6'],
  ['taking back is no hanging piece', '6k1/8/5N2/3n4/8/8/5Q2/4K3 b', 'Nxf6 Qxf6'],
  ['a piece that can be taken forks nothing', 'r2k4/8/1b6/3N4/8/8/P7/4K3 b', 'Ke8 Nc7+ Bxc7 a3'],
  ['a pin that stops nothing is none', '4k3/1p6/8/n7/8/8/8/4KB2 b', 'Nc6 Bb5'],
  ['a double check is no discovered attack', '3k4/8/8/8/4B3/8/8/4R1K1 b', 'Ke8 Bc6+'],
  ['a piece that could have fled was not trapped', '6k1/8/8/1b6/8/8/P7/6K1 b', 'Kg7 a4 Kg6 axb5'],
  ["the loser's tactics do not count", '8/6k1/8/8/8/8/p5K1/8 b', 'a1=Q Kg3'],
])('%s', (_, fen, moves) => {
  expect(found(fen, moves)).toEqual([]);
});

test('a mate on the last rank is no back-rank mate unless its own pieces shut the king in', () => {
  expect(found('7k/1R6/8/8/8/8/8/R5K1 b', 'Kg8 Ra8#')).toEqual(['mate 1 g8']);
});

test('each theme has a hint of its own, which names no square', () => {
  const tactics = SHOWN.flatMap(([fen, moves]) => tacticsOf(played(moves, fen)));
  expect(new Set(tactics.map((one) => tacticHint(english, one))).size).toBe(9);
  expect(tactics.map((one) => tacticHint(english, one)).join()).not.toMatch(/\d/);
});
