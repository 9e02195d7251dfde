import { type History, isRecapture } from '../../chess/history.js';
import type { Move } from '../../chess/move.js';
import { type Clock, isRunning } from '../../game/clock.js';
import { clamp } from '../../support/clamp.js';
import { SECOND } from '../../support/time.js';

/** The doubt of an ordinary move, which takes an even share of the clock. */
export const USUAL_DOUBT = 1.3;

const MOVES_TO_PLAN_FOR = 45;
/** The pace slows over these, from a quick first few. */
const OPENING_PLIES = 20;
const ON_A_RECAPTURE = 0.3;
/** A like move takes up to this many times as long, or as little. */
const SPREAD = 2.2;
/** However slow the clock, the member came to play and not to wait. */
const LONGEST_SHARE = 12 * SECOND;
const QUICKEST = 0.3 * SECOND;
/** No move takes more than a part of what it has above the reserve, so the reserve is never touched. */
const RESERVE = 2 * SECOND;
const LARGEST_PART = 1 / 6;

export interface Thought {
  readonly move: Move;
  /** As the model gives it. */
  readonly doubt: number;
}

/** How long a person might take over this move. It is none unless a live clock is running. `random` is from 0 up to 1. */
export function thinkingTime(
  { clock, history }: { readonly clock: Clock; readonly history: History },
  { move, doubt }: Thought,
  random: () => number,
): number {
  if (clock.control.kind !== 'minutes' || !isRunning(clock, history.position.turn)) return 0;
  const spare = Math.max(0, clock.remaining[history.position.turn] - RESERVE);
  const share = Math.min(
    spare / MOVES_TO_PLAN_FOR + 0.7 * clock.control.incrementSeconds * SECOND,
    LONGEST_SHARE,
  );
  const opening = clamp((history.length / OPENING_PLIES) ** 2, 0.1, 1);
  const difficulty = (doubt / USUAL_DOUBT) * (isRecapture(history.lastPly, move) ? ON_A_RECAPTURE : 1);
  // The sum of two draws is seldom at either end.
  const luck = SPREAD ** (random() + random() - 1);
  return Math.floor(Math.min(QUICKEST + share * opening * difficulty * luck, spare * LARGEST_PART));
}
