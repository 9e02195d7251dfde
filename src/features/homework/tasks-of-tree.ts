import { History, type Ply } from '../../chess/history.js';
import type { Move } from '../../chess/move.js';
import type { TreeGame } from '../../chess/notation/pgn-tree.js';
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
import { ok, type Result, refuse } from '../../support/result.js';
import { shortened } from '../../support/shortened.js';
import { moveNotation } from '../../text/move-names.js';
import type { Remark, TaskFault } from './faults.js';
import { isBad, isGood, ownMoves, rivalsOf } from './marks.js';
import { isSetPosition, solutionOf } from './set-position.js';
import { HOMEWORK_LIMITS, type LineTask, taskOf } from './task.js';

/** A short line from a set position is one task. In anything else, each move that is marked good is one. */
export function tasksOfTree(
  game: TreeGame,
): Result<{ tasks: LineTask[]; remark: Remark | undefined }, TaskFault> {
  const { tree } = game;
  const [first] = lineAfter(tree, ROOT);
  if (!first) return refuse({ code: 'no-solution' });
  const isSet = isSetPosition(game);
  const only = isSet ? solutionOf(game) : undefined;
  if (only?.length === 0) return refuse({ code: 'only-mistakes', move: moveNotation(tree, first)! });
  const solutions = only ? [only] : markedSolutions(tree);
  if (solutions.length === 0) return refuse({ code: 'nothing-marked' });
  if (solutions.length > HOMEWORK_LIMITS.positions) return refuse({ code: 'too-many-positions' });
  if (solutions.flat().some(({ step }) => step === 'pass')) return refuse({ code: 'null-move' });
  return ok({
    tasks: solutions.map((solution) => taskFrom(tree, solution)),
    remark: only ? doubtAbout(tree, only, first) : isSet ? 'excerpt' : undefined,
  });
}

/** What was decided without a mark to go by. */
function doubtAbout(tree: MoveTree, solution: readonly TreeNode[], first: TreeNode): Remark | undefined {
  const own = ownMoves(solution);
  if (own[0]!.parent !== ROOT && !isBad(first) && !own.some(isGood)) return 'second-side';
  return own.some((node) => !isGood(node) && rivalsOf(tree, node).length > 0) ? 'unmarked-too' : undefined;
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

function taskFrom(tree: MoveTree, solution: readonly TreeNode[]): LineTask {
  const from = nodeAt(tree, solution[0]!.parent!);
  const before = historyAt(tree, from.id);
  const lead = Math.min(before.length, 1);
  const moves = [...before.moves.slice(before.length - lead), ...solution.map(moveOf)];
  const line = History.from(before.positions[before.length - lead]!, moves);
  const alsoRight = ownMoves(solution).flatMap((own, index): Ply[] =>
    rivalsOf(tree, own).map((rival) => ({ before: line.positions[lead + 2 * index]!, move: moveOf(rival) })),
  );
  // Only what stands before the game is surely meant for the pupil: any later comment may give the answer away.
  const isAtStart = from.ply <= 1;
  const note = isAtStart
    ? commentsOf(nodeAt(tree, ROOT))
        .map(({ text }) => text)
        .join(' ')
    : '';
  return taskOf({ line, lead }, alsoRight, shortened(note, HOMEWORK_LIMITS.noteLength) || undefined);
}

function moveOf({ step }: TreeNode): Move {
  if (!step || step === 'pass') throw new Error('A solution holds only moves');
  return step;
}
