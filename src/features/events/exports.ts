import { makePgn } from '../../chess/notation/pgn-writer.js';
import type { Archive } from '../../service/archive.js';
import type { Audience } from '../../service/audience.js';
import { backgroundStep } from '../../support/background-step.js';
import { spreadsheet, textCell } from '../../support/spreadsheet.js';
import { exportedPgn } from '../../text/exported-pgn.js';
import { writeTrf } from '../../tournament/trf/writer.js';
import { type Entrant, type EventState, hasTeams } from './event.js';
import { type Encounter, type Line, type TieBreak, tieBreaksOf } from './formats/format.js';
import { tournamentOf } from './formats/pairing-cards.js';
import { teamLines } from './teams.js';

const TIE_BREAK_COLUMNS: Readonly<Record<TieBreak, string>> = {
  buchholzCut1: 'Buchholz Cut 1',
  buchholz: 'Buchholz',
  sonnebornBerger: 'Sonneborn-Berger',
  performance: 'Performance',
};

/** Under the smallest of Discord's limits on a file. */
const PART_BYTES = 8 * 2 ** 20;

const MARKS: Record<Encounter['outcome'], string> = {
  win: '1',
  draw: '½',
  loss: '0',
  'forfeit-win': '+',
  'forfeit-loss': '-',
  void: 'void',
  playing: '*',
  bye: 'bye',
};

export function markOf({ outcome }: Encounter): string {
  return MARKS[outcome];
}

/** The finished games, by round and board, in as many parts as it takes. */
export async function* pgnParts(
  archive: Archive,
  audience: Audience,
  { pairings }: EventState,
): AsyncGenerator<Buffer> {
  const played = pairings.filter(({ result, gameId }) => result && gameId);
  let [part, size] = [[] as Buffer[], 0];
  for (const { gameId } of played.sort((a, b) => a.round - b.round || a.board! - b.board!)) {
    const game = await backgroundStep(async () => {
      const record = await archive.byId(audience, gameId!);
      return record && Buffer.from(makePgn(exportedPgn(record)));
    });
    if (!game) continue;
    if (size + game.length > PART_BYTES) {
      yield Buffer.concat(part);
      [part, size] = [[], 0];
    }
    part.push(game);
    size += game.length;
  }
  if (size > 0) yield Buffer.concat(part);
}

/** While a Swiss runs, those who will miss the next round are marked, so that another program pairs it alike. */
export function trfOf(state: EventState): string {
  const { phase, terms, round, rounds = 0 } = state.event;
  return writeTrf(tournamentOf(state, phase === 'running' && terms.format === 'swiss' && round < rounds));
}

/** A row a player. A game is its opponent's `No.`, the colour and the result, as in `4w1`. */
export function csvOf(state: EventState, lines: readonly Line[]): string {
  const isArena = state.event.terms.format === 'arena';
  const numbers = new Map(lines.map(({ entrant }, index) => [entrant.id, index + 1]));
  const tieBreaks = tieBreaksOf(lines);
  const teams = hasTeams(state.event.terms) ? teamLines(state) : undefined;
  const ofTeam = ({ teamId }: Entrant): (string | number)[] =>
    (teams ?? [])
      .filter(({ team }) => team.id === teamId)
      .flatMap((line) => [textCell(line.team.name), line.matchPoints, line.gamePoints]);
  const count = isArena
    ? Math.max(0, ...lines.map(({ encounters }) => encounters.length))
    : state.event.round;
  const columns = Array.from({ length: count }, (_, index) => index + 1);
  const cell = (game: Encounter): string =>
    game.opponent ? `${numbers.get(game.opponent.id)}${game.color[0]}${markOf(game)}` : `bye ${game.points}`;
  const rows = lines.map(({ entrant, rank, points, encounters, ...line }, index) => [
    index + 1,
    rank ?? '',
    textCell(entrant.name),
    entrant.rating,
    points,
    ...ofTeam(entrant),
    ...tieBreaks.map((key) => line.tieBreaks[key]),
    ...columns.map((column) =>
      encounters
        .filter(({ pairing }, game) => (isArena ? game + 1 : pairing.round) === column)
        .map(cell)
        .join(' '),
    ),
  ]);
  const header = [
    'No.',
    'Rank',
    'Name',
    'Rating',
    'Points',
    ...(teams ? ['Team', 'Match points', 'Game points'] : []),
    ...tieBreaks.map((name) => TIE_BREAK_COLUMNS[name]),
    ...columns.map((column) => `${isArena ? 'Game' : 'Round'} ${column}`),
  ];
  return spreadsheet([header, ...rows]);
}
