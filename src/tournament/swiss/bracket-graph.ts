import { costUnit, PerfectMatching } from '../matching/perfect-matching.js';
import { type Bracket, costsOf } from './criteria.js';
import { type Entrant, mayMeet } from './entrants.js';

/** Where those go who are paired in neither the bracket nor the next. */
export type Below =
  /** They are assumed to find somebody. */
  | { readonly kind: 'assumed' }
  /** They must meet each other or these players, but for one with `byeScore` in an odd field. */
  | { readonly kind: 'known'; readonly players: readonly Entrant[]; readonly byeScore: number | undefined };

/** Chooses among matchings of equal quality. Players go by their place in the graph, and costs are multiples of its unit. */
export interface Order {
  /** More units than the costs of any matching add up to. */
  readonly bound: bigint;
  /** For a pair of the bracket. Undefined forbids it. */
  pair(higher: number, lower: number): bigint | undefined;
  /** For a player who is not paired in the bracket. Undefined forbids it. */
  leftOver(player: number): bigint | undefined;
}

/** A vertex for each player by rank, from the movers down, and a last one for the odd player if there is one. */
export class BracketGraph {
  readonly players: readonly Entrant[];
  readonly residentsFrom: number;
  readonly nextFrom: number;
  readonly unit: bigint;
  private readonly belowFrom: number;
  private readonly count: number;

  constructor(
    readonly bracket: Bracket,
    private readonly below: Below,
    /** Whether the bye goes to the bracket's only leftover. */
    private readonly isByeSole: boolean,
  ) {
    const { movers, residents, next } = bracket;
    this.players = [...movers, ...residents, ...next, ...(below.kind === 'known' ? below.players : [])];
    this.residentsFrom = movers.length;
    this.nextFrom = this.residentsFrom + residents.length;
    this.belowFrom = this.nextFrom + next.length;
    this.count = this.players.length + (this.players.length % 2);
    this.unit = costUnit(this.count);
  }

  /** The bracket in which two vertices are a pair, given `a < b`. A pair needs one of its bracket's residents. */
  bracketOf(a: number, b: number): 'own' | 'next' | undefined {
    if (b < this.residentsFrom || b >= this.belowFrom) return undefined;
    if (!mayMeet(this.players[a]!, this.players[b]!)) return undefined;
    return b < this.nextFrom ? 'own' : 'next';
  }

  /** The best matching. The caller knows that there is one. */
  match(order: Order): PerfectMatching {
    const { players, count } = this;
    const costs = costsOf(this.bracket, order.bound * this.unit);
    const inNext = Array.from({ length: count }, (_, index) => {
      if (index >= this.nextFrom) return 0n;
      const cost = order.leftOver(index);
      return cost === undefined ? undefined : cost + costs.leftOver(players[index]!);
    });
    const inNeither = inNext.map((cost, index) =>
      cost === undefined || index >= this.belowFrom ? cost : cost + costs.leftOverNext(players[index]!),
    );

    return PerfectMatching.cheapest(count, (a, b) => {
      const bracket = this.bracketOf(a, b);
      if (bracket === 'next') return inNext[a];
      if (bracket === 'own') {
        const cost = order.pair(a, b);
        return cost === undefined ? undefined : cost + costs.pair(players[a]!, players[b]!);
      }
      const first = inNeither[a];
      const second = inNeither[b];
      if (first === undefined || second === undefined || !this.mayJoinBelow(a, b)) return undefined;
      return this.isByeSole && b === players.length ? first + costs.soleBye(players[a]!) : first + second;
    })!;
  }

  private mayJoinBelow(a: number, b: number): boolean {
    if (this.below.kind === 'assumed') return true;
    const player = this.players[a]!;
    const other = this.players[b];
    return other ? mayMeet(player, other) : player.mayHaveBye && player.score === this.below.byeScore;
  }
}
