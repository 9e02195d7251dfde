import { costUnit, PerfectMatching } from './matching/perfect-matching.js';

/**
 * Each vertex's partner, in the heaviest of the matchings that have the most pairs. `weightOf` is asked once for each
 * `a < b`, and gives undefined for no edge. Weights may be negative.
 */
export function bestMatching(
  count: number,
  weightOf: (a: number, b: number) => bigint | undefined,
): (number | undefined)[] {
  const weights = Array.from({ length: count }, (_, b) =>
    Array.from({ length: b }, (_, a) => weightOf(a, b)),
  );
  let [least, most] = [0n, 0n];
  for (const row of weights) {
    for (const weight of row) {
      if (weight === undefined) continue;
      if (weight < least) least = weight;
      if (weight > most) most = weight;
    }
  }

  // Missing edges, and those to a spare vertex that makes the count even, cost more than all real ones together.
  const evenCount = count + (count % 2);
  const unit = costUnit(evenCount);
  const missing = ((most - least) * BigInt(count) + 1n) * unit;
  const costs = weights.map((row) =>
    row.map((weight) => (weight === undefined ? weight : (most - weight) * unit)),
  );
  const matching = PerfectMatching.cheapest(evenCount, (a, b) => costs[b]?.[a] ?? missing)!;
  return weights.map((_, vertex) => {
    const partner = matching.partnerOf(vertex);
    return weights[Math.max(vertex, partner)]?.[Math.min(vertex, partner)] === undefined
      ? undefined
      : partner;
  });
}
