import { byColor, opposite } from '../../../chess/color.js';
import { reasonLine } from '../../../discord/games/arbiters.js';
import { naming } from '../../../discord/games/resolver.js';
import { button, buttonRows } from '../../../discord/kit/components.js';
import {
  boldName,
  channelLink,
  lines,
  mention,
  playerName,
  relativeTime,
  smallPrint,
} from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { isMember, seatOf } from '../../../game/seat.js';
import type { GameRecord } from '../../../service/game-record.js';
import { chunks } from '../../../support/chunks.js';
import { resultText } from '../../../text/outcome.js';
import { capitalised, counted } from '../../../text/phrases.js';
import type { Board } from '../channel.js';
import { type ClubEvent, type Entrant, type EventState, isUnfinished } from '../event.js';
import { standingsOf } from '../formats/index.js';
import type { News } from '../news.js';
import { MOST_EMPTY_RUNS } from '../seasons.js';
import { ENTRY } from './ids.js';
import { pairingText, tableOnlyText } from './pairings.js';
import {
  ENDING_TEXTS,
  type EpochOf,
  roundName,
  rulerText,
  startOf,
  troubleText,
  winnersText,
} from './phrases.js';
import { listButtons } from './standings.js';

/** As many mentions as fit in a message beside its text. */
const MENTIONS_A_MESSAGE = 60;

/** None, if the news is no longer true. */
export function bulletinMessages(state: EventState, news: News, epochOf: EpochOf): Message[] {
  const { event, entrants } = state;
  switch (news.kind) {
    case 'check-in': {
      if (event.phase !== 'check-in') return [];
      const start = relativeTime(startOf(event, epochOf) ?? 0);
      return calling(
        entrants.filter(({ status }) => status === 'entered'),
        (mentions) => ({
          content: lines(
            `Check in for ${boldName(event)}, which begins ${start}. Only those who do are paired.`,
            mentions,
            smallPrint(`Press the button, or send \`/event join ${naming('event', event)}\`.`),
          ),
          rows: buttonRows([
            button('Check in', ENTRY.make({ event: event.id, step: 'join' }), 'yes'),
            button('Withdraw', ENTRY.make({ event: event.id, step: 'withdraw' })),
          ]),
        }),
      );
    }
    case 'round':
      return event.phase === 'running' ? roundMessages(state, news.round) : [];
    case 'trouble':
      if (event.trouble === 'thread-wait') return threadWait(state);
      return event.trouble ? [toOrganiser(event, `${boldName(event)} needs you. ${troubleText(event)}`)] : [];
    case 'cancelled':
      return cancellation(state, news.reason);
    case 'walkover':
      return walkover(state, news.pairing);
    case 'ruling':
      return ruling(state, news);
    case 'removal':
      return calling(
        entrants.filter(({ id, status }) => id === news.entrant && status === 'removed'),
        (called) => ({
          content: `${called} has been removed from ${boldName(event)}, and has no place in it. An arbiter can undo that.`,
        }),
      );
    case 'winners':
      return newWinners(state, news.was);
  }
}

/** For the last board of an event's game. */
export function eventRemarks(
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
    outcome?.reason === 'no-show' &&
    outcome.winner &&
    players[opposite(outcome.winner)];
  return [
    absent &&
      `${boldName(absent)} is withdrawn from the event, and any later bye lapses. \`/event join ${naming('event', event)}\` returns, if it is not too late.`,
    pairing.ruler === 'organiser' &&
      `In the event's table it is ${resultText(pairing.result!)}${rulerText(event, pairing)}.`,
    pairing.isDecider &&
      pairing.result === '1/2-1/2' &&
      `${boldName(players.black)} wins the match by this draw.`,
    isTooLate && 'The arena was over before this game, so it scores nothing there.',
    `The standings are in ${channelLink(parentChannelId)}.`,
  ].filter((remark) => typeof remark === 'string');
}

/** Those with a game are called by its board, so only those with a bye are notified here. */
function roundMessages({ event, entrants, pairings }: EventState, round: number): Message[] {
  const rows = listButtons(event, 'standings', 'pairings');
  if (event.terms.format === 'arena')
    return [
      {
        content: `${boldName(event)} has begun. Each game has a thread, where I call its players. Join or withdraw at any time.`,
        rows,
      },
    ];
  const boards = pairings.filter((one) => one.round === round && one.board !== undefined && one.leg === 1);
  const idle = new Set(boards.filter(({ bye }) => bye).map(({ white }) => white));
  const count = boards.length - idle.size;
  const summary =
    count > 0
      ? `${counted(count, 'board')}. Each board has its own thread`
      : 'with so many byes, no game can be paired';
  const head = `${capitalised(roundName(event, round))} in ${boldName(event)}: ${summary}.`;
  const fate = {
    swiss: `A bye, for ${boards.at(-1)?.bye === 'half' ? 'half a point' : '1 point'}`,
    'round-robin': 'Resting this round',
    knockout: 'Through with a bye',
  }[event.terms.format];
  const called = calling(
    entrants.filter(({ id, status }) => idle.has(id) && status === 'ready'),
    (mentions, isFirst) =>
      isFirst ? { content: lines(head, `${fate}: ${mentions}`), rows } : { content: `${fate}: ${mentions}` },
  );
  return called.length > 0 ? called : [{ content: head, rows }];
}

