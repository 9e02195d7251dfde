import type { Now } from '../../support/time.js';

const TICK_MS = 5;

/**
 * How long a message that is read now may have lain in its socket, because the process was busy or stood still.
 * A timer is no proof that the sockets have been read, as a busy loop runs several rounds of timers in a row. An
 * immediate is: it runs only after the sockets' turn.
 */
export class LoopDelay {
  /** All that had arrived by this time has been read. */
  private readUntil = 0;
  private timer: NodeJS.Timeout | undefined;
  private watchers = 0;

  constructor(private readonly stopwatch: Now) {}

  get now(): number {
    // An idle loop reads at once, and is between its ticks all the same.
    return Math.max(0, Math.round(this.stopwatch() - this.readUntil - 2 * TICK_MS));
  }

  /** It measures until every function that this has returned is called. */
  watch(): () => void {
    if (this.watchers++ === 0) {
      this.readUntil = this.stopwatch();
      this.timer = setInterval(() => {
        const tickedAt = this.stopwatch();
        setImmediate(() => (this.readUntil = tickedAt));
      }, TICK_MS);
    }
    return () => {
      if (--this.watchers === 0) clearInterval(this.timer);
    };
  }
}
