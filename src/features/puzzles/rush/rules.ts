// Storm and Race, as pure functions of their state. A time is in milliseconds of `Rush.elapsed`.

import type { History } from '../../../chess/history.js';
import type { Move } from '../../../chess/move.js';
import { ok, type Result, refuse } from '../../../support/result.js';
import { MINUTE, SECOND } from '../../../support/time.js';
import { lineExercise } from '../../exercises/exercise.js';
import { step } from '../../exercises/step.js';
import { lineOf } from '../puzzle.js';
import { RACERS, type RushMode, type RushOutcome, type RushPhase, type RushRefusal } from '../values.js';

export interface Rusher {
  readonly userId: string;
  readonly name: string;
  /** Rises with the order of joining. */
  readonly seat: number;
  /** Rises with each start, move and skip, so that a request names the state that it was made in. */
  readonly turn: number;
  /** Their place in the deck, and how much of that puzzle is on their board. */
  readonly puzzle: number;
  readonly plies: number;
  readonly score: number;
  /** Right moves in a row. */
  readonly run: number;
  readonly hasSkip: boolean;
  /** On their clock at `runsFrom`. Until then the clock stands, and they are shown no puzzle. */
  readonly timeLeft: number;
  readonly runsFrom: number;
  readonly last: RushOutcome | null;
}

export interface Rush {
  readonly mode: RushMode;
  readonly phase: RushPhase;
  readonly deck: readonly number[];
  readonly elapsed: number;
  readonly players: readonly Rusher[];
}

export const RUSH_LENGTHS: Record<RushMode, number> = { storm: 3 * MINUTE, race: 90 * SECOND };
export const STORM_PENALTY = 10 * SECOND;
export const COUNTDOWN = 3 * SECOND;
/** How long a clock waits for its player's page, at the start and after an outage. */
export const GRACE = 30 * SECOND;
/** The end waits this long for a move that was made in time. */
export const LAST_CALL = SECOND;

const STORM_SECONDS: Partial<Record<number, number>> = { 5: 3, 12: 5, 20: 7 };
const RACE_POINTS: Partial<Record<number, number>> = { 5: 1, 12: 2, 20: 3, 30: 4 };

/** What the move that brings a run to this length earns: seconds in a Storm, and points in a race. */
export function bonusAt(mode: RushMode, run: number): number {
  if (mode === 'race') return RACE_POINTS[run] ?? 0;
  return run >= 30 && run % 10 === 0 ? 10 : (STORM_SECONDS[run] ?? 0);
}

export function playerOf({ players }: Rush, userId: string): Rusher | undefined {
  return players.find((player) => player.userId === userId);
}

export function timeLeftAt({ timeLeft, runsFrom }: Rusher, time: number): number {
  return Math.max(0, timeLeft - Math.max(0, time - runsFrom));
}

export function isSolving({ phase, deck }: Rush, player: Rusher, time: number): boolean {
  return phase === 'running' && player.puzzle < deck.length && timeLeftAt(player, time) > 0;
}

/** The best first. Equal scores share a rank. */
export function standingsOf({ players }: Rush): (Rusher & { readonly rank: number })[] {
  return players
    .map((player) => ({ ...player, rank: 1 + players.filter(({ score }) => score > player.score).length }))
    .sort((a, b) => a.rank - b.rank || a.seat - b.seat);
}

export function join(rush: Rush, { id, name }: { id: string; name: string }): Result<Rush, RushRefusal> {
  const { mode, phase, players } = rush;
  if (playerOf(rush, id)) return ok(rush);
  if (phase !== 'waiting') return refuse({ code: 'race-closed' });
  if (players.length >= RACERS.most) return refuse({ code: 'race-full' });
  const seat = Math.max(0, ...players.map((player) => player.seat)) + 1;
  return ok({ ...rush, players: [...players, { userId: id, name, seat, turn: 0, ...freshStart(mode) }] });
}

export function leave(rush: Rush, userId: string): Result<Rush, RushRefusal> {
  if (rush.phase !== 'waiting' || rush.mode !== 'race') return refuse({ code: 'stale' });
  return ok({ ...rush, players: rush.players.filter((player) => player.userId !== userId) });
}

/** A Storm can be started again and again. Every clock waits for its player to `arrive`. */
export function start(rush: Rush, deck: readonly number[]): Result<Rush, RushRefusal> {
  const { mode, phase } = rush;
  if (phase !== 'waiting' && !(mode === 'storm' && phase === 'over')) return refuse({ code: 'stale' });
  if (mode === 'race' && rush.players.length < RACERS.least) return refuse({ code: 'too-few-racers' });
  const players = rush.players.map((player) => ({ ...player, ...freshStart(mode), turn: player.turn + 1 }));
  return ok({ mode, phase: 'running', deck, elapsed: 0, players });
}

