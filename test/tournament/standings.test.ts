import { expect, test } from 'vitest';
import { randomField, randomSwiss } from '../../sandbox/random-tournaments.js';
import { ranking, standings } from '../../src/tournament/standings.js';
import { roundsPaired, type Tournament } from '../../src/tournament/tournament.js';
import { readTieBreakList } from '../../src/tournament/trf/tie-break-list.js';
import { crosstable } from './crosstable.js';

const EVENTS = Number(process.env.PROPERTY_SCALE ?? 1) * 30;
const [SWISS, ROUND_ROBIN] = ['092 Swiss', '092 Round robin'];

function figures(tournament: Tournament, player: number) {
  const row = standings(tournament).find((standing) => standing.player === player)!;
  return [row.points, row.buchholzCut1, row.buchholz, row.sonnebornBerger];
}

const ranks = (tournament: Tournament) =>
  standings(tournament).map(({ rank, player }) => `${rank}:${player}`);

test('Buchholz adds the opponents’ scores, Cut 1 drops the least, and Sonneborn-Berger weighs them', () => {
  const tournament = crosstable(['3 w 1, 2 b =', '4 b 1, 1 w =', '1 b 0, 4 w 1', '2 w 0, 3 b 0']);
  expect(standings(tournament)[0]).toEqual({
    player: 1,
    rank: 1,
    points: 1.5,
    buchholzCut1: 1.5,
    buchholz: 2.5,
    sonnebornBerger: 1.75,
    wins: 1,
  });
  expect(ranks(tournament)).toEqual(['1:1', '2:2', '3:3', '4:4']);
});

test('the rounds after a withdrawal are draws for the opponents, but an earlier absence is not', () => {
  const tournament = crosstable(['2 w 1, Z, 3 b 1', '1 b 0', 'Z, Z, 1 w 0']);
  // Player 2 counts as 1 and player 3 as 0. The dummy has 1.5, and is the one that is cut.
  expect(figures(tournament, 1)).toEqual([2, 1, 2.5, 1]);
});

test('a dummy has one’s own score, up to the opponent’s for a forfeit and half the rounds for a bye', () => {
  const tournament = crosstable(['2 w +, U, 3 w 1', '1 b -, 3 w =, U', 'U, 2 b =, 1 b 0']);
  expect(figures(tournament, 1)).toEqual([3, 3, 4.5, 4.5]);
  expect(figures(tournament, 2)).toEqual([1.5, 3, 4.5, 2.25]);
});

test('before any round everybody is first, whatever byes are marked', () => {
  expect(ranks(crosstable(['', 'H', 'F']))).toEqual(['1:1', '1:2', '1:3']);
  expect(standings({ ...crosstable(['']), players: [] })).toEqual([]);
});

test('a game with no result adds nothing, and nor does a bye that is marked ahead', () => {
  const tournament = crosstable(['3 w 1, 2 b, H', '4 b 1, 1 w', '1 b 0, 4 w 1', '2 w 0, 3 b 0'], 'XXR 9');
  expect(figures(tournament, 1)).toEqual([1, 0, 1, 1]);
});

test('a round robin goes by direct encounter before Sonneborn-Berger', () => {
  const players = [
    '4 w 1, 2 w 1, 3 b 0',
    '3 w 1, 1 b 0, 4 w 1',
    '2 b 0, 4 b 0, 1 w 1',
    '1 b 0, 3 w 1, 2 b 0',
  ];
  expect(ranks(crosstable(players, ROUND_ROBIN))).toEqual(['1:1', '2:2', '3:4', '4:3']);
  expect(ranks(crosstable(players, SWISS))).toEqual(['1:1', '2:2', '3:3', '4:4']);
});

test('in a round robin a forfeit is a game, a rest is nothing, and a circle shares its rank', () => {
  const tournament = crosstable(['Z, 2 w +, 3 b 0', '3 w 1, 1 b -, Z', '2 b 0, Z, 1 w 1'], ROUND_ROBIN);
  expect(standings(tournament).map(({ rank, sonnebornBerger }) => [rank, sonnebornBerger])).toEqual([
    [1, 1],
    [1, 1],
    [1, 1],
  ]);
});

