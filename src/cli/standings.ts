import { type Standing, standings } from '../tournament/standings.js';
import { roundsPaired, type Tournament } from '../tournament/tournament.js';
import { readTrf } from '../tournament/trf/reader.js';
import { counted } from '../words/phrases.js';
import { printLine } from './files.js';
import { type Column, tableLines } from './table.js';
import { heading, namesIn, trfIn } from './trf-file.js';

const BUCHHOLZ: readonly Column<Standing>[] = [
  { title: 'Cut 1', cell: (row) => row.buchholzCut1.toFixed(1) },
  { title: 'Buchholz', cell: (row) => row.buchholz.toFixed(1) },
];

/** Prints a line a player, from the first. */
export async function printStandings(path: string, asJson: boolean): Promise<void> {
  const tournament = await trfIn(path, readTrf);
  const rows = standings(tournament);
  await printLine((asJson ? rows.map(jsonLine) : textLines(tournament, rows)).join('\n'));
}

function jsonLine({ player, rank, points, buchholzCut1, buchholz, sonnebornBerger }: Standing): string {
  return JSON.stringify({ player, rank, points, buchholzCut1, buchholz, sonnebornBerger });
}

function textLines(tournament: Tournament, rows: readonly Standing[]): string[] {
  const nameOf = namesIn(tournament);
  const table = tableLines<Standing>(
    [
      { title: 'Rank', cell: (row) => row.rank },
      { title: 'No.', cell: (row) => row.player },
      { title: 'Name', cell: (row) => nameOf(row.player), isText: true },
      { title: 'Points', cell: (row) => row.points.toFixed(1) },
      ...(tournament.system === 'swiss' ? BUCHHOLZ : []),
      { title: 'SB', cell: (row) => row.sonnebornBerger.toFixed(2) },
      { title: 'Wins', cell: (row) => row.wins },
    ],
    rows,
  );
  const unfinished = tournament.players
    .flatMap(({ rounds }) => rounds)
    .filter(({ kind }) => kind === 'pending');
  return [
    heading(tournament, `Standings after ${counted(roundsPaired(tournament.players), 'round')}`),
    ...table,
    ...(unfinished.length === 0 ? [] : [`${counted(unfinished.length / 2, 'game')} with no result yet`]),
  ];
}