/** After an outage, every clock stands where it stood, and waits for its player as at the start. */
export function hold(rush: Rush): Rush {
  const { elapsed } = rush;
  const players = rush.players.map((player) =>
    isSolving(rush, player, elapsed)
      ? { ...player, timeLeft: timeLeftAt(player, elapsed), runsFrom: elapsed + GRACE }
      : player,
  );
  return { ...rush, players };
}

/** These players have their pages open, so a clock that waits for one of them counts down to its start. */
export function arrive(rush: Rush, userIds: readonly string[]): Rush {
  const runsFrom = rush.elapsed + COUNTDOWN;
  const isAwaited = (player: Rusher): boolean =>
    rush.phase === 'running' && player.runsFrom > runsFrom && userIds.includes(player.userId);
  return { ...rush, players: rush.players.map((one) => (isAwaited(one) ? { ...one, runsFrom } : one)) };
}

/** Lets time go by, and ends a rush in which nobody can play any more. */
export function pass(rush: Rush, time: number): Rush {
  if (rush.phase === 'waiting' && rush.players.length === 0) return { ...rush, phase: 'off' };
  if (rush.phase !== 'running') return rush;
  const elapsed = rush.elapsed + time;
  const goesOn = rush.players.some((player) => isSolving(rush, player, elapsed - LAST_CALL));
  return { ...rush, elapsed, phase: goesOn ? 'running' : 'over' };
}

/** A request for one turn of one player, which was made at `time`. */
export interface Turn {
  readonly userId: string;
  readonly turn: number;
  readonly time: number;
  /** Time on the way, which is given back. */
  readonly lag: number;
}

/** The player, if this is their present turn and their clock runs. */
export function onTurn(rush: Rush, { userId, turn, time, lag }: Turn): Result<Rusher, RushRefusal> {
  const player = playerOf(rush, userId);
  if (player?.turn !== turn || rush.phase === 'waiting' || time < player.runsFrom)
    return refuse({ code: 'stale' });
  const credited = { ...player, timeLeft: player.timeLeft + lag };
  return isSolving(rush, credited, time) ? ok(credited) : refuse({ code: 'time-up' });
}

/** `line` is that of the player's present puzzle, and `move` is legal on their board. */
export function play(rush: Rush, turn: Turn, line: History, move: Move): Result<Rush, RushRefusal> {
  const mover = onTurn(rush, turn);
  if (!mover.ok) return mover;
  const player = mover.value;
  const isStorm = rush.mode === 'storm';
  const { kind: last } = step(lineExercise(lineOf({ line })), { board: line.upTo(player.plies) }, move);
  if (last !== 'right' && last !== 'solved') {
    const timeLeft = player.timeLeft - (isStorm ? STORM_PENALTY : 0);
    return ok(afterTurn(rush, { ...player, run: 0, timeLeft, last: 'wrong' }));
  }
  const run = player.run + 1;
  const bonus = bonusAt(rush.mode, run);
  const gains = isStorm
    ? { score: player.score + Number(last === 'solved'), timeLeft: player.timeLeft + bonus * SECOND }
    : { score: player.score + 1 + bonus };
  return ok(afterTurn(rush, { ...player, ...gains, run, last }));
}

/** It earns nothing, and keeps the run. */
export function skip(rush: Rush, turn: Turn): Result<Rush, RushRefusal> {
  const mover = onTurn(rush, turn);
  if (!mover.ok) return mover;
  if (!mover.value.hasSkip) return refuse({ code: 'no-skip' });
  return ok(afterTurn(rush, { ...mover.value, hasSkip: false, last: 'skipped' }));
}

/** A right move is answered. Anything else brings the next puzzle. */
function afterTurn(rush: Rush, player: Rusher): Rush {
  const place =
    player.last === 'right' ? { plies: player.plies + 2 } : { puzzle: player.puzzle + 1, plies: 1 };
  const next = { ...player, ...place, turn: player.turn + 1 };
  return { ...rush, players: rush.players.map((one) => (one.userId === player.userId ? next : one)) };
}

function freshStart(mode: RushMode): Omit<Rusher, 'userId' | 'name' | 'seat' | 'turn'> {
  const clock = { timeLeft: RUSH_LENGTHS[mode], runsFrom: GRACE };
  return { ...clock, puzzle: 0, plies: 1, score: 0, run: 0, hasSkip: mode === 'race', last: null };
}
