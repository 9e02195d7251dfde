import { type ByColor, byColor } from '../../../chess/color.js';
import { clamp } from '../../../support/clamp.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../../support/time.js';
import type { ClockView } from '../wording/game.js';

const TENTHS_BELOW = 10 * SECOND;

/** The clock as it stands `elapsed` after the server sent it. */
export function clockAfter(clock: ClockView, elapsed: number): ClockView {
  const { left, running, firstMoveIn, pause } = clock;
  return {
    ...clock,
    left: byColor((color) => Math.max(0, left[color] - (color === running ? elapsed : 0))),
    firstMoveIn: firstMoveIn === null ? null : Math.max(0, firstMoveIn - (pause ? 0 : elapsed)),
  };
}

export function isTimeUp({ left, running, firstMoveIn }: ClockView): boolean {
  return firstMoveIn === 0 || (running !== null && left[running] === 0);
}

/** Ten seconds in bullet, rising to thirty in longer games. */
export function lowTimeFor(left: ByColor<number>): number {
  return clamp(Math.max(left.white, left.black) / 9, 10 * SECOND, 30 * SECOND);
}

/** `2d 5h`, `1:05:00` or `3:07`. It rounds down, so it never shows time that is not there. */
export function timeText(left: number): string {
  const count = (unit: number, within: number): number => Math.floor((Math.max(0, left) % within) / unit);
  const padded = (unit: number, within: number): string => String(count(unit, within)).padStart(2, '0');
  if (left >= DAY) return `${count(DAY, Infinity)}d ${count(HOUR, DAY)}h`;
  if (left >= HOUR) return `${count(HOUR, DAY)}:${padded(MINUTE, HOUR)}:${padded(SECOND, MINUTE)}`;
  return `${count(MINUTE, HOUR)}:${padded(SECOND, MINUTE)}`;
}

export function clockText(left: number): string {
  return left < TENTHS_BELOW ? `${timeText(left)}.${Math.floor((left % SECOND) / 100)}` : timeText(left);
}