/** Those who wait have no board to tell them. */
function threadWait({ event, entrants, pairings }: EventState): Message[] {
  const seats = new Set(
    pairings.filter((one) => isUnfinished(one) && !one.gameId).flatMap(({ white, black }) => [white, black]),
  );
  const waiting = entrants.filter(({ id, userId }) => seats.has(id) && userId !== event.organiser.id);
  const organiser = isMember(seatOf(event.organiser)) ? [{ userId: event.organiser.id }] : [];
  return announced({ content: lines(troubleText(event), smallPrint(boldName(event))) }, [
    ...organiser,
    ...waiting,
  ]);
}

/** The winner has no board to call them. */
function walkover({ event, entrants, pairings }: EventState, id: number): Message[] {
  const { result, round, board, white, black } = pairings.find((one) => one.id === id) ?? {};
  if (result !== '+-' && result !== '-+') return [];
  const [winner, absent] = (result === '+-' ? [white, black] : [black, white]).map(
    (seat) => entrants.find((one) => one.id === seat)!,
  );
  return calling([winner!], (called) => ({
    content: `${called} wins by forfeit in ${boldName(event)}, round ${round}, board ${board}: ${playerName(absent!)} ${absent!.status === 'removed' ? 'has been removed' : 'has withdrawn'}.`,
  }));
}

/** A ruling on the table alone has no board to announce it. */
function ruling({ event, entrants, pairings }: EventState, news: News & { kind: 'ruling' }): Message[] {
  const pairing = pairings.find(({ id }) => id === news.pairing);
  if (!pairing?.result) return [];
  const players = byColor((color) => entrants.find(({ id }) => id === pairing[color])!);
  const by = news.ruler === 'arbiter' ? 'An arbiter' : `The organiser, ${playerName(event.organiser)},`;
  const content = lines(
    `${by} has ruled: ${pairingText({ event, pairing, players })} counts as ${resultText(pairing.result)}.`,
    pairing.gameId !== undefined &&
      pairing.ruler === 'organiser' &&
      tableOnlyText(pairing, news.isLive ?? false),
  );
  return announced({ content }, [players.white, players.black]);
}

/** The last standings are edited, which tells nobody. */
function newWinners(state: EventState, was: readonly number[]): Message[] {
  const all = standingsOf(state);
  const content = `After a ruling, the result has changed: ${winnersText(state.event, all)}`;
  const concerned = all.filter(({ entrant, rank }) => rank === 1 || was.includes(entrant.id));
  const rows = listButtons(state.event, 'standings');
  return announced(
    { content, rows },
    concerned.map(({ entrant }) => entrant),
  );
}

function cancellation({ event, entrants }: EventState, reason: string | undefined): Message[] {
  const { ending = 'by-organiser', terms, emptyRuns, round } = event;
  const isLast = ending === 'by-organiser' || emptyRuns + 1 >= MOST_EMPTY_RUNS;
  const content = [
    `${boldName(event)} is cancelled, as ${ENDING_TEXTS[ending]}.`,
    round > 0 && 'Games under way go on, and no more are paired.',
    terms.repeat && isLast && 'It does not repeat any more.',
    reasonLine(reason),
  ]
    .filter(Boolean)
    .join(' ');
  const waiting = entrants.filter(
    ({ status, userId }) => status === 'ready' && userId !== event.organiser.id,
  );
  const organiser =
    ending === 'too-few' && isMember(seatOf(event.organiser)) ? [{ userId: event.organiser.id }] : [];
  return announced({ content }, [...organiser, ...waiting]);
}

/** It is posted though there is nobody to notify. */
function announced(message: Message, people: readonly Pick<Entrant, 'userId'>[]): Message[] {
  const called = calling(people, (mentions) => ({ ...message, content: lines(message.content, mentions) }));
  return called.length > 0 ? called : [message];
}

function toOrganiser({ organiser }: ClubEvent, content: string): Message {
  return isMember(seatOf(organiser))
    ? { content: `${mention(organiser.id)}, ${content}`, notify: [organiser.id] }
    : { content };
}

/** As many messages as it takes to notify them all. */
function calling(
  people: readonly Pick<Entrant, 'userId'>[],
  make: (mentions: string, isFirst: boolean) => Message,
): Message[] {
  return chunks(
    people.flatMap(({ userId }) => userId ?? []),
    MENTIONS_A_MESSAGE,
  ).map((notify, index) => ({
    ...make(notify.map(mention).join(' '), index === 0),
    notify,
  }));
}
