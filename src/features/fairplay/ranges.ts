// The ranges that hold 19 in 20.
import { clamp } from '../../support/clamp.js';

export type Range = readonly [least: number, most: number];

const Z = 1.96;

export function around(mean: number, deviation: number, most: number): Range {
  return [clamp(mean - Z * deviation, 0, most), clamp(mean + Z * deviation, 0, most)];
}

/** Wilson's, for the share behind `times` in `tries`. It holds for few tries too. */
export function shareRange(times: number, tries: number): Range {
  const weight = tries + Z ** 2;
  return around(
    (times + Z ** 2 / 2) / weight,
    Math.sqrt((times * (tries - times)) / tries + Z ** 2 / 4) / weight,
    1,
  );
}
