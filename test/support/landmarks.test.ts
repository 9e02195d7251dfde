import fc from 'fast-check';
import { expect, test } from 'vitest';
import { landmarks } from '../../src/support/landmarks.js';

test.each([
  ['a single value', [50], [0]],
  ['a flat stretch', [50, 52, 49, 51, 50], [0, 4]],
  ['a cliff', [50, 50, 50, 50, 90, 90, 90], [0, 3, 4, 6]],
  ['a dip that is over at once', [50, 50, 50, 10, 50, 50, 50], [0, 2, 3, 4, 6]],
])('%s is told by its turns alone', (_, values, indexes) => {
  expect(landmarks(values, 5, 20)).toEqual(indexes);
});

test('the greatest turns are kept where there are too many', () => {
  expect(landmarks([50, 70, 50, 0, 50, 60, 50], 5, 3)).toEqual([0, 3, 6]);
});

test('no value lies further outside its two landmarks than the tolerance', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 100 }), { minLength: 1, maxLength: 80 }), (values) => {
      const kept = landmarks(values, 5, values.length);
      for (const [index, value] of values.entries()) {
        const around = [kept.findLast((one) => one <= index), kept.find((one) => one >= index)].map(
          (one) => values[one!]!,
        );
        expect(value).toBeGreaterThanOrEqual(Math.min(...around) - 5);
        expect(value).toBeLessThanOrEqual(Math.max(...around) + 5);
      }
    }),
    { seed: 29 },
  );
});
