import type { Ply } from '../chess/history.js';
import { disambiguation } from '../chess/notation/san.js';
import { castlingSide } from '../chess/pieces/king.js';
import { squareName } from '../chess/square.js';
import type { Reader } from './reader.js';

/** `knight takes pawn on f7, check`. A screen reader says it well, and `/move` reads it back. */
export function spokenMove(reader: Reader, ply: Ply): string {
  const after = ply.before.play(ply.move);
  const move = spokenWithoutCheck(reader, ply);
  if (!after.isCheck()) return move;
  return after.isCheckmate() ? reader.say('chess-checkmate', { move }) : reader.say('chess-check', { move });
}

/** For a move that is only being offered: "checkmate" would give a puzzle away. */
export function spokenWithoutCheck(reader: Reader, { before, move }: Ply): string {
  if (move.drop) return reader.say('chess-drop', { drop: move.drop, to: squareName(move.to) });
  if (before.isCastling(move))
    return reader.say('chess-castles', { castlingSide: castlingSide(move.from, move.to) });

  const victim = before.capturedBy(move);
  return reader.say('chess-spoken-move', {
    role: before.mover(move).role,
    hasOrigin: Boolean(disambiguation(before, move)),
    from: squareName(move.from),
    to: squareName(move.to),
    victim: victim && !before.board.at(move.to) ? 'en-passant' : (victim?.role ?? 'none'),
    promotion: move.promotion ?? 'none',
  });
}
