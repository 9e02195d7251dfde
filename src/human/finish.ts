// How to mate a bare king, which the model has seldom seen: most people have resigned by then.
import { columnOf, rowOf, type Square } from '../chess/square.js';
import { KING, PAWN, QUEEN, ROOK, type ScratchBoard, THEM, US } from './scratch-board.js';

/** Whether they have only their king, and we more than pawns. */
export function isHunt({ squares }: ScratchBoard): boolean {
  return (
    squares.every((piece) => piece >= 0 || piece === -KING) &&
    squares.some((piece) => piece > PAWN && piece < KING)
  );
}

/** In centipawns: their king should be shut in a small box at the edge, with ours close by. */
export function huntProgress(board: ScratchBoard): number {
  const [prey, hunter] = [board.kingOf(THEM), board.kingOf(US)];
  const [row, column] = [rowOf(prey), columnOf(prey)];
  let box = 64;
  let pawnSteps = 0;
  for (let square = 0; square < 64; square++) {
    const piece = board.squares[square];
    if (piece === ROOK || piece === QUEEN) box = Math.min(box, boxAround(prey, square));
    else if (piece === PAWN) pawnSteps += 6 - rowOf(square);
  }
  const offCentre = Math.abs(row - 3.5) + Math.abs(column - 3.5);
  const apart = Math.abs(row - rowOf(hunter)) + Math.abs(column - columnOf(hunter));
  return 10 * offCentre - 8 * apart - 2 * box + 10 * pawnSteps;
}

/** How many squares a rook's rank and file leave to the king. */
function boxAround(king: Square, rook: Square): number {
  const span = (own: number, wall: number): number => (own === wall ? 8 : own < wall ? wall : 7 - wall);
  return span(rowOf(king), rowOf(rook)) * span(columnOf(king), columnOf(rook));
}
