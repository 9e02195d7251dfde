import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { english } from '../../src/text/english.js';

test('lists have no Oxford comma, and their items are left alone', () => {
  expect([[], ['a'], ['a', 'b'], ['a', 'b', 'c']].map((items) => english.list(items))).toEqual([
    '',
    'a',
    'a and b',
    'a, b and c',
  ]);
  expect(english.list(['sand', 'b and c', 'd'], 'or')).toBe('sand, b and c or d');
});

test('counts take the plural for all but one', () => {
  expect([0, 1, 1.5, 12_000].map((count) => english.count(count, 'ply'))).toEqual([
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
  expect(english.duration(milliseconds)).toBe(text);
});
