// How likely a difference is to be chance. Each test is one-sided, and gives a p-value.

export interface Observation {
  /** Only observations of one stratum are compared with each other. */
  readonly stratum: string;
  readonly isInGroup: boolean;
  /** From 0 to 1. */
  readonly value: number;
}

/** The approximations below do not hold for fewer, on either side of a comparison. */
export const LEAST_COMPARED = 8;

/**
 * Whether the group's mean is below the others' by more than `margin`: the Cochran-Mantel-Haenszel test of mean scores,
 * with a correction for continuity. Undefined if there is too little to compare.
 */
export function chanceOfLower(observations: readonly Observation[], margin: number): number | undefined {
  const strata = new Map<
    string,
    { size: number; sum: number; squares: number; inGroup: number; own: number }
  >();
  for (const { stratum, isInGroup, value } of observations) {
    const sums = strata.get(stratum) ?? { size: 0, sum: 0, squares: 0, inGroup: 0, own: 0 };
    strata.set(stratum, sums);
    sums.size++;
    sums.sum += value;
    sums.squares += value * value;
    sums.inGroup += Number(isInGroup);
    sums.own += isInGroup ? value : 0;
  }
  let [shortfall, variance, inside, outside] = [0, 0, 0, 0];
  for (const { size, sum, squares, inGroup, own } of strata.values()) {
    const others = size - inGroup;
    if (inGroup === 0 || others === 0) continue;
    const weight = (inGroup * others) / size;
    shortfall += (inGroup * sum) / size - own - margin * weight;
    variance += (weight * (squares - (sum * sum) / size)) / (size - 1);
    inside += inGroup;
    outside += others;
  }
  if (Math.min(inside, outside) < LEAST_COMPARED) return undefined;
  return variance > 0 ? normalTail((shortfall - 0.5) / Math.sqrt(variance)) : 1;
}

/** Whether something happens more often than `rate`: the exact binomial test. */
export function chanceOfAsMany(times: number, tries: number, rate: number): number | undefined {
  if (tries < LEAST_COMPARED) return undefined;
  // In logarithms, since the first terms of thousands of tries are too small for a number.
  let [logTerm, tail] = [tries * Math.log(rate), 0];
  for (let count = tries; count >= times; count--) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((count * (1 - rate)) / ((tries - count + 1) * rate));
  }
  return Math.min(tail, 1);
}

/** By Laplace's continued fraction, which is exact to many places in the tail, where it matters. */
function normalTail(z: number): number {
  if (z < 0.5) return 0.5;
  let fraction = z;
  for (let depth = 100; depth > 0; depth--) fraction = z + depth / fraction;
  return Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI) / fraction;
}
