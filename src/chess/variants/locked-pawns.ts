import type { PlacedPiece } from '../board.js';
import type { Position } from '../position.js';
import { isLight } from '../square.js';

/** Every pawn has a pawn in front of it and nothing to take, but for a king that it checks. */
export function arePawnsLocked(position: Position): boolean {
  const { board } = position;
  return board.pieces().every(({ piece, square }) => {
    if (piece.role !== 'pawn') return true;
    const moves = piece.movesFrom(position, square);
    const ahead = board.at(square + (piece.color === 'white' ? -8 : 8));
    return ahead?.role === 'pawn' && moves.every(({ to }) => to === position.kingSquare(position.turn));
  });
}

/** Whether no bishop among these pieces shares its colour of square with an enemy among them. */
export function areBishopsHarmless(pieces: readonly PlacedPiece[]): boolean {
  return pieces.every(
    ({ piece, square }) =>
      piece.role !== 'bishop' ||
      pieces.every((other) => other.piece.color === piece.color || isLight(other.square) !== isLight(square)),
  );
}

/** Whether these pieces all stand on one colour of square. */
export function isOneShade(pieces: readonly PlacedPiece[]): boolean {
  return new Set(pieces.map(({ square }) => isLight(square))).size <= 1;
}