test('in a round robin, direct encounter needs all of the tied players to have met', () => {
  const players = ['2 w 0, 4 w 1', '1 b 1, 5 w 0', '4 b 1, Z', '3 w 0, 1 b 0', 'F, 2 b 1'];
  expect(ranks(crosstable(players, ROUND_ROBIN))).toEqual(['1:5', '2:2', '3:1', '3:3', '5:4']);
});

test('standings depend on neither the order of the cards nor byes marked ahead', () => {
  const byPlayer = (tournament: Tournament) => standings(tournament).sort((a, b) => a.player - b.player);
  for (let seed = 0; seed < EVENTS; seed++) {
    const tournament = randomSwiss(seed, randomField(seed, 20));
    const paired = roundsPaired(tournament.players);
    const players = tournament.players.toReversed().map((card) => ({
      ...card,
      rounds: [...card.rounds.slice(0, paired), { kind: 'bye', bye: 'half' } as const],
    }));
    expect(byPlayer({ ...tournament, players }), `seed ${seed}`).toEqual(byPlayer(tournament));
  }
});

test('in a Swiss, direct encounter places a player whom the missing games could not catch', () => {
  const placed = (players: string[]) =>
    ranking(crosstable(players, SWISS), ['DE']).rows.map(({ rank }) => rank);
  expect(placed(['2 w 1, 3 b 1', '1 b 0, Z', 'Z, 1 w 0'])).toEqual([1, 2, 2]);
  expect(placed(['2 w 1, 3 b =', '1 b 0, Z', 'Z, 1 w ='])).toEqual([1, 1, 1]);
});

test.each([
  // The opponents have 2, 1 and 3 points, and the dummy of the half-point bye has 2.
  ['BH', 8],
  ['BH/C1', 6],
  ['BH/C2', 5],
  ['BH/M1', 3],
  ['BH/M2', 0],
  ['SB', 5.5],
  ['SB/C1', 4.5],
  ['PS', 8],
  ['PS/C1', 7],
  ['KS', 1.5],
  ['WIN', 2],
  ['WON', 2],
  ['BPG', 2],
  ['BWG', 1],
  ['REP', 3],
] as const)('%s is %d', (figure, value) => {
  const players = [
    '2 w 1, H, 3 b 1, 4 b =',
    '1 b 0, 3 w 1, 4 w 0, 3 b 1',
    'F, 2 b 0, 1 w 0, 2 w 0',
    'F, H, 2 b 1, 1 w =',
  ];
  expect(ranking(crosstable(players, SWISS)).figureOf(1, figure)).toBe(value);
});

test.each([
  ['DE,BH/C1', 'PTS DE BH/C1', undefined],
  ['pts; bh-c1 ; BH#M1, sb c1,BHC2,GE,', 'PTS BH/C1 BH/M1 SB/C1 BH/C2 REP', undefined],
  ['WON PTS', 'WON PTS', undefined],
  ['BH,DE / P,SB', 'PTS BH', 'DE/P'],
  ['MPTS,PTS', 'PTS', 'MPTS'],
])('the list %s is %s', (text, order, unknown) => {
  expect(readTieBreakList(text)).toEqual({ order: order.split(' '), unknown });
});

test('by any list, a player is ahead of the next at the first figure in which they differ', () => {
  const codes = ['BH/C2', 'SB/C1', 'PS', 'KS', 'WON', 'BPG', 'BH/M1', 'BWG', 'REP'] as const;
  for (let seed = 0; seed < EVENTS; seed++) {
    const order = ['PTS', codes[seed % codes.length]!, codes[(seed * 4 + 1) % codes.length]!] as const;
    const { rows, figureOf } = ranking(randomSwiss(seed, randomField(seed, 20)), order);
    for (const [index, below] of rows.slice(1).entries()) {
      const above = rows[index]!;
      const gap = order
        .map((code) => figureOf(above.player, code) - figureOf(below.player, code))
        .find(Boolean);
      expect(Math.sign(gap ?? 0), `seed ${seed}`).toBe(Math.sign(below.rank - above.rank));
    }
  }
});
