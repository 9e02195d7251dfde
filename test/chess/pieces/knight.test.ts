import { expect, test } from 'vitest';
import { pieceOf } from '../../../src/chess/pieces/index.js';
import { at, square, targets } from '../../helpers/chess.js';

test('has eight jumps, and none across the edge', () => {
  expect(targets('k7/8/8/8/3N4/8/8/7K w', 'd4')).toBe('b3 b5 c2 c6 e2 e6 f3 f5');
  expect(targets('k7/8/8/8/8/8/8/K6N w', 'h1')).toBe('f2 g3');
});

test('jumps over pieces, but not onto its own', () => {
  const knight = pieceOf('white', 'knight');
  expect(knight.canMoveTo(at('start'), square('g1'), square('f3'))).toBe(true);
  expect(knight.canMoveTo(at('start'), square('g1'), square('e2'))).toBe(false);
});
