import type { Role } from './role.js';
import { SQUARES, type Square } from './square.js';

/** Castling is the king's move onto its own rook, which is never ambiguous in Chess960. */
export interface Move {
  readonly from: Square;
  readonly to: Square;
  readonly promotion?: Role | undefined;
}

const PLAIN_MOVES: readonly Move[] = SQUARES.flatMap((from) =>
  SQUARES.map((to) => ({ from, to, promotion: undefined })),
);

/** A shared instance, so that generating moves makes no garbage. */
export function plainMove(from: Square, to: Square): Move {
  return PLAIN_MOVES[from * 64 + to]!;
}

export function sameMove(a: Move, b: Move): boolean {
  return a.from === b.from && a.to === b.to && a.promotion === b.promotion;
}
