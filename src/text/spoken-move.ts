import type { Ply } from '../chess/history.js';
import { factsOf, type MoveFacts } from '../chess/notation/move-facts.js';
import { castlingSide } from '../chess/pieces/king.js';
import { squareName } from '../chess/square.js';
import type { Reader } from './reader.js';

/** `knight takes pawn on f7, check`. A screen reader says it well, and `/move` reads it back. */
export function spokenMove(reader: Reader, ply: Ply): string {
  const after = ply.before.play(ply.move);
  const move = spokenWithoutCheck(reader, ply);
  if (!after.isCheck()) return move;
  return reader.say(after.isCheckmate() ? 'chess-move-with-mate' : 'chess-move-with-check', { move });
}

/** For a move that is only being offered: "checkmate" would give a puzzle away. */
export function spokenWithoutCheck(reader: Reader, ply: Ply): string {
  return spokenFacts(reader, factsOf(ply));
}

export function spokenFacts(
  reader: Reader,
  { move, isCastling, role, hasOrigin, victim }: MoveFacts,
): string {
  const [from, to] = [squareName(move.from), squareName(move.to)];
  if (move.drop) return reader.say('chess-drop', { drop: move.drop, to });
  if (isCastling) return reader.say('chess-castles', { side: castlingSide(move.from, move.to) });
  return reader.say('chess-spoken-move', {
    role,
    hasOrigin,
    from,
    to,
    victim,
    promotion: move.promotion ?? 'none',
  });
}
