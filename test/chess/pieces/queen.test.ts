import { expect, test } from 'vitest';
import { targets } from '../../helpers/chess.js';

test('has 27 moves from the centre', () => {
  expect(targets('1k6/8/8/8/3Q4/8/8/7K w', 'd4').split(' ')).toHaveLength(27);
});

test('in check, may only block or capture', () => {
  expect(targets('k3r3/8/8/1Q6/8/8/8/4K3 w', 'b5')).toBe('e2 e5 e8');
});
