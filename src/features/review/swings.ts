// Which points of a review's graph are told in words.
import { INACCURACY } from '../../engine/score.js';

/** In points of win percentage, of which 50 make one of winning chances. */
const LEAST_SWING = 50 * INACCURACY;
/** As many as an alt text has room for. */
export const MOST_SWINGS = 18;

/**
 * The indexes at which `values` jump, or have drifted from the last one told. A listener takes a value to hold until
 * they hear the next. A wild game is told by its greater swings.
 */
export function swingsIn(values: readonly number[], least = LEAST_SWING): number[] {
  const told: number[] = [];
  for (const [index, value] of values.entries()) {
    const earlier = [values[index - 1] ?? value, values[told.at(-1) ?? 0]!];
    if (earlier.some((one) => Math.abs(value - one) >= least)) told.push(index);
  }
  return told.length > MOST_SWINGS ? swingsIn(values, least + 1) : told;
}
