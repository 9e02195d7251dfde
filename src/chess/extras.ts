import { type ByColor, COLORS, type Color } from './color.js';
import type { Role } from './role.js';
import type { Square } from './square.js';

/** In the order of a FEN. */
export const POCKET_ROLES: readonly Role[] = ['pawn', 'knight', 'bishop', 'rook', 'queen'];

/** How many pieces of each kind a side has in hand. */
export type Pocket = Readonly<Record<Role, number>>;

export const EMPTY_POCKET: Pocket = { king: 0, queen: 0, rook: 0, bishop: 0, knight: 0, pawn: 0 };

export const CHECKS_TO_WIN = 3;

/** What a position holds beside its board. Each part is there only under rules that use it. */
export interface Extras {
  readonly pockets?: ByColor<Pocket> | undefined;
  /** The pieces that were pawns, and go into a pocket as pawns. */
  readonly promoted?: readonly Square[] | undefined;
  /** The checks that each side has given. */
  readonly checks?: ByColor<number> | undefined;
  /** The empty squares that a learner has still to visit. */
  readonly stars?: readonly Square[] | undefined;
}

export function withPocketed(
  pockets: ByColor<Pocket>,
  color: Color,
  role: Role,
  more: number,
): ByColor<Pocket> {
  const pocket = { ...pockets[color], [role]: pockets[color][role] + more };
  return color === 'white'
    ? { white: pocket, black: pockets.black }
    : { white: pockets.white, black: pocket };
}

/** One entry a piece, pawns first. */
export function inHand({ pockets }: Extras, color: Color): Role[] {
  return POCKET_ROLES.flatMap((role) => Array<Role>(pockets?.[color][role] ?? 0).fill(role));
}

/** The pieces in both pockets together. */
export function countInHand(extras: Extras): number {
  return COLORS.flatMap((color) => inHand(extras, color)).length;
}

/** For two positions under the same rules. */
export function sameExtras(one: Extras, other: Extras): boolean {
  const [promoted, others] = [one.promoted ?? [], other.promoted ?? []];
  return (
    one.stars?.join() === other.stars?.join() &&
    promoted.length === others.length &&
    promoted.every((square) => others.includes(square)) &&
    COLORS.every(
      (color) =>
        one.checks?.[color] === other.checks?.[color] &&
        POCKET_ROLES.every((role) => one.pockets?.[color][role] === other.pockets?.[color][role]),
    )
  );
}
