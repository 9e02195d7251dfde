import { type ByColor, byColor, type Color, opposite } from '../../../chess/color.js';
import { drawClaim } from '../../../chess/ending.js';
import { storeMoves, storeStart } from '../../../chess/notation/stored-history.js';
import type { Notice } from '../../../game/action.js';
import { apply } from '../../../game/apply.js';
import { deadline, isRunning, pausedUntil, timeLeft } from '../../../game/clock.js';
import { canAbort, canGoBerserk, type Game, isComputersTurn, openOffer, turnOf } from '../../../game/game.js';
import { pliesToUndo } from '../../../game/offers.js';
import type { GameRecord } from '../../../service/game-record.js';
import { hasHints } from '../../computer/hints.js';
import type { ClockState, GameMessage, PageAction } from './protocol.js';

/** What a page shows of a game beside its record. */
export interface Circumstances {
  readonly presence: GameMessage['presence'];
  readonly isDiscordDown: boolean;
  readonly mayRematch: boolean;
  readonly rematchOfferedBy: Color | undefined;
  readonly notes: GameMessage['notes'];
}

/** For a spectator. It leaves out the conditional lines, and the version that they change. */
export function gameMessage(record: GameRecord, circumstances: Circumstances, now: number): GameMessage {
  const { game, positionVersion, noticeVersion } = record;
  const { history, outcome } = game;
  const { presence, rematchOfferedBy, notes } = circumstances;
  return {
    type: 'game',
    seen: positionVersion,
    startFen: storeStart(history.start),
    moves: storeMoves(history.moves),
    clock: clockState(record, circumstances, now),
    offers: [
      ...game.offers
        .filter(({ declined }) => !declined)
        .map(({ kind, by }) => ({ kind, by, ...(kind === 'takeback' && { plies: pliesToUndo(game, by) }) })),
      ...(rematchOfferedBy ? [{ kind: 'rematch' as const, by: rematchOfferedBy }] : []),
    ],
    actions: [],
    news: { id: noticeVersion, ...shownNotice(record.notice) },
    notes,
    outcome: outcome ?? null,
    presence,
  };
}

export function actionsOf(
  game: Game,
  side: Color,
  { mayRematch, rematchOfferedBy }: Circumstances,
): PageAction[] {
  if (game.outcome) {
    if (!mayRematch) return [];
    if (!rematchOfferedBy) return ['rematch'];
    return rematchOfferedBy === side ? ['cancel-rematch'] : ['rematch', 'accept-rematch', 'decline-rematch'];
  }
  // The rules are asked, at a time when no flag is down.
  const isAllowed = (type: 'draw' | 'takeback'): boolean =>
    apply(game, { type, by: game.players[side].id }, 0).ok;
  const offers = (['draw', 'takeback'] as const).flatMap((kind): PageAction[] => {
    if (openOffer(game, kind)?.by === opposite(side)) return [`accept-${kind}`, `decline-${kind}`];
    if (kind === 'draw' && drawClaim(game.history)) return ['claim-draw'];
    return isAllowed(kind) ? [kind] : [];
  });
  return [
    ...offers,
    canAbort(game) ? 'abort' : 'resign',
    ...(canGoBerserk(game, side) ? ['berserk' as const] : []),
    ...(hasHints(game) && side === turnOf(game) ? ['hint' as const] : []),
  ];
}

function clockState(
  { game }: GameRecord,
  { isDiscordDown, notes }: Circumstances,
  now: number,
): ClockState | null {
  const { outcome } = game;
  // A computer is charged only as it moves, but its thought is shown as anyone's is.
  const isInThought =
    isComputersTurn(game) &&
    isRunning(game.clock, turnOf(game)) &&
    !notes.some(({ code }) => code === 'computer-waits');
  const clock = isInThought ? { ...game.clock, isHeld: false } : game.clock;
  if (clock.control.kind === 'none') return null;
  const turn = turnOf(game);
  if (outcome) return { left: timesAtTheEnd(game), running: null, firstMoveIn: null, pause: null };
  const due = isDiscordDown ? undefined : deadline(clock, turn);
  const isTicking = clock.control.kind === 'days' || isRunning(clock, turn);
  const resumesAt = pausedUntil(clock);
  const away = resumesAt === undefined ? null : { awayFor: resumesAt - now };
  return {
    left: byColor((color) => timeLeft(clock, color, turn, now)),
    running: due !== undefined && isTicking ? turn : null,
    firstMoveIn: due !== undefined && !isTicking ? Math.max(0, due - now) : null,
    pause: away ?? (isDiscordDown ? 'discord-down' : null),
  };
}

/** Games of earlier releases were stored with the time of their last move, so a flag is not left to the record. */
function timesAtTheEnd(game: Game): ByColor<number> {
  const hasFlagged = (color: Color): boolean => game.outcome?.reason === 'timeout' && color === turnOf(game);
  return byColor((color) => (hasFlagged(color) ? 0 : game.clock.remaining[color]));
}

/** Spectators learn a moderator's name, and not their id. */
function shownNotice(notice: Notice): Notice {
  return 'moderator' in notice && notice.moderator
    ? { ...notice, moderator: { ...notice.moderator, id: '' } }
    : notice;
}
