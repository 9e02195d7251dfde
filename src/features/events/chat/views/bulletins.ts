import { opposite } from '../../../../chess/color.js';
import { reasonLine } from '../../../../discord/games/arbiters.js';
import { naming } from '../../../../discord/games/resolver.js';
import { button, buttonRows } from '../../../../discord/kit/components.js';
import {
  boldName,
  channelLink,
  lines,
  mention,
  playerName,
  relativeTime,
  smallPrint,
} from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import { isMember, seatOf } from '../../../../game/seat.js';
import type { GameRecord } from '../../../../service/game-record.js';
import { resultText } from '../../../../text/outcome.js';
import { sentences } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import type { Clocked } from '../../arrangement.js';
import type { Board } from '../../channel.js';
import {
  type ClubEvent,
  type EventState,
  isIn,
  isOpenFormat,
  isOver,
  isUnfinished,
  playersOf,
} from '../../event.js';
import { standingsOf } from '../../formats/index.js';
import type { News } from '../../news.js';
import { MOST_EMPTY_RUNS } from '../../seasons.js';
import { roundName } from '../../text.js';
import { summaryText } from './card.js';
import { outcomeText } from './final.js';
import { ENTRY } from './ids.js';
import { announced, calling, organiserOf, withIdle } from './notifying.js';
import { pairingText, tableOnlyText } from './pairings.js';
import { type EpochOf, rulerText, startOf, troubleText } from './phrases.js';
import { listButtons } from './standings.js';
import { motionNews, reserveWanted, sidesRound } from './team-news.js';
import { callToAgree, effortNews, unplayedNews } from './times.js';

/** None, if the news is no longer true. */
export function bulletinMessages(
  reader: Reader,
  state: EventState,
  news: News,
  { epochOf, ...clocked }: Clocked & { epochOf: EpochOf },
): Message[] {
  const { event, entrants, teams } = state;
  const values = { event: boldName(event) };
  switch (news.kind) {
    case 'call':
    case 'effort':
    case 'unplayed': {
      const pairing = state.pairings.find(({ id }) => id === news.pairing);
      if (!pairing) return [];
      if (news.kind === 'unplayed') return unplayedNews(reader, state, pairing, news);
      return news.kind === 'call'
        ? callToAgree(reader, state, pairing, clocked)
        : effortNews(reader, state, pairing, news.effort, clocked);
    }
    case 'reserve-wanted':
      return reserveWanted(reader, state, news);
    case 'motion':
      return motionNews(reader, state, news);
    case 'accepted':
      return announced(
        { content: reader.say('team-accepted', { ...values, team: playerName(teams[1]!) }) },
        organiserOf(event),
      );
    case 'outlet-lost': {
      const content = reader.say(
        event.round === 0 && isOver(event) ? 'team-lost-before-start' : 'team-lost-under-way',
        values,
      );
      return announced({ content }, [...organiserOf(event), ...entrants.filter(isIn)]);
    }
    case 'edited': {
      const content = lines(reader.say('edit-news', values), summaryText(reader, event, epochOf));
      const concerned = [...(event.outlet === 'rival' ? organiserOf(event) : []), ...entrants.filter(isIn)];
      return isOver(event)
        ? []
        : calling(concerned, (mentions, isFirst) => ({
            content: lines(isFirst ? content : reader.say('edit-news', values), mentions),
          }));
    }
    case 'handed-over':
      return news.outlet === event.outlet ? [toOrganiser(event, reader.say('edit-yours-now', values))] : [];
    case 'dropped':
      return calling(
        entrants.filter(({ id, status }) => id === news.entrant && status === 'withdrawn'),
        (called) => ({ content: reader.say('team-dropped', { ...values, called }) }),
      );
    case 'check-in': {
      if (event.phase !== 'check-in') return [];
      const start = relativeTime(startOf(event, epochOf) ?? 0);
      return calling(
        entrants.filter(({ status }) => status === 'entered'),
        (mentions) => ({
          content: lines(
            reader.say('event-check-in-call', { event: boldName(event), start }),
            mentions,
            smallPrint(reader.say('event-how-to-check-in', { naming: naming('event', event) })),
          ),
          rows: buttonRows([
            button(reader.say('event-check-in-button'), ENTRY.make({ event: event.id, step: 'join' }), 'yes'),
            button(reader.say('event-withdraw-button'), ENTRY.make({ event: event.id, step: 'withdraw' })),
          ]),
        }),
      );
    }
    case 'round':
      return event.phase === 'running' ? roundMessages(reader, state, news.round) : [];
    case 'trouble':
      if (event.trouble === 'thread-wait') return threadWait(reader, state);
      return event.trouble && event.troubleAt === event.outlet
        ? [
            toOrganiser(
              event,
              reader.say('event-needs-organiser', {
                event: boldName(event),
                trouble: troubleText(reader, event)!,
              }),
            ),
          ]
        : [];
    case 'cancelled':
      // What one server's organiser has written stays there.
      return cancellation(reader, state, (news.from ?? 'host') === event.outlet ? news.reason : undefined);
    case 'walkover':
      return walkover(reader, state, news.pairing);
    case 'ruling':
      return ruling(reader, state, news);
    case 'removal':
      return calling(
        entrants.filter(({ id, status }) => id === news.entrant && status === 'removed'),
        (called) => ({ content: reader.say('event-removal-news', { called, event: boldName(event) }) }),
      );
    case 'winners':
      return newWinners(reader, state, news.was);
  }
}

