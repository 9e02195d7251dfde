import { expect, test } from 'vitest';
import { bergerRound, bergerRounds } from '../../src/tournament/berger.js';

const SIZES = Array.from({ length: 23 }, (_, index) => index + 2);

function schedule(players: number, cycles: 1 | 2) {
  return Array.from({ length: cycles * bergerRounds(players) }, (_, index) =>
    bergerRound(players, index + 1, cycles),
  );
}

const written = ({ pairs }: ReturnType<typeof bergerRound>) => pairs.map((pair) => pair.join('-')).join(' ');

test('the table for six', () => {
  expect(schedule(6, 1).map(written)).toEqual([
    '1-6 2-5 3-4',
    '6-4 5-3 1-2',
    '2-6 3-1 4-5',
    '6-5 1-4 2-3',
    '3-6 4-2 5-1',
  ]);
});

test('in an odd field, whoever would meet the last number rests', () => {
  expect(schedule(5, 1).map(({ bye }) => bye)).toEqual([1, 4, 2, 5, 3]);
});

test('two cycles swap the last rounds of the first, and reverse the colours in the second', () => {
  expect(schedule(4, 2).map(written)).toEqual([
    '1-4 2-3',
    '2-4 3-1',
    '4-3 1-2',
    '4-1 3-2',
    '3-4 2-1',
    '4-2 1-3',
  ]);
  expect(schedule(2, 2).map(written)).toEqual(['1-2', '2-1']);
});

test('everybody is in each round once, and meets everybody once in a cycle', () => {
  for (const players of SIZES) {
    const rounds = schedule(players, 1);
    const everybody = Array.from({ length: players }, (_, index) => index + 1);
    for (const { pairs, bye } of rounds)
      expect([...pairs.flat(), ...(bye ? [bye] : [])].sort((a, b) => a - b)).toEqual(everybody);
    const games = rounds.flatMap(({ pairs }) =>
      pairs.map((pair) => `${Math.min(...pair)}-${Math.max(...pair)}`),
    );
    expect(new Set(games).size).toBe((players * (players - 1)) / 2);
  }
});

test('in two cycles each pair plays with both colours, and nobody has a colour thrice running', () => {
  const thrice = SIZES.filter((players) => {
    const games = schedule(players, 2).flatMap(({ pairs }) => pairs);
    expect(new Set(games.map(String)).size).toBe(players * (players - 1));
    const colorsOf = (player: number) => games.map((pair) => 'wb'[pair.indexOf(player)] ?? '').join('');
    return [...new Set(games.flat())].some((player) => /www|bbb/.test(colorsOf(player)));
  });
  expect(thrice).toEqual([]);
});
