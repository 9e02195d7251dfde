import type { ByColor, Color } from '../../chess/color.js';
import { byColor, opposite } from '../../chess/color.js';
import { drawClaim } from '../../chess/ending.js';
import { storeMoves, storeStart } from '../../chess/notation/stored-history.js';
import { apply } from '../../game/apply.js';
import { deadline, isRunning, pausedUntil, timeLeft } from '../../game/clock.js';
import type { Game } from '../../game/game.js';
import { canAbort, canGoBerserk, openOffer, turnOf } from '../../game/game.js';
import { pliesToUndo } from '../../game/offers.js';
import type { GameRecord } from '../../service/game-record.js';
import { english } from '../../text/english.js';
import { outcomeText, scoreText } from '../../text/outcome.js';
import type { ClockView, GameView, PageAction } from '../protocol.js';

/** What a page shows of a game beside its record. */
export interface Circumstances {
  readonly presence: GameView['presence'];
  readonly isDiscordDown: boolean;
  readonly mayRematch: boolean;
  readonly rematchOfferedBy: Color | undefined;
  readonly notes: GameView['notes'];
}

/** For a spectator. It leaves out the conditional lines, and the version that they change. */
export function gameView(record: GameRecord, circumstances: Circumstances, now: number): GameView {
  const { game, positionVersion, noticeVersion } = record;
  const { history, outcome, players } = game;
  const { presence, isDiscordDown, rematchOfferedBy, notes } = circumstances;
  const news = newsText(record);
  return {
    type: 'game',
    seen: positionVersion,
    startFen: storeStart(history.start),
    moves: storeMoves(history.moves),
    clock: clockView(record, isDiscordDown, now),
    offers: [
      ...game.offers
        .filter(({ declined }) => !declined)
        .map(({ kind, by }) => ({ kind, by, ...(kind === 'takeback' && { plies: pliesToUndo(game, by) }) })),
      ...(rematchOfferedBy ? [{ kind: 'rematch' as const, by: rematchOfferedBy }] : []),
    ],
    actions: [],
    news: news ? { id: noticeVersion, text: news } : null,
    notes,
    outcome: outcome
      ? {
          score: scoreText(english, outcome),
          text: outcomeText(english, outcome, (color) => players[color].name).replace(
            `${scoreText(english, outcome)} · `,
            '',
          ),
          winner: outcome.winner ?? null,
        }
      : null,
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
  ];
}

function clockView({ game }: GameRecord, isDiscordDown: boolean, now: number): ClockView | null {
  const { clock, outcome } = game;
  if (clock.control.kind === 'none') return null;
  const turn = turnOf(game);
  if (outcome) return { left: timesAtTheEnd(game), running: null, firstMoveIn: null, pause: null };
  const due = isDiscordDown ? undefined : deadline(clock, turn);
  const isTicking = clock.control.kind === 'days' || isRunning(clock);
  const resumesAt = pausedUntil(clock);
  const away =
    resumesAt === undefined ? null : `Paused for ${english.duration(resumesAt - now)}: a player is away.`;
  return {
    left: byColor((color) => timeLeft(clock, color, turn, now)),
    running: due !== undefined && isTicking ? turn : null,
    firstMoveIn: due !== undefined && !isTicking ? Math.max(0, due - now) : null,
    pause: away ?? (isDiscordDown ? 'The clocks stand while Discord cannot be reached.' : null),
  };
}

/** Games of earlier releases were stored with the time of their last move, so a flag is not left to the record. */
function timesAtTheEnd(game: Game): ByColor<number> {
  const hasFlagged = (color: Color): boolean => game.outcome?.reason === 'timeout' && color === turnOf(game);
  return byColor((color) => (hasFlagged(color) ? 0 : game.clock.remaining[color]));
}

function newsText({ game, notice }: GameRecord): string | undefined {
  const name = (color: Color): string => game.players[color].name;
  switch (notice.kind) {
    case 'move':
      return notice.conditional
        ? `${name(notice.by)} had stored that reply as a conditional move.`
        : undefined;
    case 'declined':
      return `${name(notice.by)} declined the ${notice.offer}.`;
    case 'taken-back':
      return `The last move by ${name(notice.by)} was taken back.`;
    case 'berserk':
      return `${name(notice.by)} goes berserk.`;
    case 'gave':
      return `${name(notice.by)} gave ${name(opposite(notice.by))} ${english.duration(notice.extra)} more.`;
    case 'extended':
      return `${notice.moderator.name} gave each side ${english.duration(notice.extra)} more.`;
    case 'corrected':
      return `${notice.moderator.name} changed this game's result.`;
    case 'away':
    case 'back':
      return `${name(notice.by)} is ${notice.kind}.`;
    case 'resumed':
      return 'The bot was away for a while. That time has been given back.';
    case 'restored':
      return 'The bot was restored from a backup, and the game is back at this position.';
    case 'displaced':
    case 'revived':
      return "The game's thread was deleted or locked, and it goes on in a new one.";
    case 'unpaused':
      return 'The pause is over.';
    case 'end':
      if (notice.moderator) return `${notice.moderator.name} ended this game.`;
      return notice.by && game.outcome?.reason === 'aborted'
        ? `${name(notice.by)} called it off.`
        : undefined;
    case 'start':
    case 'offer':
    case 'reminder':
      return undefined;
  }
}
