import type { Ply } from '../chess/history.js';
import { squareName } from '../chess/square.js';
import type { Reader } from './reader.js';

/** Names the piece to move, and not where it goes. */
export function pieceHint(
  reader: Reader,
  { before, move }: Ply,
  which: 'hint' | 'second-hint' = 'hint',
): string {
  return move.drop
    ? reader.say(`puzzle-${which}-drop`, { drop: move.drop })
    : reader.say(`puzzle-${which}-move`, { role: before.mover(move).role, square: squareName(move.from) });
}
