import { Blossom, type Edge, match, reversed, type Vertex } from './blossom.js';

/** An edge's cost less the potentials of its ends, which are in different blossoms. Undefined for no edge. */
export type SlackOf = (a: Vertex, b: Vertex) => bigint | undefined;

/** The next change of the duals, after which a vertex's nearest edge is tight, or its inner blossom has no dual. */
interface Step {
  readonly delta: bigint;
  readonly vertex: Vertex;
}

/**
 * The search of Edmonds' primal-dual method. It grows trees of tight edges from unmatched vertices, and changes the
 * duals when it is stuck. A tree that reaches another unmatched vertex is augmented and cleared, and the others stay.
 *
 * A vertex's `slack` may be out of date, but is never too high. So it is checked only when it is the least of all.
 */
export class AlternatingForest {
  private readonly unscanned: Vertex[] = [];
  private trees = 0;
  private cursor = 0;

  constructor(
    private readonly vertices: readonly Vertex[],
    private readonly slackOf: SlackOf,
  ) {}

  /**
   * Matches the roots, or returns false if the graph has no perfect matching. Costs must be even, and the roots'
   * potentials all odd or all even, so that half the slack between two outer vertices is whole.
   */
  augmentFrom(roots: readonly Vertex[]): boolean {
    for (const vertex of this.vertices) vertex.nearest = vertex.top.side = undefined;
    for (const root of roots) this.add(root.top, 'outer', undefined, root);
    this.trees = roots.length;
    for (let scanned = 0; this.trees > 0; ) {
      const vertex = this.unscanned[scanned];
      if (vertex) {
        scanned++;
        if (vertex.top.side === 'outer') this.scan(vertex);
      } else {
        scanned = this.unscanned.length = 0;
        const step = this.nextStep();
        if (!step) return false;
        this.take(step);
      }
    }
    return true;
  }

  private add(
    blossom: Blossom,
    side: 'outer' | 'inner',
    rootward: Edge | undefined,
    root: Vertex | undefined,
  ): void {
    blossom.side = side;
    blossom.rootward = rootward;
    blossom.root = root;
    if (side === 'outer') this.unscanned.push(...blossom.vertices);
  }

  /** Notes the slack of an outer vertex's edges. A tree grows later, a step at a time, since one step may be enough. */
  private scan(outer: Vertex): void {
    outer.nearest = undefined;
    for (const other of this.vertices) {
      if (other.top === outer.top) continue;
      const slack = this.slackOf(outer, other);
      if (slack === undefined) continue;
      if (slack === 0n && isAugmenting(outer, other)) return this.follow(outer, other);
      if (other.top.side !== 'outer') noteSlack(other, outer, slack);
      else if (slack === 0n) this.closeRing(outer, other);
      else noteSlack(outer, other, slack);
    }
  }

  /** For a vertex that is in no tree. */
  private findNearest(vertex: Vertex): void {
    vertex.nearest = undefined;
    for (const other of this.vertices) {
      const slack = other.top.side === 'outer' ? this.slackOf(other, vertex) : undefined;
      if (slack !== undefined) noteSlack(vertex, other, slack);
      if (slack === 0n) return;
    }
  }

  /** Uses a tight edge. */
  private follow(outer: Vertex, other: Vertex): void {
    const { root } = outer.top;
    const { base, side } = other.top;
    if (isAugmenting(outer, other)) {
      for (const end of [outer, other]) this.freeForMate(end);
      match(outer, other);
    } else if (side) {
      this.closeRing(outer, other);
    } else {
      this.add(other.top, 'inner', [other, outer], root);
      this.add(base.mate!.top, 'outer', [base.mate!, base], root);
    }
  }

  /** Swaps matched and unmatched edges from this vertex up to its root, and clears that tree. */
  private freeForMate(end: Vertex): void {
    const { side, root } = end.top;
    end.top.rebase(end);
    if (!side) return;
    for (let edge = edgeAbove(end); edge; edge = edgeAbove(edge[1])) {
      for (const vertex of edge) vertex.top.rebase(vertex);
      match(...edge);
    }
    const tree = this.vertices.filter(({ top }) => top.side && top.root === root);
    for (const vertex of tree) {
      vertex.top.side = undefined;
      // Its edges to the other trees were noted at their far ends, if at all.
      vertex.nearest = vertex;
      vertex.slack = 0n;
    }
    this.trees--;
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
    Blossom.shrink(ring, [
      ...down.map((part) => reversed(part.rootward!)),
      [a, b],
      ...up.map((part) => part.rootward!),
    ]);
    for (const part of ring) if (part.side === 'inner') this.unscanned.push(...part.vertices);
  }

  /** The even way through an inner blossom stays in the tree, and its other parts leave. */
  private openInner(blossom: Blossom): void {
    const entry = blossom.rootward!;
    const steps = blossom.evenWayTo(entry[0]);
    const { ring, links, root } = blossom;
    blossom.open();
    for (let step = 0; step <= steps; step++)
      this.add(ring[step]!, step % 2 === 0 ? 'inner' : 'outer', step === steps ? entry : links[step], root);
  }

  /** It goes on from where it last stopped, so as not to try again the pairs that led nowhere. */
  private nextStep(): Step | undefined {
    let best: Step | undefined;
    for (let left = this.vertices.length; left > 0 && best?.delta !== 0n; left--) {
      const vertex = this.vertices[this.cursor]!;
      const delta = deltaFor(vertex);
      if (delta !== undefined && (!best || delta < best.delta)) best = { delta, vertex };
      if (delta !== 0n) this.cursor = (this.cursor + 1) % this.vertices.length;
    }
    return best;
  }

  private take({ delta, vertex }: Step): void {
    const { top, nearest } = vertex;
    if (top.side === 'inner') {
      this.changeDuals(delta);
      this.openInner(top);
    } else if (
      nearest?.top.side === 'outer' &&
      nearest.top !== top &&
      this.slackOf(nearest, vertex) === vertex.slack
    ) {
      this.changeDuals(delta);
      this.follow(nearest, vertex);
    } else if (top.side === 'outer') {
      this.scan(vertex);
    } else {
      this.findNearest(vertex);
    }
  }

  private changeDuals(delta: bigint): void {
    if (delta === 0n) return;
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

/** Whether an edge leads from one tree to another, or to an unmatched vertex that is no root. */
function isAugmenting(outer: Vertex, { top }: Vertex): boolean {
  return top.side ? top.side === 'outer' && top.root !== outer.top.root : !top.base.mate;
}

/** How far the duals may change before something happens at this vertex. */
function deltaFor({ top, nearest, slack }: Vertex): bigint | undefined {
  if (top.side === 'inner') return top.isLeaf ? undefined : top.dual;
  if (!nearest) return undefined;
  return top.side === 'outer' ? slack >> 1n : slack;
}

function noteSlack(vertex: Vertex, outer: Vertex, slack: bigint): void {
  if (vertex.nearest && vertex.slack < slack) return;
  vertex.nearest = outer;
  vertex.slack = slack;
}

/** The unmatched edge that leads on towards the root, from the inner blossom above an outer vertex. */
function edgeAbove(outer: Vertex): Edge | undefined {
  return outer.top.rootward?.[1].top.rootward;
}

/** The blossoms from this one to the root. */
function branchOf(blossom: Blossom): Blossom[] {
  const branch = [blossom];
  for (let edge = blossom.rootward; edge; edge = edge[1].top.rootward) branch.push(edge[1].top);
  return branch;
}
