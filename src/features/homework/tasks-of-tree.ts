import { opposite } from '../../chess/color.js';
import { History, type Ply } from '../../chess/history.js';
import type { Move } from '../../chess/move.js';
import {
  commentsOf,
  historyAt,
  lineAfter,
  type MoveTree,
  nodeAt,
  ROOT,
  subtree,
  type TreeNode,
} from '../../chess/tree/move-tree.js';
import { usualStart } from '../../chess/variant.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { shortened } from '../../support/shortened.js';
import type { TaskFault } from './faults.js';
import { HOMEWORK_LIMITS, type Task, taskOf } from './task.js';

/** The NAGs of `!` and `!!`, and of `?` and `??`. */
const GOOD = [1, 3];
const BAD = [2, 4];

const isGood = ({ nags }: TreeNode): boolean => nags.some((nag) => GOOD.includes(nag));
const isBad = ({ nags }: TreeNode): boolean => nags.some((nag) => BAD.includes(nag));

/** A short line from a set position is one task. In anything else, each move that is marked good is one. */
export function tasksOfTree(tree: MoveTree): Result<Task[], TaskFault> {
  const main = lineAfter(tree, ROOT);
  if (main.length === 0) return refuse({ code: 'no-solution' });
  const isOneTask =
    !tree.start.board.equals(usualStart(tree.start.rules).board) && main.length <= HOMEWORK_LIMITS.plies;
  const solutions = isOneTask ? [main.slice(leadOf(tree, main))] : markedSolutions(tree);
  if (solutions.length === 0) return refuse({ code: 'nothing-marked' });
  if (solutions.length > HOMEWORK_LIMITS.positions) return refuse({ code: 'too-many-positions' });
  if (solutions.flat().some(({ step }) => step === 'pass')) return refuse({ code: 'null-move' });
  return ok(solutions.map((solution) => taskFrom(tree, solution)));
}

/** Some books and sites begin with the loser's move. Its mark shows that, or the side that mates in the end. */
function leadOf(tree: MoveTree, main: readonly TreeNode[]): number {
  const isMatedFirst =
    main.length % 2 === 0 &&
    historyAt(tree, main.at(-1)!.id).position.end()?.winner === opposite(tree.start.turn);
  const isMarkedSo = main.length > 1 && !isGood(main[0]!) && (isBad(main[0]!) || isGood(main[1]!));
  return Number(isMatedFirst || isMarkedSo);
}

/** A solution goes on while that side's next move is marked too. A marked move beside another is its alternative. */
function markedSolutions(tree: MoveTree): TreeNode[][] {
  const used = new Set<TreeNode>();
  const solutions: TreeNode[][] = [];
  for (const node of subtree(tree)) {
    if (node.parent === undefined || !isGood(node) || used.has(node)) continue;
    const solution = [node];
    for (
      const rest = lineAfter(tree, node.id);
      rest[1] && isGood(rest[1]) && solution.length < HOMEWORK_LIMITS.plies;
    )
      solution.push(...rest.splice(0, 2));
    for (const own of ownMoves(solution)) for (const one of [own, ...rivalsOf(tree, own)]) used.add(one);
    if (solutions.push(solution) > HOMEWORK_LIMITS.positions) break;
  }
  return solutions;
}

function taskFrom(tree: MoveTree, solution: readonly TreeNode[]): Task {
  const from = nodeAt(tree, solution[0]!.parent!);
  const before = historyAt(tree, from.id);
  const lead = Math.min(before.length, 1);
  const moves = [...before.moves.slice(before.length - lead), ...solution.map(moveOf)];
  const line = History.from(before.positions[before.length - lead]!, moves);
  const alsoRight = ownMoves(solution).flatMap((own, index): Ply[] =>
    rivalsOf(tree, own).map((rival) => ({ before: line.positions[lead + 2 * index]!, move: moveOf(rival) })),
  );
  // Only what stands before the game is surely meant for the pupil: any later comment may give the answer away.
  const isAtStart = from.ply <= 1 && from.ply === lead;
  const note = isAtStart
    ? commentsOf(nodeAt(tree, ROOT))
        .map(({ text }) => text)
        .join(' ')
    : '';
  return taskOf({ line, lead }, alsoRight, shortened(note, HOMEWORK_LIMITS.noteLength) || undefined);
}

function ownMoves(solution: readonly TreeNode[]): TreeNode[] {
  return solution.filter((_, index) => index % 2 === 0);
}

/** The other good moves of the same position. */
function rivalsOf(tree: MoveTree, node: TreeNode): TreeNode[] {
  return nodeAt(tree, node.parent!)
    .children.map((id) => nodeAt(tree, id))
    .filter((other) => other !== node && other.step !== 'pass' && isGood(other));
}

function moveOf({ step }: TreeNode): Move {
  if (!step || step === 'pass') throw new Error('A solution holds only moves');
  return step;
}
