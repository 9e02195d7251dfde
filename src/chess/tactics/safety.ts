// What the motifs ask about one piece: whom it attacks, and whether it is safe.
import type { PlacedPiece, ReadonlyBoard } from '../board.js';
import { opposite } from '../color.js';
import { between } from '../geometry.js';
import { POINTS } from '../material.js';
import type { Square } from '../square.js';
import { isAttacked, threatsTo } from '../threats.js';

/** For a square that is known to hold a piece. */
export function pieceOn(board: ReadonlyBoard, square: Square): PlacedPiece {
  return { square, piece: board.at(square)! };
}

/** In pawns, with the king above all. */
export function worth({ piece }: PlacedPiece): number {
  return piece.role === 'king' ? 100 : POINTS[piece.role];
}

/** Pins aside. */
export function attackersOf(board: ReadonlyBoard, { square, piece }: PlacedPiece): PlacedPiece[] {
  return threatsTo(board, square, piece.color).attackers.map((from) => pieceOn(board, from));
}

/** The enemy pieces that it attacks, pins aside. */
export function targetsOf(board: ReadonlyBoard, { square: from, piece }: PlacedPiece): PlacedPiece[] {
  return board
    .pieces(opposite(piece.color))
    .filter(
      ({ square }) => piece.bearsOn(from, square) && between(from, square).every((step) => !board.at(step)),
    );
}

/** A defender that stands behind an attacker counts, since the capture opens its line. */
export function isDefended(board: ReadonlyBoard, placed: PlacedPiece): boolean {
  const isCovered = (vacated?: Square): boolean =>
    isAttacked(board, placed.square, opposite(placed.piece.color), vacated);
  return isCovered() || attackersOf(board, placed).some(({ square }) => isCovered(square));
}

/** Attacked while undefended, or attacked by something cheaper. */
export function isEnPrise(board: ReadonlyBoard, placed: PlacedPiece): boolean {
  const attackers = attackersOf(board, placed);
  return (
    attackers.length > 0 &&
    (!isDefended(board, placed) || attackers.some((attacker) => worth(attacker) < worth(placed)))
  );
}
