import { Blossom, type Edge, match, reversed, type Vertex } from './blossom.js';

/** An edge's cost less the potentials of its ends, which are in different blossoms. Undefined for no edge. */
export type SlackOf = (a: Vertex, b: Vertex) => bigint | undefined;

/** What the next change of the duals brings about: a vertex's nearest edge is tight, or a blossom's dual is spent. */
type Step = { readonly delta: bigint; readonly vertex: Vertex; readonly kind: 'edge' | 'blossom' };

/**
 * One search of Edmonds' primal-dual method: it grows a tree of tight edges from an unmatched vertex, and changes the
 * duals when it is stuck, until it reaches another. Costs must be even, so that half a slack within the tree is whole.
 */
export class AlternatingTree {
  private readonly unscanned: Vertex[] = [];

  constructor(
    private readonly vertices: readonly Vertex[],
    private readonly slackOf: SlackOf,
  ) {}

  /** Matches the root. False if the graph has no perfect matching. */
  augmentFrom(root: Vertex): boolean {
    for (const vertex of this.vertices) vertex.nearest = vertex.top.side = vertex.top.rootward = undefined;
    this.addOuter(root.top, undefined);
    for (let scanned = 0; !root.mate; ) {
      const vertex = this.unscanned[scanned];
      if (vertex) {
        scanned++;
        this.scan(vertex);
      } else {
        const step = this.nextStep();
        if (!step) return false;
        this.take(step);
      }
    }
    return true;
  }

  private addOuter(blossom: Blossom, rootward: Edge | undefined): void {
    blossom.side = 'outer';
    blossom.rootward = rootward;
    this.unscanned.push(...blossom.vertices);
  }

  private addInner(blossom: Blossom, rootward: Edge): void {
    blossom.side = 'inner';
    blossom.rootward = rootward;
  }

  /** Follows an outer vertex's tight edges, and notes the slack of the others. */
  private scan(outer: Vertex): void {
    outer.nearest = undefined;
    for (const other of this.vertices) {
      if (other.top === outer.top) continue;
      const slack = this.slackOf(outer, other);
      if (slack === undefined) continue;
      if (slack === 0n && other.top.side !== 'inner' && this.follow(outer, other)) return;
      if (other.top === outer.top) continue;
      if (other.top.side === 'outer') noteSlack(outer, other, slack);
      else noteSlack(other, outer, slack);
    }
  }

  /** Uses a tight edge. True if that ends the search. */
  private follow(outer: Vertex, other: Vertex): boolean {
    const { base, side } = other.top;
    if (side === 'outer') {
      this.closeRing(outer, other);
    } else if (base.mate) {
      this.addInner(other.top, [other, outer]);
      this.addOuter(base.mate.top, [base.mate, base]);
    } else {
      augment([other, outer]);
      return true;
    }
    return false;
  }

  private closeRing(a: Vertex, b: Vertex): void {
    const [down, up] = [branchOf(a.top), branchOf(b.top)];
    let fork = a.top;
    while (down.length > 0 && down.at(-1) === up.at(-1)) {
      fork = down.pop()!;
      up.pop();
    }
    down.reverse();
    const ring = [fork, ...down, ...up];
    const blossom = Blossom.shrink(ring, [
      ...down.map((part) => reversed(part.rootward!)),
      [a, b],
      ...up.map((part) => part.rootward!),
    ]);
    blossom.side = 'outer';
    blossom.rootward = fork.rootward;
    for (const part of ring) if (part.side === 'inner') this.unscanned.push(...part.vertices);
  }

  /** The even way through an inner blossom stays in the tree, and its other parts leave. */
  private openInner(blossom: Blossom): void {
    const entry = blossom.rootward!;
    const steps = blossom.evenWayTo(entry[0]);
    blossom.open();
    this.addInner(blossom.ring[steps]!, entry);
    for (let step = 0; step < steps; step += 2) {
      this.addInner(blossom.ring[step]!, blossom.links[step]!);
      this.addOuter(blossom.ring[step + 1]!, blossom.links[step + 1]);
    }
  }

  private nextStep(): Step | undefined {
    let best: Step | undefined;
    for (const vertex of this.vertices) {
      const { top } = vertex;
      if (top.side === 'inner') {
        if (!top.isLeaf && (!best || top.dual < best.delta))
          best = { delta: top.dual, vertex, kind: 'blossom' };
      } else if (vertex.nearest) {
        const delta = top.side === 'outer' ? vertex.slack >> 1n : vertex.slack;
        if (!best || delta < best.delta) best = { delta, vertex, kind: 'edge' };
      }
    }
    return best;
  }

  private take({ delta, vertex, kind }: Step): void {
    // A blossom has since swallowed the edge. Its slack was still a lower bound, so it could wait until now.
    if (kind === 'edge' && vertex.nearest!.top === vertex.top) return this.scan(vertex);
    if (delta > 0n) this.changeDuals(delta);
    if (kind === 'blossom') this.openInner(vertex.top);
    else this.follow(vertex.nearest!, vertex);
  }

  private changeDuals(delta: bigint): void {
    const twice = 2n * delta;
    for (const vertex of this.vertices) {
      const { top } = vertex;
      if (vertex.nearest && top.side !== 'inner') vertex.slack -= top.side === 'outer' ? twice : delta;
      if (!top.side) continue;
      const change = top.side === 'outer' ? delta : -delta;
      vertex.potential += change;
      if (vertex === top.base && !top.isLeaf) top.dual += change;
    }
  }
}

function noteSlack(vertex: Vertex, outer: Vertex, slack: bigint): void {
  if (vertex.nearest && vertex.slack <= slack) return;
  vertex.nearest = outer;
  vertex.slack = slack;
}

/** The blossoms from this one to the root. */
function branchOf(blossom: Blossom): Blossom[] {
  const branch = [blossom];
  for (let edge = blossom.rootward; edge; edge = edge[1].top.rootward) branch.push(edge[1].top);
  return branch;
}

/** Swaps matched and unmatched edges, from an edge into the tree up to the root. */
function augment(last: Edge): void {
  for (let edge: Edge | undefined = last; edge; edge = edge[1].top.rootward?.[1].top.rootward) {
    for (const end of edge) end.top.rebase(end);
    match(...edge);
  }
}
