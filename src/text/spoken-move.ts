import type { Ply } from '../chess/history.js';
import { disambiguation } from '../chess/notation/san.js';
import { castlingSide } from '../chess/pieces/king.js';
import { squareName } from '../chess/square.js';

/** `knight takes pawn on f7, check`. A screen reader says it well, and `/move` reads it back. */
export function spokenMove(ply: Ply): string {
  const after = ply.before.play(ply.move);
  return spokenWithoutCheck(ply) + (after.isCheckmate() ? ', checkmate' : after.isCheck() ? ', check' : '');
}

/** For a move that is only being offered: "checkmate" would give a puzzle away. */
export function spokenWithoutCheck({ before, move }: Ply): string {
  if (move.drop) return `drop ${move.drop} on ${squareName(move.to)}`;
  if (before.isCastling(move)) return `castles ${castlingSide(move.from, move.to)}`;

  const piece = before.mover(move);
  const victim = before.capturedBy(move);
  const action = victim ? `takes ${victim.role} on` : 'to';
  const origin = disambiguation(before, move) ? ` from ${squareName(move.from)}` : '';
  const enPassant = victim && !before.board.at(move.to) ? ' en passant' : '';
  const promotion = move.promotion ? `, promotes to ${move.promotion}` : '';
  return `${piece.role}${origin} ${action} ${squareName(move.to)}${enPassant}${promotion}`;
}
