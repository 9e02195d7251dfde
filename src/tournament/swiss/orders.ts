// FIDE's order among equally good pairings. The usual outcome of each costs nothing, and so takes no search to find.
import type { BracketGraph, Order } from './bracket-graph.js';

export const ANY_ORDER: Order = { bound: 1n, pair: () => 0n, leftOver: () => 0n };

/** Pairs the best-ranked movers. `paired` is any best choice of them, which shows how many of each score are paired. */
export function bestMovers({ bracket: { movers }, unit }: BracketGraph, paired: readonly number[]): Order {
  const worth = (place: number): bigint => 1n << BigInt(movers.length - place);
  // Those numbers are fixed, so a mover's worth can be counted from the last of their score who would usually be paired.
  const leads = movers.map(({ score }, place) => {
    const first = movers.findIndex((mover) => mover.score === score);
    const count = paired.filter((mover) => movers[mover]!.score === score).length;
    return unit * (worth(place) - worth(first + count - 1));
  });
  const positive = (value: bigint): bigint => (value > 0n ? value : 0n);
  return {
    bound: worth(-1) * BigInt(movers.length),
    pair: (higher) => positive(-(leads[higher] ?? 0n)),
    leftOver: (player) => positive(leads[player] ?? 0n),
  };
}

/**
 * S1 is the first `pairs` residents, and S2 the rest. An exchange is one of S1 who heads no pair, and one of S2 who
 * does. The order is: the fewest, the nearest to the border in sum, the latest of S1, then the earliest of S2.
 */
export function fewestExchanges(graph: BracketGraph, pairs: number): Order {
  const size = graph.bracket.residents.length;
  const border = graph.residentsFrom + pairs;
  const distance = BigInt(size + 1) << BigInt(size);
  const exchange = distance * BigInt(size * size + 1);
  // As many leave S1 in every matching that is still level, so to reward the latest is to charge each what it lacks.
  const costs = Array.from({ length: graph.nextFrom }, (_, index) => {
    if (index < graph.residentsFrom) return 0n;
    const bit = index < border ? size - (border - index) : graph.nextFrom - 1 - index;
    const lack = (1n << BigInt(size)) - (1n << BigInt(bit));
    return graph.unit * (exchange + distance * BigInt(Math.abs(index - border)) + lack);
  });
  const notHead = (player: number): bigint => (player < border ? costs[player]! : 0n);
  return {
    bound: exchange * BigInt(size + 1),
    pair: (higher, lower) => (higher < border ? notHead(lower) : costs[higher]),
    leftOver: notHead,
  };
}

export function headedBy(graph: BracketGraph, heads: readonly number[]): Order {
  const isHead = new Uint8Array(graph.nextFrom);
  for (const head of heads) isHead[head] = 1;
  return {
    bound: 1n,
    pair: (higher, lower) => (isHead[higher] && !isHead[lower] ? 0n : undefined),
    leftOver: (player) => (isHead[player] ? undefined : 0n),
  };
}
