import { expect, test } from 'vitest';
import { themesOf } from '../../src/features/puzzles/classify.js';
import { played } from '../helpers/chess.js';

test.each([
  ['a rook that is won back with the queen', 'Kh5 Rf5+ Qxf5+ Kxf5', '8/8/5R1k/q7/4K3/8/8/8 b', false],
  ['a queen that draws the king into a fork', 'Qd6 Qh8+ Kxh8 Nxf7+', '3q2k1/5p2/8/6N1/8/2Q5/8/6K1 b', true],
  ['a rook for a rook, with mate', 'a6 Re8+ Rxe8 Rxe8#', '3r2k1/p4ppp/8/8/8/8/4R3/4R1K1 b', false],
  ['a queen that is given for mate', 'a6 Qe8+ Rxe8 Rxe8#', '3r2k1/p4ppp/8/8/8/8/4Q3/4R1K1 b', true],
])('%s: %s is a sacrifice or not', (_what, moves, fen, isSacrifice) => {
  expect(themesOf(played(moves, fen)).includes('sacrifice')).toBe(isSacrifice);
});