/** For the last board of an event's game. */
export function eventRemarks(
  reader: Reader,
  { game, notice, parentChannelId }: GameRecord,
  board: Pick<Board, 'event' | 'pairing'> | undefined,
): string[] {
  const { outcome, players } = game;
  if (!board || !parentChannelId) return [];
  const { event, pairing } = board;
  const isTooLate =
    event.terms.format === 'arena' && (pairing.endedAt ?? 0) > (event.endedAt ?? Number.POSITIVE_INFINITY);
  const absent =
    notice.kind === 'end' &&
    !pairing.ruler &&
    event.terms.format !== 'simul' &&
    outcome?.reason === 'no-show' &&
    outcome.winner &&
    players[opposite(outcome.winner)];
  return [
    absent &&
      reader.say('event-absentee-withdrawn', { absent: boldName(absent), naming: naming('event', event) }),
    pairing.ruler === 'organiser' &&
      reader.say('event-result-in-table', {
        result: resultText(reader, pairing.result!),
        ruler: rulerText(reader, event, pairing),
      }),
    pairing.isDecider &&
      pairing.result === '1/2-1/2' &&
      reader.say('event-wins-decider', { black: boldName(players.black) }),
    isTooLate && reader.say('event-after-the-arena'),
    reader.say('event-standings-are-in', { channel: channelLink(parentChannelId) }),
  ].filter((remark) => typeof remark === 'string');
}

/** Those with a game are called by its board, so only those with a bye are notified here. */
function roundMessages(reader: Reader, state: EventState, round: number): Message[] {
  const { event, entrants, pairings } = state;
  if (!isOpenFormat(event.terms.format)) return sidesRound(reader, state, round);
  const rows = listButtons(reader, event, 'standings', 'pairings');
  if (event.terms.format === 'arena')
    return [{ content: reader.say('event-arena-begun', { event: boldName(event) }), rows }];
  const boards = pairings.filter((one) => one.round === round && one.board !== undefined && one.leg === 1);
  const idle = new Set(boards.filter(({ bye }) => bye).map(({ white }) => white));
  const count = boards.length - idle.size;
  const head =
    count > 0
      ? reader.say('event-round-begun', {
          round: roundName(reader, event, round),
          event: boldName(event),
          count,
        })
      : reader.say('event-round-of-byes', { round: roundName(reader, event, round), event: boldName(event) });
  const fate = {
    swiss: reader.say(boards.at(-1)?.bye === 'half' ? 'event-bye-half' : 'event-bye-whole'),
    'round-robin': reader.say('event-resting-round'),
    knockout: reader.say('event-through-bye'),
  }[event.terms.format];
  return withIdle(
    { content: head, rows },
    entrants.filter(({ id, status }) => idle.has(id) && status === 'ready'),
    fate,
  );
}

