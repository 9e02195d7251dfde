import type { MoveTree } from '../../../chess/tree/move-tree.js';
import { storeTree } from '../../../chess/tree/stored-tree.js';
import type { TreeUpdate } from '../../study-protocol.js';

/** A tree that was read from the database afresh shares no node with the last, and is smaller sent whole. */
const LARGEST_PATCH = 200;

/** What takes a page from the tree that it has, if any, to this one. An edit keeps the nodes that it does not change. */
export function treeUpdate(had: MoveTree | undefined, tree: MoveTree): TreeUpdate {
  const changed = [...tree.nodes.values()].filter((node) => had?.nodes.get(node.id) !== node);
  if (!had || changed.length > LARGEST_PATCH) return { type: 'tree', tree: storeTree(tree) };
  const removed = [...had.nodes.keys()].filter((id) => !tree.nodes.has(id));
  return { type: 'patch', nextId: tree.nextId, changed, removed };
}
