import { AlternatingForest, type SlackOf } from './alternating-forest.js';
import { match, unmatch, Vertex } from './blossom.js';

/** A multiple of `costUnit` from 0 up, or undefined for no edge. It is asked with `a < b`, whenever it is needed. */
export type CostOf = (a: number, b: number) => bigint | undefined;

/** It is even, and leaves room below the costs for `takeEarliestPartner`. */
export function costUnit(count: number): bigint {
  return BigInt(2 * count);
}

/** A cheapest perfect matching. It keeps the duals that prove it cheapest, so a small change is quick to repair. */
export class PerfectMatching {
  private readonly byIndex: readonly Vertex[];
  /** Those that are still in the graph. */
  private vertices: readonly Vertex[];

  private constructor(
    count: number,
    private readonly costOf: CostOf,
  ) {
    this.vertices = this.byIndex = Array.from({ length: count }, (_, index) => new Vertex(index));
  }

  /** Undefined if the graph has no perfect matching. */
  static cheapest(count: number, costOf: CostOf): PerfectMatching | undefined {
    const matching = new PerfectMatching(count, costOf);
    matching.matchCostlessEdges();
    const roots = matching.vertices.filter((vertex) => !vertex.mate);
    return new AlternatingForest(matching.vertices, matching.slackOf).augmentFrom(roots)
      ? matching
      : undefined;
  }

  partnerOf(index: number): number {
    return this.byIndex[index]!.mate!.index;
  }

  /** Gives a vertex the lowest partner that it has in any cheapest matching. The two then stay together. */
  takeEarliestPartner(index: number): number {
    const vertex = this.byIndex[index]!;
    if (this.mayHaveEarlierPartner(vertex)) {
      const favouringEarly: SlackOf = (a, b) => {
        const slack = this.slackOf(a, b);
        if (slack === undefined || (a !== vertex && b !== vertex)) return slack;
        return slack + BigInt(2 * (a === vertex ? b : a).index);
      };
      uncover(vertex);
      unmatch(vertex);
      new AlternatingForest(this.vertices, favouringEarly).augmentFrom([vertex]);
      this.repair(favouringEarly);
    }
    const partner = vertex.mate!;
    uncover(vertex);
    uncover(partner);
    match(vertex, partner);
    this.vertices = this.vertices.filter((other) => other !== vertex && other !== partner);
    this.repair(this.slackOf);
    return partner.index;
  }

  private readonly slackOf: SlackOf = (a, b) => {
    const cost = a.index < b.index ? this.costOf(a.index, b.index) : this.costOf(b.index, a.index);
    return cost === undefined ? undefined : cost - a.potential - b.potential;
  };

  /** Every cheapest matching is made of tight edges. */
  private mayHaveEarlierPartner(vertex: Vertex): boolean {
    if (!vertex.top.isLeaf) return true;
    const { index } = vertex.mate!;
    return this.vertices.some(
      (other) => other.index < index && other !== vertex && this.slackOf(vertex, other) === 0n,
    );
  }

  private matchCostlessEdges(): void {
    const { byIndex } = this;
    for (const vertex of byIndex) {
      for (let index = vertex.index + 1; index < byIndex.length && !vertex.mate; index++) {
        const other = byIndex[index]!;
        if (!other.mate && this.costOf(vertex.index, index) === 0n) match(vertex, other);
      }
    }
  }

  /** One root at a time, since their potentials differ by now. */
  private repair(slackOf: SlackOf): void {
    for (const vertex of this.vertices) {
      if (!vertex.mate) new AlternatingForest(this.vertices, slackOf).augmentFrom([vertex]);
    }
  }
}

/** Opens the blossoms around a vertex. Giving up one's dual slackens the matched edge that leaves it. */
function uncover(vertex: Vertex): void {
  while (!vertex.top.isLeaf) {
    const { top } = vertex;
    if (top.dual > 0n) {
      for (const inside of top.vertices) inside.potential -= top.dual;
      unmatch(top.base);
    }
    top.open();
  }
}
