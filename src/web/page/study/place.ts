import type { History } from '../../../chess/history.js';
import type { Move } from '../../../chess/move.js';
import { historyAt, type MoveTree, type NodeId, pathTo, ROOT } from '../../../chess/tree/move-tree.js';
import type { Pending } from './edit-queue.js';

/** Where the member has taken the board by edits that are not stored yet. */
interface Aim {
  readonly last: Pending;
  readonly node: NodeId;
  /** Played on from `node`. */
  readonly moves: readonly Move[];
}

/** Which position of a study one member has in front of them. */
export class Place {
  /** Set while they step about on their own. */
  own: NodeId | undefined;
  aim: Aim | undefined;
  /** While they type, the board stays at the position that they are typing about. */
  private held: NodeId | undefined;
  private replayed: { readonly node: NodeId; readonly history: History } | undefined;

  constructor(
    public tree: MoveTree,
    private cursor: NodeId,
  ) {}

  get node(): NodeId {
    return this.aim?.node ?? this.own ?? this.held ?? this.cursor;
  }

  /** What an edit that is made now is about. */
  get target(): Pending['at'] {
    return this.aim && this.aim.last.edit.type !== 'go' ? this.aim.last : this.node;
  }

  get isFollowing(): boolean {
    return this.own === undefined && (this.aim !== undefined || this.node === this.cursor);
  }

  get history(): History {
    const { node } = this;
    if (this.replayed?.node !== node) this.replayed = { node, history: historyAt(this.tree, node) };
    return (this.aim?.moves ?? []).reduce((history, move) => history.play(move), this.replayed.history);
  }

  hold(isTyping: boolean): void {
    this.held = isTyping ? (this.held ?? this.node) : undefined;
  }

  follow(): void {
    this.own = undefined;
    this.aim = undefined;
    this.arriveAt(this.cursor);
  }

  /** By the member's own step or move. */
  arriveAt(node: NodeId): void {
    if (this.own !== undefined) this.own = node;
    if (this.held !== undefined) this.held = node;
  }

  /** Nothing of one chapter holds in another, where the same ids are other moves. */
  turnTo(tree: MoveTree, cursor: NodeId): void {
    this.own = this.aim = this.held = this.replayed = undefined;
    this.tree = tree;
    this.cursor = cursor;
  }

  /** From a line that has been deleted, they go back to where it branched off. */
  update(tree: MoveTree, cursor: NodeId): void {
    const surviving = (node: NodeId | undefined): NodeId | undefined =>
      node === undefined || tree.nodes.has(node)
        ? node
        : (pathTo(this.tree, node).findLast(({ id }) => tree.nodes.has(id))?.id ?? ROOT);
    this.own = surviving(this.own);
    this.held = surviving(this.held);
    if (this.aim && !tree.nodes.has(this.aim.node)) this.aim = undefined;
    this.tree = tree;
    this.cursor = cursor;
  }
}
