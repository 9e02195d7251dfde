import { expect, test } from 'vitest';
import { targets } from '../../helpers/chess.js';

test('slides along its diagonals', () => {
  expect(targets('k7/8/8/8/3B4/8/8/7K w', 'd4')).toBe('a1 a7 b2 b6 c3 c5 e3 e5 f2 f6 g1 g7 h8');
});

test('stops before its own piece and on an enemy', () => {
  expect(targets('k7/8/5p2/2P5/3B4/2n1P3/8/7K w', 'd4')).toBe('c3 e5 f6');
});

test('cannot move when pinned on a file', () => {
  expect(targets('k3r3/8/8/8/8/4B3/8/4K3 w', 'e3')).toBe('');
});
