// A PGN does not say whose exercise it is. Some begin with the move to find, and others with the mistake that allows it.
import { type Color, opposite } from '../../chess/color.js';
import { materialBalance } from '../../chess/material.js';
import { orientationOf, tagValue } from '../../chess/notation/pgn-tags.js';
import type { TreeGame } from '../../chess/notation/pgn-tree.js';
import { SQUARES } from '../../chess/square.js';
import {
  historyAt,
  lineAfter,
  type MoveTree,
  nodeAt,
  ROOT,
  type TreeNode,
} from '../../chess/tree/move-tree.js';
import { usualStart } from '../../chess/variant.js';
import { isBad, isGood, ownMoves, rivalsOf } from './marks.js';
import { HOMEWORK_LIMITS } from './task.js';

/** The solution that one side would have to find. */
interface Candidate {
  readonly side: Color;
  readonly solution: readonly TreeNode[];
  /** Where its first `!` stands. It is `late` after a move that neither checks nor captures. */
  readonly mark: 'opening' | 'late' | undefined;
}

/** How a line ends for a side. */
const OUTCOMES = { lost: -1, undecided: 0, materialWon: 1, won: 2 } as const;
/** In pawns. */
const MATERIAL = 2;
const WINNERS: Record<string, Color> = { '1-0': 'white', '0-1': 'black' };

/** One of Lichess's interactive lessons, which has its pupil at the bottom and every move to be found. */
function isLesson({ tags }: TreeGame): boolean {
  return tagValue(tags, 'ChapterMode') === 'gamebook';
}

/** As against a game from its start, which may be shuffled, or a line too long to be one solution. */
export function isSetPosition(game: TreeGame): boolean {
  const { board, rules } = game.tree.start;
  const usual = usualStart(rules).board;
  const isStart = SQUARES.every((square) => board.at(square)?.color === usual.at(square)?.color);
  return (isLesson(game) || !isStart) && lineAfter(game.tree, ROOT).length <= HOMEWORK_LIMITS.plies;
}

/**
 * The solution of the side that it is set for, which is empty if neither has a right move. Undefined for an excerpt
 * of a game: one in which quiet moves lead up to what is marked.
 */
export function solutionOf(game: TreeGame): readonly TreeNode[] | undefined {
  const { tree } = game;
  const candidates = [tree.start.turn, opposite(tree.start.turn)]
    .map((side) => candidateOf(tree, side))
    .filter(({ side, solution }) => solution.length > 0 && outcomeOf(tree, solution, side) !== OUTCOMES.lost);
  const marks = candidates.map(({ mark }) => mark);
  if (marks.includes('late') && !marks.includes('opening') && !isLesson(game)) return undefined;
  return candidates.toSorted((a, b) => claimOf(game, b) - claimOf(game, a))[0]?.solution ?? [];
}

/** Each of these signs can mislead alone, as an orientation that was never set does, so they are weighed together. */
function claimOf(game: TreeGame, { side, solution, mark }: Candidate): number {
  const { tree, tags, result } = game;
  const [movesFirst, movesLast] = [tree.start.turn === side, solution.length % 2 === 1];
  const signs: [weight: number, isShown: boolean][] = [
    [isLesson(game) ? 30 : 1, orientationOf(tags) === side],
    [10, movesFirst && isGood(solution[0]!)],
    [4, mark === 'opening'],
    [2, WINNERS[result] === side],
    // The side that saves a draw may give up all that it has.
    [2, result !== '1/2-1/2' && outcomeOf(tree, solution, side) > OUTCOMES.undecided],
    // A side that moves neither first nor last may only be giving checks in despair.
    [2, (movesFirst || movesLast) && historyAt(tree, solution[0]!.id).position.isCheck()],
    [1, movesFirst],
    [1, movesLast],
  ];
  return signs.reduce((sum, [weight, isShown]) => sum + (isShown ? weight : 0), 0);
}

function candidateOf(tree: MoveTree, side: Color): Candidate {
  const solution: TreeNode[] = [];
  const replyTo = (node: TreeNode): TreeNode | undefined => childrenOf(tree, node)[0];
  let from = side === tree.start.turn ? nodeAt(tree, ROOT) : replyTo(nodeAt(tree, ROOT));
  while (from && solution.length < HOMEWORK_LIMITS.plies) {
    const own = rightMove(tree, from, side);
    if (!own) break;
    from = replyTo(own);
    solution.push(own, ...(from ? [from] : []));
  }
  const own = ownMoves(solution);
  const marked = own.findIndex((node) => isGood(node) || rivalsOf(tree, node).length > 0);
  const isOpening = own.slice(0, marked).every((node) => isForcing(tree, node));
  return {
    side,
    solution: solution.slice(0, HOMEWORK_LIMITS.plies),
    mark: marked < 0 ? undefined : isOpening ? 'opening' : 'late',
  };
}

/** The main line's, unless that is marked bad, or is unmarked and achieves less than one that is marked good. */
function rightMove(tree: MoveTree, from: TreeNode, side: Color): TreeNode | undefined {
  const [main, ...others] = childrenOf(tree, from);
  if (!main || isGood(main)) return main;
  const good = others.find(isGood);
  if (isBad(main)) return good ?? others.find((other) => !isBad(other));
  const outcome = (node: TreeNode): number => outcomeOf(tree, [node, ...lineAfter(tree, node.id)], side);
  return good && outcome(good) > outcome(main) ? good : main;
}

function outcomeOf(tree: MoveTree, line: readonly TreeNode[], side: Color): number {
  const after = historyAt(tree, line.slice(0, HOMEWORK_LIMITS.plies + 1).at(-1)!.id).position;
  const end = after.end();
  if (end) return end.winner ? OUTCOMES[end.winner === side ? 'won' : 'lost'] : OUTCOMES.undecided;
  // From the start, so that taking back a piece is no gain.
  const gain = materialBalance(after.board, side) - materialBalance(tree.start.board, side);
  return after.rules.countsMaterial && gain >= MATERIAL ? OUTCOMES.materialWon : OUTCOMES.undecided;
}

function isForcing(tree: MoveTree, node: TreeNode): boolean {
  const { position, lastPly } = historyAt(tree, node.id);
  return position.isCheck() || lastPly?.before.capturedBy(lastPly.move) !== undefined;
}

function childrenOf(tree: MoveTree, { children }: TreeNode): TreeNode[] {
  return children.map((id) => nodeAt(tree, id));
}
