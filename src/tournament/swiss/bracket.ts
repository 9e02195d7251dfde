import type { PerfectMatching } from '../matching/perfect-matching.js';
import { type Below, BracketGraph, NO_TIE_BREAK, type TieBreak } from './bracket-graph.js';
import type { Bracket } from './criteria.js';
import type { Entrant, Meeting } from './entrants.js';

export interface PairedBracket {
  readonly meetings: readonly Meeting[];
  /** Those of this bracket and the next who were paired in neither. */
  readonly sentBelow: readonly Entrant[];
}

/** The best pairs of a bracket, and of equally good ones the first in FIDE's order of transpositions and exchanges. */
export function pairBracket(bracket: Bracket, below: Below): PairedBracket {
  let graph = new BracketGraph(bracket, below, false);
  let matching = graph.match(NO_TIE_BREAK);
  const leftOver = graph.nextFrom - 2 * headsIn(graph, matching).length;
  const isByeSole =
    leftOver === 1 && below.kind === 'known' && (below.byeScore ?? -1) >= bracket.residents[0]!.score;
  if (isByeSole) {
    graph = new BracketGraph(bracket, below, true);
    matching = graph.match(NO_TIE_BREAK);
  }

  const heads = headsIn(graph, matching);
  const pairedMovers = heads.filter((head) => head < graph.residentsFrom);
  const moversMeetings = takePartners(graph, matching, pairedMovers);

  const taken = new Set(moversMeetings.flat());
  const isFree = (player: Entrant): boolean => !taken.has(player);
  const { movers, residents, next } = bracket;
  const pairs = heads.length - pairedMovers.length;
  if (pairs === 0) return { meetings: moversMeetings, sentBelow: sentBelowBy(graph, matching) };

  const remainder = { movers: movers.filter(isFree), residents: residents.filter(isFree), next };
  const { meetings, sentBelow } = pairRemainder(new BracketGraph(remainder, below, isByeSole), pairs);
  return { meetings: [...moversMeetings, ...meetings], sentBelow };
}

function pairRemainder(graph: BracketGraph, pairs: number): PairedBracket {
  const heads = headsIn(graph, graph.match(fewestExchanges(graph, pairs)));
  const matching = graph.match(headedBy(graph, heads));
  return { meetings: takePartners(graph, matching, heads), sentBelow: sentBelowBy(graph, matching) };
}

/**
 * S1 is the first `pairs` residents, and S2 the rest. An exchange is one of S1 who heads no pair, and one of S2 who
 * does. The order is: the fewest, the nearest to the border in sum, the latest of S1, then the earliest of S2.
 */
function fewestExchanges(graph: BracketGraph, pairs: number): TieBreak {
  const size = graph.bracket.residents.length;
  const border = graph.residentsFrom + pairs;
  const distance = BigInt(size + 1) << BigInt(size);
  const exchange = distance * BigInt(size * size + 1);
  // As many leave S1 in every matching that is still level, so to reward the latest is to charge each what it lacks.
  const costs = Array.from({ length: graph.nextFrom }, (_, index) => {
    if (index < graph.residentsFrom) return 0n;
    const bit = index < border ? size - (border - index) : graph.nextFrom - 1 - index;
    const lack = (1n << BigInt(size)) - (1n << BigInt(bit));
    return exchange + distance * BigInt(Math.abs(index - border)) + lack;
  });
  const notHead = (player: number): bigint => (player < border ? costs[player]! : 0n);
  return {
    bound: exchange * BigInt(size + 1),
    pair: (higher, lower) => (higher < border ? notHead(lower) : costs[higher]),
    leftOver: notHead,
  };
}

function headedBy(graph: BracketGraph, heads: readonly number[]): TieBreak {
  const isHead = new Uint8Array(graph.nextFrom);
  for (const head of heads) isHead[head] = 1;
  return {
    bound: 1n,
    pair: (higher, lower) => (isHead[higher] && !isHead[lower] ? 0n : undefined),
    leftOver: (player) => (isHead[player] ? undefined : 0n),
  };
}

/** The better-ranked player of each of the bracket's pairs. */
function headsIn(graph: BracketGraph, matching: PerfectMatching): number[] {
  return Array.from({ length: graph.nextFrom }, (_, index) => index).filter((index) => {
    const partner = matching.partnerOf(index);
    return index < partner && graph.bracketOf(index, partner) === 'own';
  });
}

function takePartners(graph: BracketGraph, matching: PerfectMatching, heads: readonly number[]): Meeting[] {
  return heads.map((head) => [graph.players[head]!, graph.players[matching.takeEarliestPartner(head)]!]);
}

function sentBelowBy(graph: BracketGraph, matching: PerfectMatching): Entrant[] {
  return graph.players.slice(0, graph.nextFrom + graph.bracket.next.length).filter((_, index) => {
    const partner = matching.partnerOf(index);
    return !graph.bracketOf(Math.min(index, partner), Math.max(index, partner));
  });
}
