import type { History, Ply } from '../../chess/history.js';
import { restoreHistory, type StoredHistory } from '../../chess/notation/stored-history.js';
import type { Position } from '../../chess/position.js';
import { clamp } from '../../support/clamp.js';
import { LONGEST_OPENING, openingName } from '../../text/opening.js';
import { CHECKPOINT_EVERY } from './viewed-game.js';

/** A game as it stood at one ply. */
export interface Excerpt {
  readonly ply: number;
  readonly plies: number;
  readonly position: Position;
  readonly lastPly: Ply | undefined;
  readonly opening: string | undefined;
}

/** Past the end means the end. */
export function excerptOf(history: StoredHistory, checkpoints: readonly string[], wanted: number): Excerpt {
  const moves = history.moves === '' ? [] : history.moves.split(' ');
  const ply = Math.min(wanted, moves.length);
  const replay = (startFen: string, from: number, to: number): History =>
    restoreHistory({ startFen, moves: moves.slice(from, to).join(' ') });
  const opening = replay(history.startFen, 0, Math.min(ply, LONGEST_OPENING));
  const passed = clamp(Math.ceil(ply / CHECKPOINT_EVERY) - 1, 0, checkpoints.length);
  const from = passed * CHECKPOINT_EVERY;
  const moveNumber = Math.min(opening.start.fullmoves + from / 2, 99_999);
  const { position, lastPly } = replay(
    passed > 0 ? `${checkpoints[passed - 1]} 0 ${moveNumber}` : history.startFen,
    from,
    ply,
  );
  return { ply, plies: moves.length, position, lastPly, opening: openingName(opening) };
}
