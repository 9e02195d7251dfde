export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A due time that has passed by any clock. */
export const AT_ONCE = 1;

/** Milliseconds since the epoch. Passed in, so that tests can move time. */
export type Now = () => number;

export interface Clocks {
  /** The system's clock, for dates. It can be set at any moment. */
  readonly now: Now;
  /** For games' clocks. It agrees with `now` when the process starts, and is never set. */
  readonly steady: Now;
}

/** `monotonic` counts milliseconds from any origin. */
export function clocksOf(now: Now, monotonic: () => number): Clocks {
  const origin = now() - monotonic();
  return { now, steady: () => Math.round(origin + monotonic()) };
}

export function systemOffset({ now, steady }: Clocks): number {
  return now() - steady();
}

/** Whether the system's clock has jumped between two readings of `systemOffset`. */
export function isSystemClockSet(earlier: number, later: number): boolean {
  return Math.abs(later - earlier) > SECOND;
}
