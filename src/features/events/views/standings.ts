import { naming } from '../../../discord/games/resolver.js';
import { button, buttonRows } from '../../../discord/kit/components.js';
import { boldName, lines, playerName, shortName, smallPrint } from '../../../discord/kit/markup.js';
import { CONTENT_LIMIT, type Message } from '../../../discord/kit/message.js';
import { paged, pagingRows } from '../../../discord/kit/paging.js';
import { capitalised, counted, sideName } from '../../../text/phrases.js';
import { type ClubEvent, type EventState, isOver } from '../event.js';
import type { Standings } from '../event-store.js';
import type { Line } from '../formats/format.js';
import type { SeasonLine } from '../seasons.js';
import { EVENT_PAGE } from './ids.js';
import {
  type EpochOf,
  encounterText,
  fitting,
  ordinal,
  pointsPhrase,
  progressText,
  scoreOf,
  troubleText,
} from './phrases.js';

const LEADERS = 15;

export function listButtons(
  { id }: ClubEvent,
  ...lists: ('standings' | 'pairings' | 'season')[]
): Message['rows'] {
  return buttonRows(
    lists.map((list) => button(capitalised(list), EVENT_PAGE.make({ event: id, list, round: 0, page: 1 }))),
  );
}

/** The public message that is kept current. */
export function liveStandings({ state, lines: all }: Standings, epochOf: EpochOf): Message {
  const { event } = state;
  return {
    content: lines(
      `Standings of ${boldName(event)}`,
      progressText(state, epochOf),
      ...all.slice(0, LEADERS).map((line) => placeText(event, line)),
      organisersNote(state),
      all.length > LEADERS &&
        smallPrint(`and ${all.length - LEADERS} more: \`/event standings ${naming('event', event)}\``),
    ),
    rows: listButtons(event, 'standings', 'pairings'),
  };
}

/** A private page, with tie-breaks, and with the member's own place wherever that is. */
export function standingsPage(
  { state, lines: all }: Standings,
  { memberId, page: wanted, epochOf }: { memberId: string; page: number; epochOf: EpochOf },
): Message {
  const { event } = state;
  const { items: shown, page, pages } = paged(all, wanted);
  const own = all.find(({ entrant }) => entrant.userId === memberId);
  const full = (line: Line): string =>
    [placeText(event, line), Object.values(line.tieBreaks).join(', ')].filter(Boolean).join(' · ');
  const tieBreaks = [...new Set(shown.flatMap((line) => Object.keys(line.tieBreaks)))].join(', ');
  return {
    content: lines(
      `Standings of ${boldName(event)}`,
      progressText(state, epochOf),
      troubleText(event),
      tieBreaks && smallPrint(`After the points: ${tieBreaks}`),
      ...shown.map(full),
      own && !shown.includes(own) && `You: ${full(own)}`,
      organisersNote(state),
      smallPrint(
        `${pages > 1 ? `Page ${page} of ${pages}. ` : ''}\`/event standings ${naming('event', event)} player:\` gives a player's games.`,
      ),
    ),
    rows: pagingRows(page, pages, (other) =>
      EVENT_PAGE.make({ event: event.id, list: 'standings', round: 0, page: other }),
    ),
  };
}

/** One row of the crosstable, in words. The latest games are kept if not all fit. */
export function playerCard(event: ClubEvent, line: Line): string {
  const head = lines(
    `${placeText(event, line)} in ${boldName(event)}`,
    Object.entries(line.tieBreaks)
      .map(([name, value]) => `${name} ${value}`)
      .join(' · '),
  );
  const games = line.encounters.map((game, index) => {
    const { round, gameId } = game.pairing;
    const label = event.terms.format === 'arena' ? `No. ${index + 1}` : `Round ${round}`;
    const details = game.opponent ? `, with ${sideName(game.color)}${gameId ? ` (game ${gameId})` : ''}` : '';
    return `- ${label}: ${encounterText(event, game, shortName)}${details}`;
  });
  return lines(head, ...fitting(games.toReversed(), CONTENT_LIMIT - head.length).reverse());
}

export function seasonPage(event: ClubEvent, season: readonly SeasonLine[], wanted: number): Message {
  if (season.length === 0)
    return { content: `No edition of ${boldName(event)} has finished yet, so the season has no standings.` };
  const { items, page, pages } = paged(season, wanted);
  return {
    content: lines(
      `Season of ${boldName(event)}`,
      ...items.map(
        (line) =>
          `${ordinal(line.rank)} ${playerName(line)} · ${pointsPhrase(line.points)} · ${counted(line.editions, 'edition')}, ${line.wins} won`,
      ),
      pages > 1 && smallPrint(`Page ${page} of ${pages}`),
    ),
    rows: pagingRows(page, pages, (other) =>
      EVENT_PAGE.make({ event: event.id, list: 'season', round: 0, page: other }),
    ),
  };
}

function organisersNote({ event, pairings }: EventState): string | false {
  const count = pairings.filter(({ ruler }) => ruler === 'organiser').length;
  return (
    count > 0 &&
    smallPrint(
      `With ${counted(count, 'result')} ruled by the organiser, ${shortName(event.organiser.name)}: see **Pairings**.`,
    )
  );
}

function placeText(event: ClubEvent, line: Line): string {
  const { entrant, rank, isOut, isOnStreak } = line;
  const isLive = !isOver(event) && !isOut && entrant.status !== 'removed';
  const away = event.terms.format === 'arena' ? 'not playing' : 'withdrawn';
  const remark = isLive && (entrant.status === 'ready' ? isOnStreak && 'on a streak' : away);
  return `${ordinal(rank)} ${playerName(entrant)} · ${scoreOf(event, line)}${remark ? ` · ${remark}` : ''}`;
}
