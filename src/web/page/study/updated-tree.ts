import type { MoveTree } from '../../../chess/tree/move-tree.js';
import { restoreTree } from '../../../chess/tree/stored-tree.js';
import type { TreeUpdate } from '../../study-protocol.js';

/** Each connection begins with the whole tree, so a patch always has one to apply to. */
export function updatedTree(tree: MoveTree | undefined, update: TreeUpdate): MoveTree | undefined {
  if (update.type === 'tree') return restoreTree(update.tree);
  if (!tree) return undefined;
  const nodes = new Map(tree.nodes);
  for (const id of update.removed) nodes.delete(id);
  for (const node of update.changed) nodes.set(node.id, node);
  return { start: tree.start, nodes, nextId: update.nextId };
}
