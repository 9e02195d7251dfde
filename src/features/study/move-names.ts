import { type MoveTree, numberOf, type TreeNode } from '../../chess/tree/move-tree.js';
import { judgesMove, NAGS } from '../../chess/tree/nags.js';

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
