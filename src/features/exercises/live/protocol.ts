// What the solving page is told of an exercise, beside what `web/protocol.ts` has. Each kind of exercise words itself,
// so these texts are chat's, with Discord's markup.

import type { Look, Task } from '../../../web/protocol.js';

export const EXERCISE_ACTIONS = [
  'hint',
  'solution',
  'give-up',
  'back',
  'restart',
  'skip',
  'earlier',
  'forward',
  'next',
] as const;
export type ExerciseAction = (typeof EXERCISE_ACTIONS)[number];

/** What the member's last action on this page came to. */
export interface Verdict {
  readonly kind: 'right' | 'solved' | 'wrong' | 'told';
  readonly text: string;
}

/** The member's present exercise. Each replaces the last. */
export interface ExerciseMessage extends Look {
  readonly type: 'exercise';
  readonly seen: string;
  /** Tells one exercise from another. */
  readonly subject: string;
  /** Null if they have none, or it is closed to them. `verdict` may say why. */
  readonly task: Task | null;
  readonly verdict: Verdict | null;
  readonly heading: string;
  /** Empty where it is to find the best move. */
  readonly instruction: string;
  /** The solution and the rest, once it is over. */
  readonly about: string;
  readonly footer: string;
  /** The move of a last hint, in coordinates. */
  readonly hinted: string | null;
  readonly actions: readonly ExerciseAction[];
}
