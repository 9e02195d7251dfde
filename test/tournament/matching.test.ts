import { expect, test } from 'vitest';
import { seeded } from '../../sandbox/random-games.js';
import { costUnit, PerfectMatching } from '../../src/tournament/matching/perfect-matching.js';
import { bestMatching } from '../../src/tournament/matching.js';

const GRAPHS = Number(process.env.PROPERTY_SCALE ?? 1) * 400;

type WeightOf = (a: number, b: number) => bigint | undefined;

function randomGraph(seed: number, count: number, lowest: bigint): WeightOf {
  const pick = seeded(seed);
  const [density, range, unit] = [
    25 + pick(90),
    [1, 2, 4, 10, 1000][pick(5)]!,
    pick(4) === 0 ? 2n ** 70n : 1n,
  ];
  const weights = Array.from({ length: count ** 2 }, () =>
    pick(100) < density ? lowest + BigInt(pick(range)) * unit + BigInt(pick(2)) : undefined,
  );
  return (a, b) => weights[Math.min(a, b) * count + Math.max(a, b)];
}

/** Tries every matching. Of equal ones, it keeps that in which each vertex in turn has the lowest partner. */
function bruteForce(count: number, weightOf: WeightOf) {
  type Best = { pairs: [number, number][]; weight: bigint };
  const known = new Map<number, Best>([[2 ** count - 1, { pairs: [], weight: 0n }]]);
  function best(used: number): Best {
    if (known.has(used)) return known.get(used)!;
    const a = 31 - Math.clz32(~used & (used + 1));
    const options: Best[] = [];
    for (let b = a + 1; b < count; b++) {
      const weight = used & (1 << b) ? undefined : weightOf(a, b);
      if (weight === undefined) continue;
      const rest = best(used | (1 << a) | (1 << b));
      options.push({ pairs: [[a, b], ...rest.pairs], weight: weight + rest.weight });
    }
    options.push(best(used | (1 << a)));
    known.set(
      used,
      options.sort((x, y) => y.pairs.length - x.pairs.length || Number(y.weight - x.weight))[0]!,
    );
    return known.get(used)!;
  }
  return best(0);
}

test('more pairs come before more weight', () => {
  const path = [1n, 100n, 1n];
  expect(bestMatching(4, (a, b) => (b === a + 1 ? path[a] : undefined))).toEqual([1, 0, 3, 2]);
});

test('the odd one out, and a vertex with no edge, have no partner', () => {
  expect(bestMatching(0, () => 1n)).toEqual([]);
  expect(bestMatching(3, (a, b) => BigInt(a + b))).toEqual([undefined, 2, 1]);
  expect(bestMatching(2, () => undefined)).toEqual([undefined, undefined]);
});

test('the best matching has the size and weight that brute force finds', () => {
  for (let seed = 0; seed < GRAPHS; seed++) {
    const count = 1 + (seed % 14);
    const weightOf = randomGraph(seed, count, -3n);
    const partners = bestMatching(count, weightOf);
    const weights = partners.flatMap((b, a) => (b !== undefined && a < b ? [weightOf(a, b)!] : []));
    const expected = bruteForce(count, weightOf);
    expect(
      {
        isMutual: partners.every((b, a) => b === undefined || partners[b] === a),
        pairs: weights.length,
        weight: weights.reduce((sum, weight) => sum + weight, 0n),
      },
      `seed ${seed}`,
    ).toEqual({ isMutual: true, pairs: expected.pairs.length, weight: expected.weight });
  }
});

test('taking the earliest partners gives the first of the cheapest perfect matchings', () => {
  for (let seed = 0; seed < GRAPHS; seed++) {
    const count = 2 + 2 * (seed % 7);
    const costOf = randomGraph(seed, count, 0n);
    const { pairs } = bruteForce(count, (a, b) => (costOf(a, b) === undefined ? undefined : -costOf(a, b)!));
    const matching = PerfectMatching.cheapest(
      count,
      (a, b) => costOf(a, b) && costOf(a, b)! * costUnit(count),
    );
    expect(matching && pairs.map(([a]) => [a, matching.takeEarliestPartner(a)]), `seed ${seed}`).toEqual(
      2 * pairs.length === count ? pairs : undefined,
    );
  }
});
