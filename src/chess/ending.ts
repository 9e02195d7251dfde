import { COLORS, type Color, opposite } from './color.js';
import type { History } from './history.js';
import { hasMatingMaterial } from './material.js';
import type { Position } from './position.js';

export type AutomaticDraw =
  'stalemate' | 'insufficient-material' | 'dead-position' | 'fivefold' | 'seventy-five-moves';
export type DrawClaim = 'threefold' | 'fifty-moves';

export type BoardEnding =
  | { readonly reason: 'checkmate'; readonly winner: Color }
  | { readonly reason: AutomaticDraw; readonly winner?: undefined };

/** A line of only-moves this long is a cycle, or past the seventy-five-move rule. */
const FORCED_LINE_LIMIT = 150;

/** How the game has ended by itself, if it has. Mate outranks the seventy-five-move rule. */
export function boardEnding(history: History): BoardEnding | undefined {
  const { position } = history;
  if (position.isCheckmate()) return { reason: 'checkmate', winner: opposite(position.turn) };
  if (position.legalMoves().length === 0) return { reason: 'stalemate' };
  if (!COLORS.some((color) => hasMatingMaterial(position.board, color)))
    return { reason: 'insufficient-material' };
  if (!COLORS.some((color) => canMate(position, color))) return { reason: 'dead-position' };
  if (position.halfmoves >= 150) return { reason: 'seventy-five-moves' };
  return history.repetitions() >= 5 ? { reason: 'fivefold' } : undefined;
}

/** The draw that may be claimed in the present position. */
export function drawClaim(history: History): DrawClaim | undefined {
  if (history.repetitions() >= 3) return 'threefold';
  return history.position.halfmoves >= 100 ? 'fifty-moves' : undefined;
}

/** Judged by material after following forced moves. A position dead only through locked pawns is not seen. */
export function canMate(position: Position, color: Color): boolean {
  let reached = position;
  for (let plies = 0; plies < FORCED_LINE_LIMIT; plies++) {
    const [move, alternative] = reached.legalMoves();
    if (!move) return reached.isCheck() && reached.turn !== color;
    if (alternative) return hasMatingMaterial(reached.board, color);
    reached = reached.play(move);
  }
  return false;
}
