import type { Ply } from '../chess/history.js';
import { columnOf, rotateSquare, rowOf, type Square } from '../chess/square.js';
import type { Scene } from './scene.js';
import type { BlastMark, GoalMark } from './square-marks.js';

export interface VariantMarks {
  readonly goal?: GoalMark;
  readonly blast?: BlastMark;
  readonly isDropped?: boolean;
  readonly isPromoted?: boolean;
  readonly hasStar?: boolean;
}

/** In rows and columns, clockwise from the top. */
// biome-ignore format: a table
const SIDES = [[-1, 0], [0, 1], [1, 0], [0, -1]] as const;

/** The squares that have more to show than in standard chess. */
export function variantMarks({ position, lastPly, degrees }: Scene): Map<Square, VariantMarks> {
  const marks = new Map<Square, VariantMarks>();
  const add = (square: Square, more: VariantMarks): unknown =>
    marks.set(square, { ...marks.get(square), ...more });
  const { goalSquares } = position.rules;
  for (const square of goalSquares) add(square, { goal: goalMark(square, goalSquares, degrees) });
  for (const square of position.extras.promoted ?? []) add(square, { isPromoted: true });
  for (const square of position.extras.stars ?? []) add(square, { hasStar: true });
  if (!lastPly) return marks;
  if (lastPly.move.drop) add(lastPly.move.to, { isDropped: true });
  for (const square of position.rules.blast(lastPly)) add(square, { blast: blastMark(square, lastPly) });
  return marks;
}

/** For a tile's key. */
export function marksKey({ goal, blast, isDropped, isPromoted, hasStar }: VariantMarks): string {
  return [
    goal && `/${goal.kind}${goal.edges.join('')}`,
    blast && `/${blast.isCentre ? '**' : '*'}${blast.lost.letter}`,
    isDropped && '@',
    isPromoted && '~',
    hasStar && '+',
  ]
    .filter(Boolean)
    .join('');
}

function goalMark(square: Square, goal: readonly Square[], degrees: number): GoalMark {
  const own = rotateSquare(square, degrees);
  const seen = goal.map((other) => rotateSquare(other, degrees));
  const edges = SIDES.flatMap(([down, across], side) =>
    seen.some((other) => rowOf(other) === rowOf(own) + down && columnOf(other) === columnOf(own) + across)
      ? []
      : side,
  );
  return { kind: goal.every((other) => rowOf(other) === rowOf(square)) ? 'finish' : 'hill', edges };
}

function blastMark(square: Square, { before, move }: Ply): BlastMark {
  const isCentre = square === move.to;
  // En passant takes nothing on the centre, where the capturing pawn is lost.
  return { isCentre, lost: before.board.at(square) ?? before.mover(move) };
}
