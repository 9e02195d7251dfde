import { type CardInput, createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { DAY } from '../../support/time.js';

const LONGEST_DAYS = 180;

// With one short step, a move that is known at first sight is not asked again that day, and a missed one is.
const scheduler = fsrs({
  maximum_interval: LONGEST_DAYS,
  learning_steps: ['10m'],
  relearning_steps: ['10m'],
});

export interface Scheduled {
  readonly dueAt: number;
  /** JSON. */
  readonly memory: string;
}

/** When to ask again, by FSRS. `memory` is undefined for a move that has never been asked. */
export function scheduled(memory: string | undefined, isKnown: boolean, now: number): Scheduled {
  const before = memory === undefined ? createEmptyCard(new Date(now)) : (JSON.parse(memory) as CardInput);
  // The library refuses a review that is earlier than the last, as after the system's clock was set back.
  const at = Math.max(now, new Date(before.last_review ?? now).getTime());
  const { card } = scheduler.next(before, at, isKnown ? Rating.Good : Rating.Again);
  // It may also go a day past its maximum, to keep its grades apart.
  return { dueAt: now + Math.min(card.due.getTime() - at, LONGEST_DAYS * DAY), memory: JSON.stringify(card) };
}

export function lastAskedAt(memory: string): number {
  return new Date((JSON.parse(memory) as CardInput).last_review ?? 0).getTime();
}
