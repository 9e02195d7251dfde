import { ROLES, type Role } from './role.js';
import { SQUARES, type Square } from './square.js';

/** Castling is the king's move onto its own rook, which is never ambiguous in Chess960. */
export interface Move {
  readonly from: Square;
  readonly to: Square;
  readonly promotion?: Role | undefined;
  /** The piece that comes from the pocket. A drop touches one square, so `from` is `to`. */
  readonly drop?: Role | undefined;
}

// Every generated move has all four fields, so that the hot loops see one shape.
const PLAIN_MOVES: readonly Move[] = SQUARES.flatMap((from) =>
  SQUARES.map((to) => ({ from, to, promotion: undefined, drop: undefined })),
);
const DROPS = new Map(
  ROLES.map((drop) => [drop, SQUARES.map((to): Move => ({ from: to, to, promotion: undefined, drop }))]),
);

/** A shared instance, so that generating moves makes no garbage. */
export function plainMove(from: Square, to: Square): Move {
  return PLAIN_MOVES[from * 64 + to]!;
}

export function movesTo(from: Square, squares: readonly Square[]): Move[] {
  return squares.map((to) => plainMove(from, to));
}

export function promotionMove(from: Square, to: Square, promotion: Role): Move {
  return { from, to, promotion, drop: undefined };
}

/** By square. */
export function dropsOf(role: Role): readonly Move[] {
  return DROPS.get(role)!;
}

export function sameMove(a: Move, b: Move): boolean {
  return a.from === b.from && a.to === b.to && a.promotion === b.promotion && a.drop === b.drop;
}
