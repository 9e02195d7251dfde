import {
  boldName,
  channelLink,
  lines,
  localTime,
  playerName,
  smallPrint,
} from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import { paged, pagingRows } from '../../../../discord/kit/paging.js';
import { resultText } from '../../../../text/outcome.js';
import { dotted, sentences } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import type { BoardResult } from '../../../../tournament/board-result.js';
import { pointsOf } from '../../../../tournament/tournament.js';
import { recordOf } from '../../arrangement.js';
import type { Board } from '../../channel.js';
import { type ClubEvent, type EventState, hasTeams, isUnfinished, type Pairing } from '../../event.js';
import { hasEmptySeat } from '../../reserves.js';
import { fixturesOf, placeOfBoard } from '../../teams.js';
import { roundName } from '../../text.js';
import { EVENT_PAGE } from './ids.js';
import { byeText, rulerText, troubleText } from './phrases.js';
import { fixtureText } from './scores.js';

/** The line in the channel from which a board's thread hangs. It has no text of a member's, which AutoMod could block. */
export function anchorMessage(reader: Reader, event: ClubEvent, board: number): Message {
  return {
    content: reader.say('event-thread-anchor', { board: boardLabel(reader, event, board), id: event.id }),
  };
}

function boardLabel(reader: Reader, { terms }: ClubEvent, board: number): string {
  return reader.say(
    terms.format === 'league' ? 'team-board-label' : 'event-board-label',
    placeOfBoard(terms, board),
  );
}

export function pairingText(reader: Reader, { event, pairing, players }: Board): string {
  return event.terms.format === 'arena'
    ? reader.say('event-pairing-in-arena', {
        white: playerName(players.white),
        black: playerName(players.black),
        event: boldName(event),
      })
    : reader.say('event-pairing-in-round', {
        white: playerName(players.white),
        black: playerName(players.black),
        round: pairing.round,
        event: boldName(event),
      });
}

/** `what` is from `pairingText`. */
export function ruledText(reader: Reader, what: string, result: BoardResult): string {
  return reader.say('event-result-is-now', { pairing: what, result: resultText(reader, result) });
}

export function tableOnlyText(reader: Reader, { gameId }: Pairing, isOngoing: boolean): string {
  return reader.say(isOngoing ? 'event-table-only-ongoing' : 'event-table-only-finished', {
    gameId: gameId!,
  });
}

export function threadName(reader: Reader, event: ClubEvent, board: number): string {
  return reader.say('event-thread-name', { board: boardLabel(reader, event, board), name: event.name });
}

/** A round's boards, or an arena's games from the newest, with the member's own above them. */
export function pairingsPage(
  reader: Reader,
  state: EventState,
  asked: { memberId: string; round: number; page: number },
): Message {
  const { event, entrants, pairings } = state;
  const isArena = event.terms.format === 'arena';
  const round = asked.round || event.round;
  if (event.round === 0)
    return { content: reader.say('event-nobody-paired-yet', { event: boldName(event) }) };
  if (!isArena && round > event.round)
    return { content: reader.say('event-paired-only-up-to', { event: boldName(event), round: event.round }) };

  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const listed = isArena
    ? pairings.toReversed()
    : pairings
        .filter((one) => one.round === round && byId.get(one.white)?.isInField)
        .sort((a, b) => (a.board ?? 1e6) - (b.board ?? 1e6));
  const lineOf = (pairing: Pairing): string => {
    const { white, black, bye, gameId, result } = pairing;
    const threadId = pairing.threads[event.outlet];
    if (bye)
      return `${playerName(byId.get(white)!)} ${byeText(reader, event, pointsOf({ kind: 'bye', bye }))}`;
    const stage = result
      ? `${resultText(reader, result)}${rulerText(reader, event, pairing)}`
      : threadId
        ? reader.say('event-pairing-in-thread', { channel: channelLink(threadId) })
        : reader.say('event-not-begun');
    const names = reader.say('chess-versus', {
      white: playerName(byId.get(white)!),
      black: playerName(byId.get(black!)!),
    });
    return dotted(
      isArena ? names : `${boardName(reader, event, pairing)}: ${names}`,
      pairing.isHeld && waitText(reader, state, pairing),
      stage,
      gameId && reader.say('event-pairing-game', { gameId }),
    );
  };
  const { items, page, pages } = paged(listed, asked.page);
  const own = listed.filter(({ white, black }) =>
    [white, black].some((id) => byId.get(id ?? 0)?.userId === asked.memberId),
  );
  const fixtures = hasTeams(event.terms) ? fixturesOf(state) : [];
  const ownLatest = own.find(isUnfinished) ?? own.at(isArena ? 0 : -1);
  return {
    content: lines(
      isArena
        ? reader.say('event-arena-games-heading', { event: boldName(event) })
        : reader.say('event-round-heading', {
            round: roundName(reader, event, round),
            event: boldName(event),
          }),
      troubleText(reader, event),
      pages > 1 && ownLatest && reader.say('event-your-pairing', { line: lineOf(ownLatest) }),
      ...items.flatMap((pairing, index) => {
        const fixture = fixtures.find(({ boards }) => boards.includes(pairing));
        const isFirst = fixture && !fixture.boards.includes(items[index - 1]!);
        return [isFirst && fixtureText(reader, fixture), `- ${lineOf(pairing)}`];
      }),
      smallPrint(
        sentences(
          reader.say('event-white-named-first'),
          pages > 1 && reader.say('chat-page', { page, pages }),
        ),
      ),
    ),
    rows: pagingRows(reader, page, pages, (other) =>
      EVENT_PAGE.make({ event: event.id, list: 'pairings', round, page: other }),
    ),
  };
}

function waitText(reader: Reader, state: EventState, pairing: Pairing): string | undefined {
  if (hasEmptySeat(state, pairing)) return reader.say('team-waits-for-reserve');
  const agreed = recordOf(pairing, state.efforts).agreement;
  return agreed ? localTime(agreed.time) : pairing.calledAt ? reader.say('agree-no-time-yet') : undefined;
}

function boardName(reader: Reader, { terms }: ClubEvent, { board, leg, isDecider }: Pairing): string {
  return reader.say('event-board', {
    board: placeOfBoard(terms, board!).board,
    isDecider,
    isLaterGame: leg > 1,
    leg,
  });
}
