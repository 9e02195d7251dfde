import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { counted, durationText, listed } from '../../src/text/phrases.js';

test('lists have no Oxford comma, and their items are left alone', () => {
  expect([[], ['a'], ['a', 'b'], ['a', 'b', 'c']].map((items) => listed(items))).toEqual([
    '',
    'a',
    'a and b',
    'a, b and c',
  ]);
  expect(listed(['sand', 'b and c', 'd'], 'or')).toBe('sand, b and c or d');
});

test('counts take the plural for all but one', () => {
  expect([0, 1, 1.5, 12_000].map((count) => counted(count, 'ply', 'plies'))).toEqual([
    '0 plies',
    '1 ply',
    '1.5 plies',
    '12000 plies',
  ]);
});

test.each([
  [-SECOND, '0 seconds'],
  [999, '0 seconds'],
  [MINUTE + SECOND, '1 minute 1 second'],
  [2 * DAY + 3 * HOUR + MINUTE, '2 days 3 hours'],
  [1000 * DAY + MINUTE, '1000 days'],
])('%i ms is %s', (milliseconds, text) => {
  expect(durationText(milliseconds)).toBe(text);
});
