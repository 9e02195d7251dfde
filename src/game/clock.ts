import { type ByColor, byColor, COLORS, type Color } from '../chess/color.js';
import { DAY, MINUTE, SECOND } from '../support/time.js';
import type { TimeControl } from './time-control.js';

/** When each side is back from an absence. While either is away, both clocks stand. */
export type AwayUntil = ByColor<number | undefined>;

export const NOBODY_AWAY: AwayUntil = { white: undefined, black: undefined };

/** How the sides' clocks differ for the whole game. */
export interface Odds {
  /** What a side starts with on top of a clock of minutes. */
  readonly extraTime?: Partial<ByColor<number>> | undefined;
  /** The side that plays many boards at once. It has no countdown for its first move, which runs on its own clock. */
  readonly simulHost?: Color | undefined;
}

/** All times are in milliseconds. The clock never reads the time itself. */
export interface Clock extends Odds {
  readonly control: TimeControl;
  /** What each side had left when the present turn began. */
  readonly remaining: ByColor<number>;
  readonly turnStartedAt: number;
  /** A turn's time stands still until its player could see the position. */
  readonly isHeld: boolean;
  /** What the mover had left after each ply. */
  readonly afterPly: readonly number[];
  readonly reminded: boolean;
  readonly away: AwayUntil;
  /** Only in an arena: the sides that have given up time for an extra point. */
  readonly berserk?: readonly Color[] | undefined;
}

const FIRST_MOVE_ALLOWANCE = 5 * MINUTE;
/** Waiting costs the opponent games there. */
const ARENA_FIRST_MOVE_ALLOWANCE = 2 * MINUTE;

/** How long a move that was sent in time may take to arrive: Discord's own limit for an interaction. */
export const TRANSIT_ALLOWANCE = 3 * SECOND;

export function newClock(control: TimeControl, now: number, isArena = false, odds?: Odds): Clock {
  const terms = { control, ...oddsIn(odds) };
  return {
    ...terms,
    ...(isArena && { berserk: [] }),
    remaining: byColor((color) => startingTime(terms, color)),
    afterPly: [],
    away: NOBODY_AWAY,
    ...newTurn(control, now),
  };
}

/** The odds alone, from anything that has them. */
export function oddsIn({ extraTime, simulHost }: Odds = {}): Odds {
  return { ...(extraTime && { extraTime }), ...(simulHost && { simulHost }) };
}

export function startingTime(
  { control, extraTime }: Pick<Clock, 'control' | 'extraTime'>,
  color: Color,
): number {
  return allowance(control) + (control.kind === 'minutes' ? (extraTime?.[color] ?? 0) : 0);
}

/** The player to move could see the position from now on. A second showing changes nothing. */
export function release(clock: Clock, now: number): Clock {
  return clock.isHeld ? { ...clock, isHeld: false, turnStartedAt: now } : clock;
}

/** The time used so far is charged, and the rest waits until its player could see the position again. */
export function hold(clock: Clock, turn: Color, now: number): Clock {
  const remaining = { ...clock.remaining, [turn]: timeLeft(clock, turn, turn, now) };
  return { ...clock, remaining, turnStartedAt: now, isHeld: true };
}

export function pausedUntil({ away: { white, black } }: Clock): number | undefined {
  return white === undefined || black === undefined ? (white ?? black) : Math.max(white, black);
}

/**
 * The time used so far is charged. After a pause, the rest runs once the player has been shown the position again. It is
 * a day at least, as they may be asleep, unless they have just ended the pause themselves.
 */
export function setAway(clock: Clock, turn: Color, away: AwayUntil, now: number): Clock {
  const isOver = pausedUntil({ ...clock, away }) === undefined;
  const isBackEarly = (clock.away[turn] ?? now) > now;
  const left = Math.max(timeLeft(clock, turn, turn, now), isOver && !isBackEarly ? DAY : 0);
  const reminded = clock.reminded && left <= lastStretch(clock.control);
  const remaining = { ...clock.remaining, [turn]: left };
  return { ...clock, ...newTurn(clock.control, now), reminded, remaining, away };
}

/** The clock as it will be when it next runs: now, or when a pause has run its course. */
export function whenRunning(clock: Clock, turn: Color, now: number): Clock {
  const resumesAt = pausedUntil(clock);
  if (resumesAt === undefined) return release(clock, now);
  return release(setAway(clock, turn, NOBODY_AWAY, resumesAt), resumesAt);
}

