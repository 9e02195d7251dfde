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
  /** During a search: its place in the alternating tree, and its edge towards the root. */
  side: 'outer' | 'inner' | undefined = undefined;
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

  static shrink(ring: readonly Blossom[], links: readonly Edge[]): Blossom {
    const blossom = new Blossom(ring[0]!.base, ring, links);
    for (const part of ring) part.parent = blossom;
    for (const vertex of blossom.vertices) vertex.top = blossom;
    return blossom;
  }

  get isLeaf(): boolean {
    return this.ring.length === 0;
  }

  /** Makes its parts top blossoms, outside any tree. */
  open(): void {
    for (const part of this.ring) {
      part.parent = part.side = part.rootward = undefined;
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
