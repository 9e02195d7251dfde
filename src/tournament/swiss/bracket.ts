import type { PerfectMatching } from '../matching/perfect-matching.js';
import { type Below, BracketGraph } from './bracket-graph.js';
import type { Bracket } from './criteria.js';
import type { Entrant, Meeting } from './entrants.js';
import { ANY_ORDER, bestMovers, fewestExchanges, headedBy } from './orders.js';

export interface PairedBracket {
  readonly meetings: readonly Meeting[];
  /** Those of this bracket and the next who were paired in neither. */
  readonly sentBelow: readonly Entrant[];
}

/** The best pairs of a bracket, and of equally good ones the first in FIDE's order of transpositions and exchanges. */
export function pairBracket(bracket: Bracket, below: Below): PairedBracket {
  let graph = new BracketGraph(bracket, below, false);
  let matching = graph.match(ANY_ORDER);
  const leftOver = graph.nextFrom - 2 * headsIn(graph, matching).length;
  const isByeSole =
    leftOver === 1 && below.kind === 'known' && (below.byeScore ?? -1) >= bracket.residents[0]!.score;
  if (isByeSole) {
    graph = new BracketGraph(bracket, below, true);
    matching = graph.match(ANY_ORDER);
  }

  let pairedMovers = pairedMoversIn(graph, matching);
  if (pairedMovers.length > 0 && pairedMovers.length < bracket.movers.length) {
    matching = graph.match(bestMovers(graph, pairedMovers));
    pairedMovers = pairedMoversIn(graph, matching);
  }
  const pairs = headsIn(graph, matching).length - pairedMovers.length;
  const moversMeetings = takePartners(graph, matching, pairedMovers);

  const taken = new Set(moversMeetings.flat());
  const isFree = (player: Entrant): boolean => !taken.has(player);
  const { movers, residents, next } = bracket;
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

/** The better-ranked player of each of the bracket's pairs. */
function headsIn(graph: BracketGraph, matching: PerfectMatching): number[] {
  return Array.from({ length: graph.nextFrom }, (_, index) => index).filter((index) => {
    const partner = matching.partnerOf(index);
    return index < partner && graph.bracketOf(index, partner) === 'own';
  });
}

function pairedMoversIn(graph: BracketGraph, matching: PerfectMatching): number[] {
  return headsIn(graph, matching).filter((head) => head < graph.residentsFrom);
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