/** Those who wait have no board to tell them. */
function threadWait(reader: Reader, { event, entrants, pairings }: EventState): Message[] {
  const seats = new Set(
    pairings.filter((one) => isUnfinished(one) && !one.gameId).flatMap(({ white, black }) => [white, black]),
  );
  const waiting = entrants.filter(({ id, userId }) => seats.has(id) && userId !== event.organiser.id);
  return announced({ content: lines(troubleText(reader, event), smallPrint(boldName(event))) }, [
    ...organiserOf(event),
    ...waiting,
  ]);
}

/** The winner has no board to call them. */
function walkover(reader: Reader, { event, entrants, pairings }: EventState, id: number): Message[] {
  const { result, round = 0, board = 0, white, black } = pairings.find((one) => one.id === id) ?? {};
  if (result !== '+-' && result !== '-+') return [];
  const [winner, absent] = (result === '+-' ? [white, black] : [black, white]).map(
    (seat) => entrants.find((one) => one.id === seat)!,
  );
  return calling([winner!], (called) => ({
    content: reader.say(
      absent!.status === 'removed' ? 'event-wins-forfeit-removed' : 'event-wins-forfeit-withdrawn',
      { called, event: boldName(event), round, board, absent: playerName(absent!) },
    ),
  }));
}

/** A ruling on the table alone has no board to announce it. */
function ruling(reader: Reader, state: EventState, news: News & { kind: 'ruling' }): Message[] {
  const { event, pairings } = state;
  const pairing = pairings.find(({ id }) => id === news.pairing);
  if (!pairing?.result) return [];
  const players = playersOf(state, pairing);
  const content = lines(
    news.ruler === 'arbiter'
      ? reader.say('event-arbiter-has-ruled', {
          pairing: pairingText(reader, { event, pairing, players }),
          result: resultText(reader, pairing.result),
        })
      : reader.say('event-organiser-has-ruled', {
          organiser: playerName(event.organiser),
          pairing: pairingText(reader, { event, pairing, players }),
          result: resultText(reader, pairing.result),
        }),
    pairing.gameId !== undefined &&
      pairing.ruler === 'organiser' &&
      tableOnlyText(reader, pairing, news.isOngoing ?? false),
  );
  return announced({ content }, [players.white, players.black]);
}

/** The last standings are edited, which tells nobody. */
function newWinners(reader: Reader, state: EventState, was: readonly number[]): Message[] {
  const all = standingsOf(state);
  const content = reader.say('event-new-winners', { winners: outcomeText(reader, { state, lines: all }) });
  const concerned = all.filter(({ entrant, rank }) => rank === 1 || was.includes(entrant.id));
  const rows = listButtons(reader, state.event, 'standings');
  return announced(
    { content, rows },
    concerned.map(({ entrant }) => entrant),
  );
}

function cancellation(
  reader: Reader,
  { event, entrants }: EventState,
  reason: string | undefined,
): Message[] {
  const { ending = 'by-organiser', terms, emptyRuns, round } = event;
  const isLast = ending === 'by-organiser' || emptyRuns + 1 >= MOST_EMPTY_RUNS;
  const content = sentences(
    reader.say('event-is-cancelled', { event: boldName(event), ending }),
    round > 0 && reader.say('event-games-under-way'),
    terms.repeat && isLast && reader.say('event-repeats-no-more'),
    reasonLine(reader, reason),
  );
  const waiting = entrants.filter(
    ({ status, userId }) => status === 'ready' && userId !== event.organiser.id,
  );
  const organiser = ending !== 'by-organiser' || event.facing ? organiserOf(event) : [];
  return announced({ content }, [...organiser, ...waiting]);
}

function toOrganiser({ organiser }: ClubEvent, content: string): Message {
  return isMember(seatOf(organiser))
    ? { content: `${mention(organiser.id)}, ${content}`, notify: [organiser.id] }
    : { content };
}
