import { setImmediate } from 'node:timers/promises';

let last: Promise<void> = Promise.resolve();

/**
 * Resolves for one caller in each turn of the event loop, in order. SQLite is synchronous, so without this a
 * burst of work would run to its end before any answer was sent or any timer fired.
 */
export function nextTurn(): Promise<void> {
  last = last.then(() => setImmediate());
  return last;
}
