// What a coach's marks say of the moves in a tree.
import { type MoveTree, nodeAt, type TreeNode } from '../../chess/tree/move-tree.js';

/** The NAGs of `!`, `!!` and "better is". */
const GOOD = [1, 3, 142];
/** Those of `?`, `??`, `?!`, "worst move" and "worse is". */
const BAD = [2, 4, 6, 9, 143];

/** It is never a solution. */
export function isBad({ nags, step }: TreeNode): boolean {
  return step === 'pass' || nags.some((nag) => BAD.includes(nag));
}

export function isGood(node: TreeNode): boolean {
  return !isBad(node) && node.nags.some((nag) => GOOD.includes(nag));
}

/** The other good moves of the same position. */
export function rivalsOf(tree: MoveTree, node: TreeNode): TreeNode[] {
  return nodeAt(tree, node.parent!)
    .children.map((id) => nodeAt(tree, id))
    .filter((other) => other !== node && isGood(other));
}

export function ownMoves(solution: readonly TreeNode[]): TreeNode[] {
  return solution.filter((_, index) => index % 2 === 0);
}
