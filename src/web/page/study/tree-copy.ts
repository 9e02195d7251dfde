import type { MoveTree } from '../../../chess/tree/move-tree.js';
import { restoreTree } from '../../../chess/tree/stored-tree.js';
import type { Fragment, TreeUpdate } from '../../../features/study/live/protocol.js';

/** The page's copy of the tree. Each connection begins with the whole of it, so a patch always has one to apply to. */
export class TreeCopy {
  tree: MoveTree | undefined;
  private fragments: string[] = [];

  take(message: TreeUpdate | Fragment): void {
    if (message.type === 'fragment') this.join(message);
    else if (message.type === 'tree') this.tree = restoreTree(message.tree);
    else if (this.tree) {
      const nodes = new Map(this.tree.nodes);
      for (const id of message.removed) nodes.delete(id);
      for (const node of message.changed) nodes.set(node.id, node);
      this.tree = { start: this.tree.start, nodes, nextId: message.nextId };
    }
  }

  private join({ index, count, text }: Fragment): void {
    // A lost connection may have left some behind.
    if (index === 0) this.fragments = [];
    if (this.fragments.push(text) === count)
      this.take(JSON.parse(this.fragments.splice(0).join('')) as TreeUpdate);
  }
}
