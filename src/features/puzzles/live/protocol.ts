// What the solving page is told of a Storm or a race, beside what `web/protocol.ts` has.

import type { Look, Task } from '../../../web/protocol.js';
import type { RushMode, RushOutcome, RushPhase } from '../values.js';

export const RUSH_ACTIONS = ['start', 'skip', 'leave'] as const;
export type RushAction = (typeof RUSH_ACTIONS)[number];

export interface RushStanding {
  readonly name: string;
  readonly rank: number;
  readonly score: number;
  readonly isYou: boolean;
  /** Their page is open. */
  readonly isHere: boolean;
}

/** All that one player sees. Each replaces the last. */
export interface RushMessage extends Look {
  readonly type: 'rush';
  readonly mode: RushMode;
  readonly phase: RushPhase;
  readonly seen: string;
  /** Only while the player's clock runs. */
  readonly task: Task | null;
  /** Until their clock runs, and what is on it. */
  readonly startsIn: number;
  readonly timeLeft: number;
  readonly score: number;
  readonly run: number;
  readonly hasSkip: boolean;
  readonly last: RushOutcome | null;
  /** What the last move gained or cost besides: seconds in a Storm, and points in a race. */
  readonly bonus: number;
  readonly standings: readonly RushStanding[];
}
