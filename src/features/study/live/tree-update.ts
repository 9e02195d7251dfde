import type { MoveTree } from '../../../chess/tree/move-tree.js';
import { storeTree } from '../../../chess/tree/stored-tree.js';
import type { Fragment, TreeUpdate } from './protocol.js';

/** A tree that was read from the database afresh shares no node with the last, and is smaller sent whole. */
const LARGEST_PATCH = 200;
/** In characters. A slow line brings this many well within the time that counts as silence. */
const FRAGMENT_LENGTH = 16_000;

/** What takes a page from the tree that it has, if any, to this one. An edit keeps the nodes that it does not change. */
export function treeUpdate(had: MoveTree | undefined, tree: MoveTree): TreeUpdate {
  const changed = [...tree.nodes.values()].filter((node) => had?.nodes.get(node.id) !== node);
  if (!had || changed.length > LARGEST_PATCH) return { type: 'tree', tree: storeTree(tree) };
  const removed = [...had.nodes.keys()].filter((id) => !tree.nodes.has(id));
  return { type: 'patch', nextId: tree.nextId, changed, removed };
}

/** The messages that carry an update. */
export function inFragments(update: TreeUpdate): (TreeUpdate | Fragment)[] {
  const whole = JSON.stringify(update);
  const count = Math.ceil(whole.length / FRAGMENT_LENGTH);
  if (count === 1) return [update];
  return Array.from({ length: count }, (_, index) => {
    const text = whole.slice(index * FRAGMENT_LENGTH, (index + 1) * FRAGMENT_LENGTH);
    return { type: 'fragment', index, count, text };
  });
}
