import type { PlacedPiece } from '../board.js';
import type { History } from '../history.js';

/** What a move of the line takes, and where that stood. There is nothing outside the line. */
export function victimAt(line: History, ply: number): PlacedPiece | undefined {
  const [before, move] = [line.positions[ply], line.moves[ply]];
  const piece = move && before?.capturedBy(move);
  return piece && { piece, square: before!.mover(move!).captureSquare(before!.board, move!) };
}
