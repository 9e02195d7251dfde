import { createHash } from 'node:crypto';
import { restoreHistory, type StoredHistory, storeEpd } from '../../chess/notation/stored-history.js';
import { makeCoordinates } from '../../chess/notation/uci.js';
import type { Position } from '../../chess/position.js';

/** Six bytes are exact in a number, and among five million positions a given one has a twin once in 50 million. */
function keyOf(text: string): number {
  return createHash('sha256').update(text).digest().readIntBE(0, 6);
}

/** The index has up to 50 rows a game, so they name their server by this and not by its long id. */
export function serverKey(guildId: string): number {
  return keyOf(guildId);
}

/** The same by whatever order of moves, and different under other rules. */
export function positionKey(position: Position): number {
  return keyOf(storeEpd(position));
}

/** The move that a game made in each of its positions, by key. Where one came again, it is the first. */
export function movesByPosition(game: StoredHistory): Map<number, string> {
  const found = new Map<number, string>();
  for (const { before, move } of restoreHistory(game).plies()) {
    const key = positionKey(before);
    if (!found.has(key)) found.set(key, makeCoordinates(move));
  }
  return found;
}
