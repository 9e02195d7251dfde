/** With more than this to spare, a start never waits. */
const PLENTY = 50;
/** Kept back for reconnections of a bot that is running. */
const RESERVE = 10;

/**
 * How long to wait before identifying. Discord resets the token of a bot that uses all of a day's identifies,
 * so the last ones are spread over the time until they are renewed.
 */
export function identifyDelay(
  limit: { remaining: number; reset_after: number },
  shardsToStart: number,
): number {
  const spare = limit.remaining - shardsToStart;
  if (spare > PLENTY) return 0;
  return spare <= RESERVE
    ? limit.reset_after
    : Math.ceil(limit.reset_after * Math.min(1, shardsToStart / (spare - RESERVE)));
}
