export const TICK_MS = 25;
/** The players' stopwatch is read on a busy machine, a tick at a time. */
export const TOLERANCE_MS = 500;
export const UNTIMED_PLIES = 2;
