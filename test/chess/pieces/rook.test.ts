import { expect, test } from 'vitest';
import { targets } from '../../helpers/chess.js';

test('slides along its rank and file', () => {
  expect(targets('k7/8/8/8/3R4/8/8/7K w', 'd4')).toBe('a4 b4 c4 d1 d2 d3 d5 d6 d7 d8 e4 f4 g4 h4');
});

test('stops before its own piece and on an enemy', () => {
  expect(targets('k7/8/3p4/8/1P1Rn3/3P4/8/7K w', 'd4')).toBe('c4 d5 d6 e4');
});

test('when pinned, stays on the line of the pin', () => {
  expect(targets('k3r3/8/8/8/8/4R3/8/4K3 w', 'e3')).toBe('e2 e4 e5 e6 e7 e8');
});