/** Whether this turn is on its player's clock. Clocks start once both sides have moved, but a simul host's at once. */
export function isRunning(clock: Clock, turn: Color): boolean {
  return clock.afterPly.length >= 2 || clock.simulHost === turn;
}

/** When the side to move loses on time or, before the clocks start, when the game is aborted. */
export function deadline(clock: Clock, turn: Color): number | undefined {
  const { control, remaining, turnStartedAt } = clock;
  if (control.kind === 'none' || isStanding(clock)) return undefined;
  if (control.kind === 'days' || isRunning(clock, turn)) return turnStartedAt + remaining[turn];
  const extension = remaining[turn] - startingTime(clock, turn) + berserkCost(clock, turn);
  return turnStartedAt + (clock.berserk ? ARENA_FIRST_MOVE_ALLOWANCE : FIRST_MOVE_ALLOWANCE) + extension;
}

/** In a days game, when a fifth of the time is left, unless this turn's reminder has been given. */
export function reminderTime(clock: Clock, turn: Color): number | undefined {
  if (clock.control.kind !== 'days' || clock.reminded || isStanding(clock)) return undefined;
  return clock.turnStartedAt + clock.remaining[turn] - lastStretch(clock.control);
}

export function timeLeft(clock: Clock, color: Color, turn: Color, now: number): number {
  const isTicking =
    color === turn && !isStanding(clock) && (clock.control.kind === 'days' || isRunning(clock, turn));
  return Math.max(0, clock.remaining[color] - (isTicking ? Math.max(0, now - clock.turnStartedAt) : 0));
}

/** Takes off time that the clock has not measured. */
export function charge(clock: Clock, color: Color, time: number): Clock {
  return { ...clock, remaining: { ...clock.remaining, [color]: Math.max(0, clock.remaining[color] - time) } };
}

/** The mover ends their turn. */
export function press(clock: Clock, mover: Color, now: number): Clock {
  const { control } = clock;
  const increment = isRunning(clock, mover) && !clock.berserk?.includes(mover) ? incrementOf(control) : 0;
  const left =
    control.kind === 'minutes' ? timeLeft(clock, mover, mover, now) + increment : allowance(control);
  return {
    ...clock,
    remaining: { ...clock.remaining, [mover]: left },
    afterPly: [...clock.afterPly, left],
    ...newTurn(control, now),
  };
}

/** Sets both clocks back to where they stood after `plies` moves, when it was `turn`'s move. */
export function rewind(clock: Clock, plies: number, turn: Color, now: number): Clock {
  const { control } = clock;
  const afterPly = clock.afterPly.slice(0, plies);
  const remaining = byColor((color) => {
    const then = afterPly.at(color === turn ? -2 : -1) ?? startingTime(clock, color);
    // More time now than then can only be an extension or a gift, which stays.
    return Math.max(then, clock.remaining[color] - incrementOf(control));
  });
  return { ...clock, remaining, afterPly, ...newTurn(control, now) };
}

export function extend(clock: Clock, extra: number, turn: Color, sides: readonly Color[] = COLORS): Clock {
  const remaining = byColor((color) => clock.remaining[color] + (sides.includes(color) ? extra : 0));
  return { ...clock, remaining, reminded: clock.reminded && !sides.includes(turn) };
}

export function goBerserk(clock: Clock, color: Color): Clock {
  const next = { ...clock, berserk: [...(clock.berserk ?? []), color] };
  return {
    ...next,
    remaining: { ...clock.remaining, [color]: clock.remaining[color] - berserkCost(next, color) },
  };
}

function lastStretch(control: TimeControl): number {
  return allowance(control) / 5;
}

function isStanding(clock: Clock): boolean {
  return clock.isHeld || pausedUntil(clock) !== undefined;
}

/** Half the clock, unless the increment that is lost is most of the time anyway. */
function berserkCost({ control, berserk }: Clock, color: Color): number {
  const isHalved = berserk?.includes(color) && allowance(control) >= 40 * incrementOf(control);
  return isHalved ? Math.round(allowance(control) / 2) : 0;
}

function newTurn(control: TimeControl, now: number): Pick<Clock, 'turnStartedAt' | 'isHeld' | 'reminded'> {
  return { turnStartedAt: now, isHeld: control.kind !== 'none', reminded: false };
}

function allowance(control: TimeControl): number {
  if (control.kind === 'minutes') return Math.round(control.minutes * MINUTE);
  return control.kind === 'days' ? control.days * DAY : 0;
}

function incrementOf(control: TimeControl): number {
  return control.kind === 'minutes' ? control.incrementSeconds * SECOND : 0;
}
