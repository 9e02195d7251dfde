import type { ReadonlyBoard } from './board.js';
import { type ByColor, byColor, type Color, opposite } from './color.js';
import type { Position } from './position.js';
import { ROLES, type Role } from './role.js';
import { isLight } from './square.js';

export const POINTS: Readonly<Record<Role, number>> = {
  king: 0,
  queen: 9,
  rook: 5,
  bishop: 3,
  knight: 3,
  pawn: 1,
};

export interface MaterialLead {
  /** The opponent's pieces that this side has taken without losing one of the same kind, best first. */
  readonly surplus: readonly Role[];
  /** Pawns' worth ahead; 0 when level or behind. */
  readonly points: number;
}

/** For a player's eyes: none where the pieces on the board do not tell who is ahead. */
export function shownLeads({ rules, board }: Position): ByColor<MaterialLead> {
  return rules.countsMaterial ? materialLeads(board) : byColor(() => ({ surplus: [], points: 0 }));
}

export function materialLeads(board: ReadonlyBoard): ByColor<MaterialLead> {
  const whiteExtra: Record<Role, number> = { king: 0, queen: 0, rook: 0, bishop: 0, knight: 0, pawn: 0 };
  for (const { piece } of board.pieces()) whiteExtra[piece.role] += piece.color === 'white' ? 1 : -1;
  return byColor((color) => {
    const extra = (role: Role): number => (color === 'white' ? whiteExtra[role] : -whiteExtra[role]);
    return {
      surplus: ROLES.flatMap((role) => Array<Role>(Math.max(0, extra(role))).fill(role)),
      points: Math.max(
        0,
        ROLES.reduce((sum, role) => sum + extra(role) * POINTS[role], 0),
      ),
    };
  });
}

/** Pawns' worth that `color` is ahead, or behind if negative. */
export function materialBalance(board: ReadonlyBoard, color: Color): number {
  const leads = materialLeads(board);
  return leads[color].points - leads[opposite(color)].points;
}

/** Whether any mate by `color` can be built from this material, with the opponent's help. */
export function hasMatingMaterial(board: ReadonlyBoard, color: Color): boolean {
  const men = board.pieces().filter(({ piece }) => piece.role !== 'king');
  const own = men.filter(({ piece }) => piece.color === color);
  if (own.length === 0) return false;

  if (own.length === 1 && own[0]?.piece.role === 'knight') {
    // The king must be walled in by one of its own men, and a queen there could always take the knight.
    return men.some(({ piece }) => piece.color === opposite(color) && piece.role !== 'queen');
  }
  if (own.every(({ piece }) => piece.role === 'bishop')) {
    // A rook or queen beside the king could always block; a knight, a pawn or the other bishop need not.
    const shades = new Set(
      men.filter(({ piece }) => piece.role === 'bishop').map(({ square }) => isLight(square)),
    );
    return shades.size > 1 || men.some(({ piece }) => piece.role === 'knight' || piece.role === 'pawn');
  }
  return true;
}
