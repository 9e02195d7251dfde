import type { PgnRecord } from '../chess/notation/pgn-writer.js';
import type { Game } from '../game/game.js';
import { pgnRecordOf } from '../game/game-pgn.js';
import { openingName } from './opening.js';

/** A game as members get it, with its opening named. */
export function exportedPgn({ game, startedAt }: { game: Game; startedAt: number }): PgnRecord {
  return pgnRecordOf(game, startedAt, { Opening: openingName(game.history) });
}
