import type { Now } from '../../support/time.js';

const TICK_MS = 5;

/**
 * How long a message that is read now may have lain in its socket, because the process was busy or stood still.
 * Sockets are read once in each turn of the event loop, after its timers. So the message was not there yet when the
 * tick before the last was over.
 */
export class LoopDelay {
  private ticks: [beforeLast: number, last: number] = [0, 0];
  private timer: NodeJS.Timeout | undefined;
  private watchers = 0;

  constructor(private readonly stopwatch: Now) {}

  get now(): number {
    // An idle loop reads at once, and is between its ticks all the same.
    return Math.max(0, Math.round(this.stopwatch() - this.ticks[0] - 2 * TICK_MS));
  }

  /** It measures until every function that this has returned is called. */
  watch(): () => void {
    if (this.watchers++ === 0) {
      this.ticks = [this.stopwatch(), this.stopwatch()];
      this.timer = setInterval(() => (this.ticks = [this.ticks[1], this.stopwatch()]), TICK_MS);
    }
    return () => {
      if (--this.watchers === 0) clearInterval(this.timer);
    };
  }
}
