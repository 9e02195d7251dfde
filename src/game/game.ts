import { type ByColor, byColor, COLORS, type Color, opposite } from '../chess/color.js';
import { History } from '../chess/history.js';
import type { Position } from '../chess/position.js';
import type { Variant } from '../chess/variant.js';
import {
  type Clock,
  deadline,
  newClock,
  type Odds,
  pausedUntil,
  reminderTime,
  TRANSIT_ALLOWANCE,
} from './clock.js';
import { type Lines, NO_LINES } from './conditional-lines.js';
import { type Outcome, wasPlayed } from './outcome.js';
import { type Player, type Seat, seatOf } from './seat.js';
import type { TimeControl } from './time-control.js';

export type OfferKind = 'draw' | 'takeback';

export interface Offer {
  readonly kind: OfferKind;
  readonly by: Color;
  /** A declined offer is kept until the next move, so that it cannot be repeated as a nuisance. */
  readonly declined: boolean;
}

/** Where a game stands in an event. */
export interface EventTag extends Odds {
  readonly name: string;
  /** As PGN has it, such as `3`, or `3.2` for a match's second game. An arena has none. */
  readonly round?: string | undefined;
  readonly board?: number | undefined;
  /** The last game of a level match, which Black wins by drawing. */
  readonly isDecider?: boolean | undefined;
  /** A player's absence does not pause it. */
  readonly forbidsAway?: boolean | undefined;
  /** The name of the team that each side plays for. */
  readonly teams?: ByColor<string> | undefined;
}

/** One game, as immutable state. `apply` is the only thing that changes it. */
export interface Game {
  readonly variant: Variant;
  readonly players: ByColor<Seat>;
  /** It cannot be aborted, and has no takebacks: who does not turn up, or leaves early, loses. */
  readonly isMandatory: boolean;
  readonly event?: EventTag | undefined;
  readonly history: History;
  readonly clock: Clock;
  readonly offers: readonly Offer[];
  readonly lines: Lines;
  readonly outcome: Outcome | undefined;
}

export interface GameTerms {
  readonly variant: Variant;
  readonly start: Position;
  readonly players: ByColor<Player>;
  readonly timeControl: TimeControl;
  readonly isMandatory?: boolean;
  readonly event?: Omit<EventTag, 'extraTime'>;
  readonly isArena?: boolean;
  /** Only with an `event`, in whose tag it is kept. */
  readonly extraTime?: Odds['extraTime'];
}

export function newGame(
  { variant, start, players, timeControl, isMandatory = false, event: tag, isArena, extraTime }: GameTerms,
  now: number,
): Game {
  if (extraTime && !tag) throw new Error("Only an event's game can have extra time");
  const event = tag && extraTime ? { ...tag, extraTime } : tag;
  return {
    variant,
    players: byColor((color) => seatOf(players[color])),
    isMandatory,
    event,
    history: History.from(start),
    clock: newClock(timeControl, now, isArena, event),
    offers: [],
    lines: NO_LINES,
    outcome: undefined,
  };
}

export function turnOf(game: Game): Color {
  return game.history.position.turn;
}

export function colorOf(game: Game, playerId: string): Color | undefined {
  return COLORS.find((color) => game.players[color].id === playerId);
}

export function isSimulHost({ players, clock }: Pick<Game, 'players' | 'clock'>, playerId: string): boolean {
  return clock.simulHost !== undefined && players[clock.simulHost].id === playerId;
}

export function teamSides({ players }: Pick<Game, 'players'>): Color[] {
  return COLORS.filter((color) => players[color].kind === 'team');
}

export function hasTeam(game: Pick<Game, 'players'>): boolean {
  return teamSides(game).length > 0;
}

export function isAgainstComputer({ players }: Pick<Game, 'players'>): boolean {
  return COLORS.some((color) => players[color].kind === 'computer');
}

export function bothHaveMoved(game: Game): boolean {
  return wasPlayed(game.history.length);
}

export function canAbort(game: Game): boolean {
  return !game.isMandatory && !bothHaveMoved(game);
}

/** In an arena, until the side's own first move. */
export function canGoBerserk({ clock, history, outcome }: Game, color: Color): boolean {
  const hasMoved = history.length > (history.start.turn === color ? 0 : 1);
  return clock.berserk?.includes(color) === false && !hasMoved && !outcome;
}

export function openOffer(game: Game, kind: OfferKind): Offer | undefined {
  return game.offers.find((offer) => offer.kind === kind && !offer.declined);
}

/** When the game next needs a `tick`: for a reminder, a flag, an abort or the end of a pause. */
export function dueAt(game: Game): number | undefined {
  if (game.outcome) return undefined;
  const due = deadline(game.clock, turnOf(game));
  return (
    pausedUntil(game.clock) ??
    reminderTime(game.clock, turnOf(game)) ??
    (due === undefined ? undefined : due + TRANSIT_ALLOWANCE)
  );
}

export function isComputersTurn(game: Game): boolean {
  return game.players[turnOf(game)].kind === 'computer';
}

/**
 * Whether showing the position will start its clock. A computer's stays held, and its move says how long it took, so
 * no delay of the bot's can cost it time or the game.
 */
export function isClockWaiting(game: Game): boolean {
  return game.clock.isHeld && !game.outcome && !isComputersTurn(game);
}

/** Who has to act next. That is the side to move, except that a computer answers a draw offer out of turn. */
export function awaitedPlayer(game: Game): Seat | undefined {
  if (game.outcome) return undefined;
  const offer = openOffer(game, 'draw');
  const asked = offer && game.players[opposite(offer.by)];
  return asked?.kind === 'computer' ? asked : game.players[turnOf(game)];
}
