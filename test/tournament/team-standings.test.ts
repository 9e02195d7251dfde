import { expect, test } from 'vitest';
import { seeded } from '../../sandbox/random-games.js';
import { unwrap } from '../../src/support/result.js';
import { teamMatches } from '../../src/tournament/team-matches.js';
import { type TeamMatch, type TeamStanding, teamStandings } from '../../src/tournament/team-standings.js';
import { SCALE } from '../helpers/scale.js';
import { type PlayedMatch, randomLeague } from './leagues.js';

/** `A2-0B` is a match in which A took 2 game points. A side has won games for its whole points, unless `/n` says. */
function table(teams: number, results: string): string {
  const matches = results.split(' ').map((text, round): TeamMatch => {
    const [, home, ours, ourWins, theirs, theirWins, away, unfinished] =
      /^(\w)([\d.]+)(?:\/(\d))?-([\d.]+)(?:\/(\d))?(\w)(\*)?$/.exec(text)!;
    const side = (letter = '', points = '', wins?: string) => ({
      team: letter.charCodeAt(0) - 64,
      gamePoints: Number(points),
      gamesWon: Number(wins ?? Math.floor(Number(points))),
    });
    return { round, sides: [side(home, ours, ourWins), side(away, theirs, theirWins)], isOver: !unfinished };
  });
  return teamStandings(teams, matches)
    .map(({ rank, team }) => `${rank}${String.fromCharCode(64 + team)}`)
    .join(' ');
}

test.each([
  ['match points before game points', 4, 'A2.5-1.5B A2.5-1.5C B4-0D C2-2D', '1A 2B 3C 4D'],
  ['game points before the direct match', 3, 'A2.5-1.5B B4-0C C2.5-1.5A', '1B 2A 3C'],
  // A and B have 2 and 4, and A has won more games.
  ['the direct match before games won', 4, 'B2.5/1-1.5A A2.5-1.5C B1.5/0-2.5D D4-0C', '1D 2B 3A 4C'],
  ['games won, after a tied direct match', 4, 'A2-2B A3/2-1C B3/3-1D', '1B 2A 3C 3D'],
  // C has 2 match points and D none, so beating C is worth more.
  ['Sonneborn-Berger last', 4, 'A2-2B B3-1C A3-1D C3-1D', '1B 2A 3C 4D'],
  ['a shared rank', 3, 'A3-1B B3-1C C3-1A', '1A 1B 1C'],
  ['only game points from a match in play', 4, 'A3-0B* C2-2D', '1C 1D 3A 4B'],
  ['nothing from a match that nobody played', 3, 'A0-0B', '1A 1B 1C'],
])('%s', (_, teams, results, expected) => {
  expect(table(teams, results)).toBe(expected);
});

/** Splits the teams into ever smaller groups, one criterion at a time. */
function oracle(count: number, played: readonly PlayedMatch[]): TeamStanding[] {
  const grid = () => Array.from({ length: count + 1 }, () => Array<number>(count + 1).fill(0));
  const [taken, scored, won] = [grid(), grid(), grid()];
  for (const { teams, points, wins, isOver } of played) {
    for (const [us, them] of [
      [0, 1],
      [1, 0],
    ] as const) {
      const [team, other] = [teams[us], teams[them]];
      scored[team]![other]! += points[us];
      won[team]![other]! += wins[us];
      if (isOver && points[0] + points[1] > 0)
        taken[team]![other]! += 1 + Math.sign(points[us] - points[them]);
    }
  }
  const all = Array.from({ length: count }, (_, index) => index + 1);
  const total = (rows: number[][], team: number, among = all): number =>
    among.reduce((sum, other) => sum + rows[team]![other]!, 0);
  const berger = (team: number): number =>
    all.reduce((sum, other) => sum + (taken[team]![other]! / 2) * total(taken, other), 0);
  const criteria: ((team: number, level: number[]) => number)[] = [
    (team) => total(taken, team),
    (team) => total(scored, team),
    (team, level) => total(taken, team, level),
    (team) => total(won, team),
    berger,
  ];
  let groups = [all];
  for (const of of criteria)
    groups = groups.flatMap((level) =>
      [...new Set(level.map((team) => of(team, level)))]
        .sort((a, b) => b - a)
        .map((value) => level.filter((team) => of(team, level) === value)),
    );
  return groups.flatMap((level, index) =>
    level.map((team) => ({
      team,
      rank: 1 + groups.slice(0, index).flat().length,
      matchPoints: total(taken, team),
      gamePoints: total(scored, team),
      gamesWon: total(won, team),
      sonnebornBerger: berger(team),
    })),
  );
}

test("the table from the players' cards is the one from the matches as they were played", () => {
  for (let seed = 1; seed <= 1000 * SCALE; seed++) {
    const { tournament, played } = randomLeague(seeded(seed));
    const { players, teams = [] } = tournament;
    expect(teamStandings(teams.length, unwrap(teamMatches(players, teams))), `seed ${seed}`).toEqual(
      oracle(teams.length, played),
    );
  }
});
