import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import { atCostOf } from './loop-time.js';

const LONGEST_REST_MS = 20;
const SLICE_MS = 8;

/** One for the process, as the event loop is. */
const lane = new PQueue({ concurrency: 1 });

/**
 * Runs one small step of a long job. All such jobs take turns, and after each step the process rests about as long,
 * so that a move, which needs several turns of the event loop, meets one step and not one in every turn.
 * That is their whole pacing, so no member's budget pays for them. A step must not take another inside itself, nor wait for Discord.
 */
export function backgroundStep<T>(step: () => T | Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    void lane.add(async () => {
      const startedAt = performance.now();
      await atCostOf(undefined, async () => step()).then(resolve, reject);
      await sleep(Math.min(performance.now() - startedAt, LONGEST_REST_MS));
    });
  });
}

/** Runs a computation that yields wherever it can pause, a few milliseconds to a step. */
export async function inBackground<T>(work: Iterator<void, T>): Promise<T> {
  const slice = (): IteratorResult<void, T> => {
    const end = performance.now() + SLICE_MS;
    for (;;) {
      const next = work.next();
      if (next.done || performance.now() >= end) return next;
    }
  };
  for (;;) {
    const next = await backgroundStep(slice);
    if (next.done) return next.value;
  }
}
