import { counted } from '../support/counted.js';
import { type Ranking, ranking, type Standing } from '../tournament/standings.js';
import { teamNumbers } from '../tournament/team-matches.js';
import type { Figure, TieBreak } from '../tournament/tie-breaks.js';
import { roundsPaired, type Tournament } from '../tournament/tournament.js';
import { readTrfFile } from '../tournament/trf/reader.js';
import { printLine } from './files.js';
import { type Column, tableLines } from './table.js';
import { teamJsonLine, teamRows, teamTextLines } from './team-table.js';
import { teamsPassedOverText, unknownTieBreakText } from './trf-fault.js';
import { heading, inert, namesIn, trfIn } from './trf-file.js';

const USUAL_COLUMNS: Record<Tournament['system'], readonly Figure[]> = {
  swiss: ['PTS', 'BH/C1', 'BH', 'SB', 'WIN'],
  'round-robin': ['PTS', 'SB', 'WIN'],
};
/** Any other column is headed by its code. */
const TITLES: Partial<Record<Figure, string>> = {
  PTS: 'Points',
  'BH/C1': 'Cut 1',
  BH: 'Buchholz',
  WIN: 'Wins',
};

/** Prints a line for each team, if there are any, and for each player, from the first. */
export async function printStandings(path: string, asJson: boolean): Promise<void> {
  const { tournament, settings, teams } = await trfIn(path, readTrfFile);
  const list = settings.stated.tieBreaks;
  const ranked = ranking(tournament, list?.value.order);
  const isAnyTied = ranked.rows.some(({ rank }, index) => rank !== index + 1);
  if (list?.value.unknown && isAnyTied) console.error(unknownTieBreakText(list.value.unknown, list.line));
  if (teams.passedOver) console.error(teamsPassedOverText(teams.passedOver));
  const lines = asJson ? jsonLines(tournament, ranked) : textLines(tournament, ranked, list?.value.order);
  await printLine(lines.join('\n'));
}

function jsonLines(tournament: Tournament, { rows }: Ranking): string[] {
  const teamOf = teamNumbers(tournament.teams ?? []);
  return [
    ...teamRows(tournament).map(teamJsonLine),
    ...rows.map(({ player, rank, points, buchholzCut1, buchholz, sonnebornBerger }) =>
      JSON.stringify({
        player,
        rank,
        points,
        buchholzCut1,
        buchholz,
        sonnebornBerger,
        team: teamOf.get(player),
      }),
    ),
  ];
}

function textLines(
  tournament: Tournament,
  { rows, figureOf }: Ranking,
  listed: readonly TieBreak[] | undefined,
): string[] {
  const nameOf = namesIn(tournament);
  const figures = new Set(listed?.filter((code) => code !== 'DE') ?? USUAL_COLUMNS[tournament.system]);
  const table = tableLines<Standing>(
    [
      { title: 'Rank', cell: (row) => row.rank },
      { title: 'No.', cell: (row) => row.player },
      { title: 'Name', cell: (row) => nameOf(row.player), isText: true },
      ...teamColumn(tournament),
      ...[...figures].map(
        (figure): Column<Standing> => ({
          title: TITLES[figure] ?? figure,
          cell: (row) => figureOf(row.player, figure).toFixed(decimalsOf(figure)),
        }),
      ),
    ],
    rows,
  );
  const unfinished = tournament.players
    .flatMap(({ rounds }) => rounds)
    .filter(({ kind }) => kind === 'pending');
  return [
    heading(tournament, `Standings after ${counted(roundsPaired(tournament.players), 'round')}`),
    ...teamTextLines(teamRows(tournament)),
    ...table,
    ...(listed ? [`Ranked by the file's list: ${listed.join(', ')}`] : []),
    ...(unfinished.length === 0 ? [] : [`${counted(unfinished.length / 2, 'game')} with no result yet`]),
  ];
}

function teamColumn({ teams }: Tournament): Column<Standing>[] {
  if (!teams) return [];
  const teamOf = teamNumbers(teams);
  const nameOf = (team = 0): string => inert(teams[team - 1]?.name ?? '');
  return [{ title: 'Team', cell: (row) => nameOf(teamOf.get(row.player)), isText: true }];
}

/** Sonneborn-Berger has quarters, points have halves, and the rest count rounds. */
function decimalsOf(figure: Figure): number {
  return figure.startsWith('SB') ? 2 : /^(?:PTS|BH|PS|KS)/.test(figure) ? 1 : 0;
}
