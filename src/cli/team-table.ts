import { unwrap } from '../support/result.js';
import { teamMatches } from '../tournament/team-matches.js';
import { type TeamStanding, teamStandings } from '../tournament/team-standings.js';
import type { Tournament } from '../tournament/tournament.js';
import { tableLines } from './table.js';
import { inert } from './trf-file.js';

export type TeamRow = TeamStanding & { readonly name: string };

/** Best first, for a tournament that has been read. An individual one has none. */
export function teamRows({ players, teams }: Tournament): TeamRow[] {
  if (!teams) return [];
  return teamStandings(teams.length, unwrap(teamMatches(players, teams))).map((row) => ({
    ...row,
    name: teams[row.team - 1]!.name,
  }));
}

export function teamJsonLine({
  team,
  name,
  rank,
  matchPoints,
  gamePoints,
  gamesWon,
  sonnebornBerger,
}: TeamRow): string {
  return JSON.stringify({ team, name, rank, matchPoints, gamePoints, gamesWon, sonnebornBerger });
}

export function teamTextLines(rows: readonly TeamRow[]): string[] {
  if (rows.length === 0) return [];
  const table = tableLines<TeamRow>(
    [
      { title: 'Rank', cell: (row) => row.rank },
      { title: 'No.', cell: (row) => row.team },
      { title: 'Team', cell: (row) => inert(row.name), isText: true },
      { title: 'Match points', cell: (row) => row.matchPoints },
      { title: 'Game points', cell: (row) => row.gamePoints.toFixed(1) },
      { title: 'Wins', cell: (row) => row.gamesWon },
      { title: 'SB', cell: (row) => row.sonnebornBerger.toFixed(1) },
    ],
    rows,
  );
  return [...table, 'Ranked by match points, game points, the direct match, wins and SB', ''];
}
