import type { Ply } from '../chess/history.js';
import { disambiguation } from '../chess/notation/san.js';
import { castlingSide } from '../chess/pieces/king.js';
import { squareName } from '../chess/square.js';

/** `knight takes f7, check`. A screen reader says it well, and `/move` reads it back. */
export function spokenMove(ply: Ply): string {
  const after = ply.before.play(ply.move);
  return spokenWithoutCheck(ply) + (after.isCheckmate() ? ', checkmate' : after.isCheck() ? ', check' : '');
}

/** For a move that is only being offered: "checkmate" would give a puzzle away. */
export function spokenWithoutCheck({ before, move }: Ply): string {
  if (before.isCastling(move)) return `castles ${castlingSide(move.from, move.to)}`;

  const piece = before.mover(move);
  const captures = before.capturedBy(move) !== undefined;
  const origin = disambiguation(before, move) ? ` from ${squareName(move.from)}` : '';
  const enPassant = captures && !before.board.at(move.to) ? ' en passant' : '';
  const promotion = move.promotion ? `, promotes to ${move.promotion}` : '';
  return `${piece.role}${origin} ${captures ? 'takes' : 'to'} ${squareName(move.to)}${enPassant}${promotion}`;
}
