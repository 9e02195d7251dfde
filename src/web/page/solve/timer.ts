import { SECOND } from '../../../support/time.js';
import { announce } from '../announce.js';
import { part, setText } from '../dom.js';
import { reader } from '../reader.js';
import { clockText } from '../state/clock-reading.js';
import type { Scene } from './scene.js';

const REDRAW = 100;
const LOW_TIME = 10 * SECOND;
/** Seconds left at which a screen reader is told the time. */
const CALLS = [60, 30, 10];

/** The clock and the countdown, which run on between the server's messages. */
export class Timer {
  private clock: Scene['clock'];
  private setAt = 0;
  private shownLeft = 0;
  private interval: number | undefined;

  /** With no connection it stands, as the server's does if the fault is there. */
  show(clock: Scene['clock'], isConnected: boolean): void {
    part('#clock').hidden = !clock;
    clearInterval(this.interval);
    if (!isConnected) return;
    if (clock !== this.clock) this.setAt = performance.now();
    this.clock = clock;
    this.draw();
    if (clock?.isTicking) this.interval = setInterval(() => this.draw(), REDRAW);
  }

  private draw(): void {
    const { startsIn = 0, timeLeft = 0, isTicking = false } = this.clock ?? {};
    const passed = isTicking ? performance.now() - this.setAt : 0;
    const left = Math.max(0, timeLeft - Math.max(0, passed - startsIn));
    setText(part('#clock'), clockText(left));
    part('#clock').classList.toggle('low', isTicking && left < LOW_TIME);
    part('#countdown').hidden = startsIn === 0;
    setText(part('#countdown'), String(Math.max(1, Math.ceil((startsIn - passed) / SECOND))));
    const seconds = CALLS.findLast((call) => left <= call * SECOND && this.shownLeft > call * SECOND);
    if (seconds && left > 0) announce(reader.say('rush-time-left', { seconds }));
    this.shownLeft = left;
  }
}
