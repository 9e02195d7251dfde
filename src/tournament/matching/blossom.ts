export type Edge = readonly [from: Vertex, to: Vertex];

export class Vertex {
  mate: Vertex | undefined = undefined;
  /** Its own dual, plus those of the blossoms around it. */
  potential = 0n;
  /** The blossom that is this vertex alone. */
  readonly leaf: Blossom = new Blossom(this, [], []);
  /** The largest blossom around it. */
  top: Blossom = this.leaf;
  /** During a search: the outer vertex to which it has the least slack, and that slack. */
  nearest: Vertex | undefined = undefined;
  slack = 0n;

  constructor(readonly index: number) {}
}

/** An odd ring of smaller blossoms, or one vertex. All its vertices but the base are matched within it. */
export class Blossom {
  parent: Blossom | undefined = undefined;
  dual = 0n;
  readonly vertices: readonly Vertex[];
  /** During a search: its side in an alternating tree, and if it has one, that tree's root and its edge towards it. */
  side: 'outer' | 'inner' | undefined = undefined;
  root: Vertex | undefined = undefined;
  rootward: Edge | undefined = undefined;

  /** The ring starts at the base. `links[i]` leads from `ring[i]` to the next, and is matched if `i` is odd. */
  constructor(
    public base: Vertex,
    public ring: readonly Blossom[],
    public links: readonly Edge[],
  ) {
    this.vertices =
      ring.length === 0 ? [base] : ([] as Vertex[]).concat(...ring.map((part) => part.vertices));
  }

  /** Makes one blossom of a ring, which takes its first part's place in the tree. */
  static shrink(ring: readonly Blossom[], links: readonly Edge[]): void {
    const { base, side, root, rootward } = ring[0]!;
    const blossom = new Blossom(base, ring, links);
    blossom.side = side;
    blossom.root = root;
    blossom.rootward = rootward;
    for (const part of ring) part.parent = blossom;
    for (const vertex of blossom.vertices) vertex.top = blossom;
  }

  get isLeaf(): boolean {
    return this.ring.length === 0;
  }

  /** Makes its parts top blossoms, outside any tree. */
  open(): void {
    for (const part of this.ring) {
      part.parent = part.side = undefined;
      for (const vertex of part.vertices) vertex.top = part;
    }
  }

  /** Turns the ring so that the way from the base to this vertex's part is even, and returns its length. */
  evenWayTo(vertex: Vertex): number {
    let part = vertex.leaf;
    while (part.parent !== this) part = part.parent!;
    const steps = this.ring.indexOf(part);
    if (steps % 2 === 0) return steps;
    this.ring = [this.ring[0]!, ...this.ring.slice(1).reverse()];
    this.links = this.links.map(reversed).reverse();
    return this.ring.length - steps;
  }

  /** Matches its inside anew, so that this vertex is the one left for a mate outside. */
  rebase(vertex: Vertex): void {
    if (vertex === this.base) return;
    const steps = this.evenWayTo(vertex);
    const { ring, links } = this;
    for (let step = 0; step < steps; step += 2) {
      const [from, to] = links[step]!;
      ring[step]!.rebase(from);
      ring[step + 1]!.rebase(to);
      match(from, to);
    }
    ring[steps]!.rebase(vertex);
    this.ring = [...ring.slice(steps), ...ring.slice(0, steps)];
    this.links = [...links.slice(steps), ...links.slice(0, steps)];
    this.base = vertex;
  }
}

export function reversed([from, to]: Edge): Edge {
  return [to, from];
}

export function match(a: Vertex, b: Vertex): void {
  a.mate = b;
  b.mate = a;
}

export function unmatch(vertex: Vertex): void {
  if (vertex.mate) vertex.mate.mate = undefined;
  vertex.mate = undefined;
}
