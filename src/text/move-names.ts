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
import { counted, listed } from './phrases.js';

const MOST_NAMED = 4;

/** `12... Nf6?!`, or `the start`. */
export function moveName(tree: MoveTree, node: TreeNode): string {
  return node.parent === undefined ? 'the start' : `${numberOf(tree, node)} ${markedSan(node)}`;
}

export function markedSan({ san, nags }: TreeNode): string {
  return san + (NAGS.find(({ nag }) => judgesMove(nag) && nags.includes(nag))?.sign ?? '');
}

/** `3. Bb5 a6 4. Ba4`, for moves that follow one another. */
export function lineText(tree: MoveTree, line: readonly TreeNode[]): string {
  return line
    .map((node, index) =>
      index > 0 && numberOf(tree, node).endsWith('...') ? markedSan(node) : moveName(tree, node),
    )
    .join(' ');
}

export function markMeanings({ nags }: TreeNode): string[] {
  return [...new Set(nags)]
    .slice(0, MOST_NAMED)
    .map((nag) => NAGS.find((one) => one.nag === nag)?.meaning ?? `mark $${nag}`);
}

/** `Next: 2. Nf3 or 2. c3`. Empty at the end of a line. */
export function continuationText(tree: MoveTree, { children }: TreeNode): string {
  const names = children.slice(0, MOST_NAMED).map((child) => moveName(tree, nodeAt(tree, child)));
  const more = children.length > MOST_NAMED ? [`${children.length - MOST_NAMED} more`] : [];
  return names.length > 0 ? `Next: ${listed([...names, ...more], 'or')}` : '';
}

/** `emphasis` goes on both sides of the move's name. */
export function deletionQuestion(tree: MoveTree, at: NodeId, emphasis: string): string {
  const doomed = subtree(tree, at);
  const comments = doomed.flatMap(commentsOf).length;
  const name = emphasis + moveName(tree, nodeAt(tree, at)) + emphasis;
  const followers = doomed.length > 1 ? ` and the ${counted(doomed.length - 1, 'move')} after it` : '';
  return `Delete ${name}${followers}${comments > 0 ? `, with ${counted(comments, 'comment')}` : ''}?`;
}
