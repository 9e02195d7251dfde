import { type MoveTree, type NodeId, nodeAt, numberOf, ROOT, type TreeNode } from '../tree/move-tree.js';
import { writeNotes } from './pgn-comment.js';
import type { TreeGame } from './pgn-tree.js';
import { pgnText } from './pgn-writer.js';

/** One thing in the order in which PGN, and print, give a tree. */
export type TreeItem = '(' | ')' | TreeNode;

/** The moves that follow a node: each, then its alternatives in parentheses, then the rest of its line. */
export function inWrittenOrder(tree: MoveTree, from: NodeId = ROOT): TreeItem[] {
  const items: TreeItem[] = [];
  // An id stands for all that follows that node.
  const waiting: (TreeItem | NodeId)[] = [from];
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    if (typeof next !== 'number') {
      items.push(next);
      continue;
    }
    const [main, ...alternatives] = nodeAt(tree, next).children;
    if (main === undefined) continue;
    waiting.push(main);
    for (const other of alternatives.reverse()) waiting.push(')', other, nodeAt(tree, other), '(');
    waiting.push(nodeAt(tree, main));
  }
  return items;
}

/** As `makePgn`, with every variation and remark. */
export function makeTreePgn({ tags, variant, result, tree }: TreeGame): string {
  let needsNumber = true;
  const moves = inWrittenOrder(tree).flatMap((item) => {
    if (typeof item === 'string') {
      needsNumber = true;
      return item;
    }
    const [lead, notes, number] = [writeNotes(item.lead), writeNotes(item.notes), numberOf(tree, item)];
    const isNumbered = needsNumber || lead.length > 0 || !number.endsWith('...');
    needsNumber = notes.length > 0;
    return [
      ...lead,
      ...(isNumbered ? [number] : []),
      item.san,
      ...item.nags.map((nag) => `$${nag}`),
      ...notes,
    ];
  });
  return pgnText({ tags, variant, result }, tree.start, [...writeNotes(nodeAt(tree, ROOT).notes), ...moves]);
}
