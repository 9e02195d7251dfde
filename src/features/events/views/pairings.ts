import { boldName, channelLink, lines, playerName, smallPrint } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { paged, pagingRows } from '../../../discord/kit/paging.js';
import { resultText } from '../../../text/outcome.js';
import { capitalised } from '../../../text/phrases.js';
import type { BoardResult } from '../../../tournament/board-result.js';
import { pointsOf } from '../../../tournament/tournament.js';
import type { Board } from '../channel.js';
import { type ClubEvent, type EventState, isUnfinished, type Pairing } from '../event.js';
import { EVENT_PAGE } from './ids.js';
import { byeText, roundName, rulerText, troubleText } from './phrases.js';

/** The line in the channel from which a board's thread hangs. It has no text of a member's, which AutoMod could block. */
export function anchorMessage({ id }: ClubEvent, board: number): Message {
  return { content: `Board ${board} of event ${id}: its games are played in this thread.` };
}

export function pairingText({ event, pairing, players }: Board): string {
  const round = event.terms.format === 'arena' ? '' : `round ${pairing.round} of `;
  return `${playerName(players.white)} v ${playerName(players.black)}, in ${round}${boldName(event)},`;
}

/** `what` is from `pairingText`. */
export function ruledText(what: string, result: BoardResult): string {
  return `${what} is now ${resultText(result)}. The standings follow, and rounds that are paired stay as they are.`;
}

export function tableOnlyText({ gameId }: Pairing, isLive: boolean): string {
  return isLive
    ? `That is for the event's table only: game ${gameId} goes on, and its players or an arbiter can end it.`
    : `That is for the event's table only: game ${gameId} and its ratings stand, unless an arbiter changes them.`;
}

export function threadName({ name }: ClubEvent, board: number): string {
  return `Board ${board} · ${name}`;
}

/** A round's boards, or an arena's games from the newest, with the member's own above them. */
export function pairingsPage(
  { event, entrants, pairings }: EventState,
  asked: { memberId: string; round: number; page: number },
): Message {
  const isArena = event.terms.format === 'arena';
  const round = asked.round || event.round;
  if (event.round === 0) return { content: `Nobody has been paired in ${boldName(event)} yet.` };
  if (!isArena && round > event.round)
    return { content: `${boldName(event)} has been paired only up to round ${event.round}.` };

  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const listed = isArena
    ? pairings.toReversed()
    : pairings
        .filter((one) => one.round === round && byId.get(one.white)?.isInField)
        .sort((a, b) => (a.board ?? 1e6) - (b.board ?? 1e6));
  const lineOf = (pairing: Pairing): string => {
    const { white, black, bye, gameId, result, threadId } = pairing;
    if (bye) return `${playerName(byId.get(white)!)} ${byeText(event, pointsOf({ kind: 'bye', bye }))}`;
    const state = result
      ? `${resultText(result)}${rulerText(event, pairing)}`
      : threadId
        ? `in ${channelLink(threadId)}`
        : 'not begun';
    const names = `${playerName(byId.get(white)!)} v ${playerName(byId.get(black!)!)}`;
    return [isArena ? names : `${boardName(pairing)}: ${names}`, state, gameId && `game ${gameId}`]
      .filter(Boolean)
      .join(' · ');
  };
  const { items, page, pages } = paged(listed, asked.page);
  const own = listed.filter(({ white, black }) =>
    [white, black].some((id) => byId.get(id ?? 0)?.userId === asked.memberId),
  );
  const ownLatest = own.find(isUnfinished) ?? own.at(isArena ? 0 : -1);
  return {
    content: lines(
      isArena
        ? `Games of ${boldName(event)}, newest first`
        : `${capitalised(roundName(event, round))} in ${boldName(event)}`,
      troubleText(event),
      pages > 1 && ownLatest && `Yours: ${lineOf(ownLatest)}`,
      ...items.map((pairing) => `- ${lineOf(pairing)}`),
      smallPrint(`White is named first.${pages > 1 ? ` Page ${page} of ${pages}` : ''}`),
    ),
    rows: pagingRows(page, pages, (other) =>
      EVENT_PAGE.make({ event: event.id, list: 'pairings', round, page: other }),
    ),
  };
}

function boardName({ board, leg, isDecider }: Pairing): string {
  return `Board ${board}${isDecider ? ', decider' : leg > 1 ? `, game ${leg} of the match` : ''}`;
}
