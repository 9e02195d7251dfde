import type { Role } from './role.js';
import type { Square } from './square.js';

/** Castling is the king's move onto its own rook, which is never ambiguous in Chess960. */
export interface Move {
  readonly from: Square;
  readonly to: Square;
  readonly promotion?: Role | undefined;
}

export function sameMove(a: Move, b: Move): boolean {
  return a.from === b.from && a.to === b.to && a.promotion === b.promotion;
}
