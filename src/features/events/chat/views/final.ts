import { naming } from '../../../../discord/games/resolver.js';
import {
  lines,
  mention,
  playerName,
  roleMention,
  shortName,
  smallPrint,
} from '../../../../discord/kit/markup.js';
import { CONTENT_LIMIT, type Message, type Upload } from '../../../../discord/kit/message.js';
import { isMember, seatOf } from '../../../../game/seat.js';
import { type Cell, type Crosstable, drawCrosstable } from '../../../../render/crosstable.js';
import { dotted } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import type { Presentation } from '../../channel.js';
import { type ClubEvent, isDuel, isOpenFormat } from '../../event.js';
import type { Standings } from '../../event-store.js';
import { markOf } from '../../exports.js';
import { type Encounter, isRemoved, type Line } from '../../formats/format.js';
import { teamLines } from '../../teams.js';
import { ordinal, pointsPhrase, pointsText, scoreOf } from '../../text.js';
import { encounterText, fitting, winnersText } from './phrases.js';
import { outcomeOfSides } from './scores.js';
import { listButtons } from './standings.js';
import { duelEnding, type Ending, leagueEnding } from './team-final.js';

const MOST_ROWS = 24;
const MOST_ARENA_COLUMNS = 12;

export function outcomeText(reader: Reader, { state, lines: all }: Standings): string {
  return isOpenFormat(state.event.terms.format)
    ? winnersText(reader, state.event, all)
    : outcomeOfSides(reader, state);
}

/** The last standings: a picture, and the same in words. What the message cannot hold is in a file. */
export async function finalMessage(reader: Reader, what: Presentation): Promise<Message> {
  const { state, lines: all, season } = what;
  const { event } = state;
  const { organiser, ending, terms } = event;
  const notify = isMember(seatOf(organiser)) ? [organiser.id] : [];
  const head = lines(
    outcomeText(reader, what),
    terms.prizeRoleId && reader.say('event-prize-is', { role: roleMention(terms.prizeRoleId) }),
    ending && reader.say('event-it-ended-early', { ending }),
  );
  const leaders = season
    .slice(0, 3)
    .map((line) => `${playerName(line)} (${pointsPhrase(reader, line.points)})`);
  const foot = lines(
    isSplitOnTieBreak(terms.format === 'league' ? teamLines(state) : isDuel(terms) ? [] : all) &&
      reader.say('event-split-on-tie-breaks'),
    season.length > 0 && reader.say('event-season-leaders', { leaders: reader.list(leaders) }),
    smallPrint(
      dotted(
        reader.say('event-number', { id: event.id }),
        ...notify.map((id) => reader.say('event-organised-by', { member: mention(id) })),
        reader.say('event-how-to-export', { naming: naming('event', event) }),
      ),
    ),
  );
  const { picture, rows, plainRows, brief } = await (isDuel(terms)
    ? duelEnding(reader, what)
    : terms.format === 'league'
      ? leagueEnding(reader, state)
      : playersEnding(reader, event, all));
  const more = reader.say(isDuel(terms) ? 'team-boards-in-file' : 'event-crosstable-in-file');
  const room = CONTENT_LIMIT - head.length - foot.length - more.length - 3;
  const isWhole = fitting(rows, room).length === rows.length;
  const inWords = {
    name: picture.name.replace('.png', '.txt'),
    data: Buffer.from(`${plainRows.join('\n')}\n`),
  };
  return {
    content: lines(head, ...(isWhole ? rows : [...fitting(brief, room), more]), foot),
    files: isWhole ? [picture] : [picture, inWords],
    rows: listButtons(reader, event, 'standings', ...(season.length > 0 ? ['season' as const] : [])),
    // A message that replaces a deleted one is no news.
    notify: event.isFinalShown ? [] : notify,
  };
}

/** A podium above a crosstable. */
async function playersEnding(reader: Reader, event: ClubEvent, all: readonly Line[]): Promise<Ending> {
  const brief = all
    .slice(0, MOST_ROWS)
    .map(
      (line) => `${ordinal(reader, line.rank)} ${playerName(line.entrant)}, ${scoreOf(reader, event, line)}`,
    );

  const podium = all
    .filter(({ rank }) => rank && rank <= 3)
    .map((line) => `${ordinal(reader, line.rank)} ${line.entrant.name}, ${scoreOf(reader, event, line)}`);
  const picture: Upload = {
    name: 'crosstable.png',
    data: await drawCrosstable(reader, crosstableOf(reader, event, all)),
    description:
      podium.length > 0
        ? reader.say('event-podium-alt-text', { name: event.name, podium: podium.join('; ') })
        : reader.say('event-crosstable-alt-text', { name: event.name }),
  };
  return {
    picture,
    brief,
    rows: all.map((line) => rowText(reader, event, line, playerName(line.entrant), shortName)),
    plainRows: all.map((line) => rowText(reader, event, line, line.entrant.name, String)),
  };
}

