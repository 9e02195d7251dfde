import { expect, test } from 'vitest';
import { seeded } from '../../sandbox/random-games.js';
import type { Color } from '../../src/chess/color.js';
import { pairArena } from '../../src/tournament/arena-pairing.js';
import { arenaSheet } from '../../src/tournament/arena-score.js';

/** A game is W, D or L, its plies, and `b` for berserk. */
function sheet(games: string) {
  return arenaSheet(
    games.split(' ').map((game) => ({
      result: ({ W: 1, D: 0.5, L: 0 } as const)[game[0] as 'W'],
      plies: Number(/\d+/.exec(game)?.[0] ?? 40),
      isBerserk: game.endsWith('b'),
      opponentRating: 1500,
    })),
  );
}

test.each([
  ['W W D', '2 2 2'],
  ['W W W W L W', '2 2 4 4 0 2'],
  ['W W D W', '2 2 2 2'],
  ['W L W W', '2 0 2 2'],
  ['D19 W D20', '0 2 1'],
  ['D D59 L D59 D60', '1 0 0 0 1'],
  ['W W D19', '2 2 0'],
  ['W13b W14b W14b Db Lb', '2 3 5 2 0'],
])('%s scores %s', (games, points) => {
  expect(sheet(games).points.join(' ')).toBe(points);
});

test('performance is the mean of the opponents, 500 up for a win and down for a loss', () => {
  expect(sheet('W W D L')).toMatchObject({ performance: 1625, isOnStreak: false, total: 6 });
});

const fresh = (id: number, rating: number) => ({
  id,
  rank: id,
  rating,
  since: 0,
  lastOpponent: undefined,
  colors: [],
});

test('the first games join neighbours by rating, and later ones neighbours by rank', () => {
  const waiting = [fresh(1, 1500), fresh(2, 2000), fresh(3, 1510), fresh(4, 1990), fresh(5, 900)];
  expect(pairArena({ waiting, isFirst: true, activePlayers: 5 })).toEqual([
    [2, 4],
    [1, 3],
  ]);
  expect(pairArena({ waiting, isFirst: false, activePlayers: 5 })).toEqual([
    [1, 2],
    [4, 3],
  ]);
});

test('of an odd number, whoever became free last waits', () => {
  const waiting = [fresh(1, 1500), { ...fresh(2, 1500), since: 1 }, fresh(3, 1500)];
  expect(pairArena({ waiting, isFirst: false, activePlayers: 3 })).toEqual([[1, 3]]);
});

test.each([3, 4, 9, 40])(
  'among %d players no last game is repeated, and no colour comes five times running',
  (count) => {
    const pick = seeded(count);
    const players = Array.from({ length: count }, (_, index) => ({
      ...fresh(index + 1, 1000 + pick(1000)),
      lastOpponent: undefined as number | undefined,
      colors: [] as Color[],
    }));
    for (let turn = 0; turn < 200; turn++) {
      const pairs = pairArena({
        waiting: players.filter(() => pick(3) > 0),
        isFirst: false,
        activePlayers: count,
      });
      expect(new Set(pairs.flat()).size).toBe(2 * pairs.length);
      for (const pair of pairs)
        for (const [side, id] of pair.entries()) {
          const player = players[id - 1]!;
          expect(player.lastOpponent).not.toBe(pair[1 - side]);
          player.lastOpponent = pair[1 - side];
          player.colors.push(side === 0 ? 'white' : 'black');
        }
    }
    for (const { colors } of players) {
      expect(colors.length).toBeGreaterThan(20);
      expect(colors.join('')).not.toMatch(/(white){5}|(black){5}/);
    }
  },
);
