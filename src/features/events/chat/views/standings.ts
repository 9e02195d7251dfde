import { naming } from '../../../../discord/games/resolver.js';
import { button, buttonRows } from '../../../../discord/kit/components.js';
import { boldName, lines, playerName, shortName, smallPrint } from '../../../../discord/kit/markup.js';
import { CONTENT_LIMIT, type Message } from '../../../../discord/kit/message.js';
import { paged, pagingRows } from '../../../../discord/kit/paging.js';
import { dotted, sentences } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import { type ClubEvent, type EventState, isOpenFormat, isOver } from '../../event.js';
import type { Standings } from '../../event-store.js';
import { type Line, tieBreaksOf } from '../../formats/format.js';
import type { SeasonLine } from '../../seasons.js';
import { ordinal, pointsPhrase, scoreOf } from '../../text.js';
import { EVENT_PAGE } from './ids.js';
import { type EpochOf, encounterText, fitting, progressText, troubleText } from './phrases.js';
import { sidesAtAGlance, sidesInFull } from './team-standings.js';

const LEADERS = 15;

export function listButtons(
  reader: Reader,
  { id }: ClubEvent,
  ...lists: ('standings' | 'pairings' | 'season')[]
): Message['rows'] {
  return buttonRows(
    lists.map((list) =>
      button(reader.say(`event-${list}-button`), EVENT_PAGE.make({ event: id, list, round: 0, page: 1 })),
    ),
  );
}

/** The public message that is kept current. */
export function liveStandings(reader: Reader, { state, lines: all }: Standings, epochOf: EpochOf): Message {
  const { event } = state;
  const head = lines(
    reader.say('event-standings-of', { event: boldName(event) }),
    progressText(reader, state, epochOf),
  );
  const note = organisersNote(reader, state);
  const rows = listButtons(reader, event, 'standings', 'pairings');
  if (!isOpenFormat(event.terms.format)) {
    const room = CONTENT_LIMIT - lines(head, note).length - 2;
    return { content: lines(head, sidesAtAGlance(reader, state, room), note), rows };
  }
  return {
    content: lines(
      head,
      ...all.slice(0, LEADERS).map((line) => placeText(reader, event, line)),
      note,
      all.length > LEADERS &&
        smallPrint(
          reader.say('event-more-in-standings', {
            count: all.length - LEADERS,
            naming: naming('event', event),
          }),
        ),
    ),
    rows,
  };
}

/** A private page, with tie-breaks, and with the member's own place wherever that is. */
export function standingsPage(
  reader: Reader,
  { state, lines: all }: Standings,
  { memberId, page: wanted, epochOf }: { memberId: string; page: number; epochOf: EpochOf },
): Message {
  const { event } = state;
  const sides = isOpenFormat(event.terms.format) ? undefined : sidesInFull(reader, state);
  const { items, page, pages } = paged<string | Line>(sides?.all ?? all, wanted);
  const own = !sides && all.find(({ entrant }) => entrant.userId === memberId);
  const full = (line: Line | string): string =>
    typeof line === 'string'
      ? line
      : dotted(placeText(reader, event, line), Object.values(line.tieBreaks).join(', '));
  const tieBreaks = tieBreaksOf(items.filter((line) => typeof line !== 'string'))
    .map((name) => reader.say(`event-tie-break-${name}`))
    .join(', ');
  return {
    content: lines(
      reader.say('event-standings-of', { event: boldName(event) }),
      progressText(reader, state, epochOf),
      troubleText(reader, event),
      tieBreaks && smallPrint(reader.say('event-after-points', { tieBreaks })),
      sides?.head,
      ...items.map(full),
      own && !items.includes(own) && reader.say('event-your-line', { line: full(own) }),
      organisersNote(reader, state),
      smallPrint(
        sentences(
          pages > 1 && reader.say('event-page-of-standings', { page, pages }),
          reader.say('event-how-to-see-games', { naming: naming('event', event) }),
        ),
      ),
    ),
    rows: pagingRows(reader, page, pages, (other) =>
      EVENT_PAGE.make({ event: event.id, list: 'standings', round: 0, page: other }),
    ),
  };
}

/** One row of the crosstable, in words. The latest games are kept if not all fit. */
export function playerCard(reader: Reader, event: ClubEvent, line: Line): string {
  const head = lines(
    reader.say('event-player-heading', { place: placeText(reader, event, line), event: boldName(event) }),
    tieBreaksOf([line])
      .map((name) => `${reader.say(`event-tie-break-${name}`)} ${line.tieBreaks[name]}`)
      .join(' · '),
  );
  const games = line.encounters.map((game, index) => {
    const { round, gameId } = game.pairing;
    const isArena = event.terms.format === 'arena';
    const encounter = encounterText(reader, event, game, shortName);
    return `- ${reader.say('event-encounter', { isArena, index: index + 1, round, encounter, hasOpponent: Boolean(game.opponent), color: game.color, hasGame: Boolean(gameId), gameId: gameId ?? 0 })}`;
  });
  return lines(head, ...fitting(games.toReversed(), CONTENT_LIMIT - head.length).reverse());
}

export function seasonPage(
  reader: Reader,
  event: ClubEvent,
  season: readonly SeasonLine[],
  wanted: number,
): Message {
  if (season.length === 0) return { content: reader.say('event-season-empty', { event: boldName(event) }) };
  const { items, page, pages } = paged(season, wanted);
  return {
    content: lines(
      reader.say('event-season-heading', { event: boldName(event) }),
      ...items.map((line) =>
        reader.say('event-season-line', {
          ordinal: ordinal(reader, line.rank),
          name: playerName(line),
          score: pointsPhrase(reader, line.points),
          editions: line.editions,
          wins: line.wins,
        }),
      ),
      pages > 1 && smallPrint(reader.say('chat-page', { page, pages })),
    ),
    rows: pagingRows(reader, page, pages, (other) =>
      EVENT_PAGE.make({ event: event.id, list: 'season', round: 0, page: other }),
    ),
  };
}

function organisersNote(reader: Reader, { event, pairings }: EventState): string | false {
  const count = pairings.filter(({ ruler }) => ruler === 'organiser').length;
  return (
    count > 0 &&
    smallPrint(reader.say('event-organisers-rulings', { count, name: shortName(event.organiser.name) }))
  );
}

function placeText(reader: Reader, event: ClubEvent, line: Line): string {
  const { entrant, rank, isOut, isOnStreak } = line;
  const isOngoing = !isOver(event) && !isOut && entrant.status !== 'removed';
  const away = reader.say(event.terms.format === 'arena' ? 'event-not-playing' : 'event-withdrawn');
  const remark = isOngoing && (entrant.status === 'ready' ? isOnStreak && reader.say('event-streak') : away);
  // A team's place, or a guest's, says nothing of the player.
  const place = isOpenFormat(event.terms.format) ? `${ordinal(reader, rank)} ` : '';
  return `${place}${playerName(entrant)} · ${scoreOf(reader, event, line)}${remark ? ` · ${remark}` : ''}`;
}