function isSplitOnTieBreak(all: readonly Pick<Line, 'points' | 'rank'>[]): boolean {
  return all
    .slice(0, 3)
    .some(
      ({ points, rank }, index) =>
        all[index + 1]?.points === points && (all[index + 1]?.rank ?? rank) !== rank,
    );
}

function rowText(
  reader: Reader,
  event: ClubEvent,
  line: Line,
  own: string,
  name: (name: string) => string,
): string {
  const games = line.encounters.map((game) => encounterText(reader, event, game, name)).join(', ');
  return `${ordinal(reader, line.rank)} ${own}, ${scoreOf(reader, event, line)}${games && `: ${games}`}.`;
}

const isOrganisers = ({ pairing }: Encounter): boolean => pairing.ruler === 'organiser';

function crosstableOf(reader: Reader, event: ClubEvent, all: readonly Line[]): Crosstable {
  const shown = all.slice(0, MOST_ROWS);
  const { count, footer, cellOf } = layoutOf(reader, event, all);
  const columns = Array.from({ length: count }, (_, index) => index + 1);
  return {
    title: event.name,
    totalHeading: reader.say(event.terms.format === 'knockout' ? 'event-column-won' : 'event-column-points'),
    columns: columns.map(String),
    rows: shown.map((line) => ({
      rank: line.rank,
      name: line.entrant.name,
      handle: line.entrant.handle,
      total: isRemoved(line) ? `(${pointsText(line.points)})` : pointsText(line.points),
      cells: columns.map((column) => cellOf(line, column)),
    })),
    footer: [
      all.length > shown.length
        ? reader.say('event-key-first-players', { shown: shown.length, all: all.length })
        : [],
      shown.some(({ rank }, index) => rank !== index + 1) ? reader.say('event-key-row-number') : [],
      shown.some(isRemoved) ? reader.say('event-key-removed') : [],
      shown.some(({ encounters }) => encounters.some(isOrganisers)) ? reader.say('event-key-ruling') : [],
      footer,
    ].flat(),
  };
}

/** A round robin has a column for each opponent, an arena one for each game, and the others one for each round. */
function layoutOf(
  reader: Reader,
  event: ClubEvent,
  all: readonly Line[],
): { count: number; footer: string[]; cellOf: (line: Line, column: number) => Cell | undefined } {
  const numberOf = ({ opponent }: Encounter): number =>
    all.findIndex(({ entrant }) => entrant.id === opponent?.id) + 1;
  const noted = (games: readonly Encounter[], text?: string): Cell | undefined => {
    const [first] = games;
    if (!first) return undefined;
    if (!first.opponent)
      return { text: pointsText(first.points), note: reader.say('event-cell-bye'), tone: 'plain' };
    const note =
      games.length > 1
        ? reader.say('event-cell-match', { opponent: numberOf(first) })
        : reader.say(`event-cell-${first.color}`, { opponent: numberOf(first) });
    return { ...cellFor(games, text), note };
  };
  if (event.terms.format === 'round-robin')
    return {
      count: all.length,
      footer: [reader.say('event-key-rows')],
      cellOf(line, column) {
        const games = line.encounters.filter((game) => numberOf(game) === column);
        return all[column - 1] === line ? { text: '', tone: 'shut' } : games[0] && cellFor(games);
      },
    };
  const footer = [reader.say('event-key-small-print')];
  if (event.terms.format !== 'arena')
    return {
      count: event.round,
      footer,
      cellOf: (line, column) => noted(line.encounters.filter(({ pairing }) => pairing.round === column)),
    };
  const most = Math.max(...all.slice(0, MOST_ROWS).map(({ encounters }) => encounters.length));
  return {
    count: Math.min(most, MOST_ARENA_COLUMNS),
    footer:
      most > MOST_ARENA_COLUMNS
        ? [reader.say('event-key-games', { limit: MOST_ARENA_COLUMNS }), ...footer]
        : footer,
    cellOf: ({ encounters }, column) =>
      noted(encounters.slice(column - 1, column), String(encounters[column - 1]?.points)),
  };
}

function cellFor(games: readonly Encounter[], text?: string): Cell {
  const cell = plainCell(games);
  return { ...cell, text: `${text ?? cell.text}${games.some(isOrganisers) ? '*' : ''}` };
}

function plainCell(games: readonly Encounter[]): Cell {
  const standing = games.filter(({ outcome }) => outcome !== 'void');
  if (standing.length === 0) return { text: 'void', tone: 'plain' };
  const lead = standing.reduce(
    (sum, { outcome }) => sum + (outcome === 'draw' ? 0 : outcome.endsWith('win') ? 1 : -1),
    0,
  );
  const marks = standing.map(markOf);
  const total = standing.reduce((sum, { points }) => sum + points, 0);
  return {
    ...(marks.length === 1 ? { text: marks.join() } : { text: pointsText(total), note: marks.join(', ') }),
    tone: lead > 0 ? 'good' : lead < 0 ? 'bad' : 'even',
  };
}
