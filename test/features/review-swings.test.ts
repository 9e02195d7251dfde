import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_SWINGS, swingsIn } from '../../src/features/review/swings.js';

test.each([
  ['a flat stretch', [50, 52, 49, 51, 50], []],
  ['a cliff', [50, 50, 50, 50, 90, 90, 90], [4]],
  ['a dip that is over at once', [50, 50, 50, 10, 50, 50, 50], [3, 4]],
  ['a slow climb', [50, 52, 54, 56, 58, 60, 62], [3, 6]],
  ['a jump across the value last told', [50, 47, 53], [2]],
])('%s is told at the moves where it happens', (_, values, indexes) => {
  expect(swingsIn(values)).toEqual(indexes);
});

test('a wild game is told by its greatest swings', () => {
  const values = [50, ...Array.from({ length: 40 }, (_, index) => 50 + 6 * (index % 2)), 5, 95];
  expect(swingsIn(values)).toEqual([41, 42]);
});

test('a game of any length fits an alt text, and a short one has each of its jumps told', () => {
  const curves = fc.array(fc.integer({ min: 0, max: 100 }), { minLength: 1, maxLength: 600, size: 'max' });
  fc.assert(
    fc.property(curves, (values) => {
      expect(swingsIn(values).length).toBeLessThanOrEqual(MOST_SWINGS);
      const short = values.slice(0, MOST_SWINGS);
      const jumps = [...short.keys()].filter((index) => Math.abs(short[index]! - short[index - 1]!) >= 5);
      expect(swingsIn(short)).toEqual(expect.arrayContaining(jumps));
    }),
    { seed: 29 },
  );
});
