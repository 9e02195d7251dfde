import type { Move } from '../../../chess/move.js';
import type { Piece } from '../../../chess/pieces/piece.js';
import type { Position } from '../../../chess/position.js';
import type { Square } from '../../../chess/square.js';

/** Where a piece is picked up: a square, or the place in a pocket for that kind of piece. */
export type Origin = Square | Piece;

export function isSquare(origin: Origin): origin is Square {
  return typeof origin === 'number';
}

export function pieceAt({ board, extras }: Position, origin: Origin): Piece | undefined {
  if (isSquare(origin)) return board.at(origin);
  return extras.pockets?.[origin.color][origin.role] ? origin : undefined;
}

/** A drop's `from` is only the square that it lands on. */
export function startsAt({ from, drop }: Move, origin: Origin): boolean {
  return isSquare(origin) ? !drop && from === origin : drop === origin.role;
}
