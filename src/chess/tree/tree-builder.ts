import type { History } from '../history.js';
import type { Position } from '../position.js';
import { BARE_ROOT, type MoveTree, type NodeId, nodeAt, ROOT, type TreeNode } from './move-tree.js';
import { type Step, stepSan } from './step.js';

export type Annotations = Partial<Pick<TreeNode, 'nags' | 'lead' | 'notes'>>;

/** Makes many changes to a tree for the price of one copy. It checks no move. */
export class TreeBuilder {
  readonly nodes: Map<NodeId, TreeNode>;
  private readonly start: Position;
  private nextId: number;

  constructor({ start, nodes, nextId }: MoveTree) {
    this.start = start;
    this.nodes = new Map(nodes);
    this.nextId = nextId;
  }

  static from(start: Position): TreeBuilder {
    return new TreeBuilder({ start, nodes: new Map([[ROOT, BARE_ROOT]]), nextId: ROOT + 1 });
  }

  newId(): number {
    return this.nextId++;
  }

  /** As the parent's last child. */
  add(parent: NodeId, step: Step, san: string, id: NodeId = this.newId()): NodeId {
    const { ply, children } = nodeAt(this, parent);
    this.nodes.set(id, { ...BARE_ROOT, id, parent, step, san, ply: ply + 1 });
    this.change(parent, { children: [...children, id] });
    return id;
  }

  change(id: NodeId, fields: Annotations & Partial<Pick<TreeNode, 'children'>>): this {
    this.nodes.set(id, { ...nodeAt(this, id), ...fields });
    return this;
  }

  build(): MoveTree {
    return { start: this.start, nodes: this.nodes, nextId: this.nextId };
  }
}

/** A tree with one line. */
export function treeOfHistory(history: History): MoveTree {
  const builder = TreeBuilder.from(history.start);
  let last = ROOT;
  for (const { before, move } of history.plies()) last = builder.add(last, move, stepSan(before, move));
  return builder.build();
}
