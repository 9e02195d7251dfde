import {
  commentsOf,
  type MoveTree,
  type NodeId,
  nodeAt,
  numberOf,
  subtree,
  type TreeNode,
} from '../chess/tree/move-tree.js';
import { judgesMove, NAGS } from '../chess/tree/nags.js';
import type { Reader } from './reader.js';

const MOST_NAMED = 4;

/** `12... Nf6?!`, or `the start`. */
export function moveName(reader: Reader, tree: MoveTree, node: TreeNode): string {
  return moveNotation(tree, node) ?? reader.say('tree-start');
}

/** Null for the start. */
export function moveNotation(tree: MoveTree, node: TreeNode): string | null {
  return node.parent === undefined ? null : `${numberOf(tree, node)} ${markedSan(node)}`;
}

export function markedSan({ san, nags }: TreeNode): string {
  return san + (NAGS.find(({ nag }) => judgesMove(nag) && nags.includes(nag))?.sign ?? '');
}

/** `3. Bb5 a6 4. Ba4`, for moves that follow one another. */
export function lineText(reader: Reader, tree: MoveTree, line: readonly TreeNode[]): string {
  return line
    .map((node, index) =>
      index > 0 && numberOf(tree, node).endsWith('...') ? markedSan(node) : moveName(reader, tree, node),
    )
    .join(' ');
}

export function markMeanings(reader: Reader, { nags }: TreeNode): string[] {
  return [...new Set(nags)].slice(0, MOST_NAMED).map((nag) => {
    const known = NAGS.find((one) => one.nag === nag);
    return known ? reader.say(`tree-mark-${known.nag}`) : reader.say('tree-mark', { nag });
  });
}

/** `Next: 2. Nf3 or 2. c3`. Empty at the end of a line. */
export function continuationText(reader: Reader, tree: MoveTree, { children }: TreeNode): string {
  const names = children.slice(0, MOST_NAMED).map((child) => moveName(reader, tree, nodeAt(tree, child)));
  const more =
    children.length > MOST_NAMED ? [reader.say('tree-more', { children: children.length - MOST_NAMED })] : [];
  return names.length > 0 ? reader.say('tree-next', { names: reader.list([...names, ...more], 'or') }) : '';
}

/** `emphasis` goes on both sides of the move's name. */
export function deletionQuestion(reader: Reader, tree: MoveTree, at: NodeId, emphasis: string): string {
  const doomed = subtree(tree, at);
  const comments = doomed.flatMap(commentsOf).length;
  const name = emphasis + moveName(reader, tree, nodeAt(tree, at)) + emphasis;
  return reader.say('tree-delete', {
    name,
    hasFollowers: doomed.length > 1,
    followers: doomed.length > 1 ? doomed.length - 1 : 0,
    hasComments: comments > 0,
    comments,
  });
}
