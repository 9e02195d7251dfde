// Games that share their openings as a club's do, for the explorer's tests and its benchmark.
import { History } from '../src/chess/history.js';
import type { Move } from '../src/chess/move.js';
import { STANDARD_START } from '../src/chess/variant.js';
import type { Database } from '../src/db/database.js';

/** Each move is the first legal one, or with a chance of one in `loyalty` the next, and so on. From `bookPlies` on it is any. */
export function bookishGame(
  pick: (bound: number) => number,
  { plies, bookPlies, loyalty }: { plies: number; bookPlies: number; loyalty: number },
): History {
  const moves: Move[] = [];
  for (let position = STANDARD_START; moves.length < plies; ) {
    const legal = position.legalMoves();
    if (legal.length === 0) break;
    let index = 0;
    if (moves.length >= bookPlies) index = pick(legal.length);
    else while (pick(loyalty) === 0) index++;
    const move = legal[(index * 7) % legal.length]!;
    moves.push(move);
    position = position.play(move);
  }
  return History.from(STANDARD_START, moves);
}

/** Leaves the finished games owed to the index, as the upgrade does. */
export async function oweAllGames(db: Database): Promise<void> {
  await db.$executeRaw`INSERT INTO "OpeningDebt" ("gameId", "guildId", "shardKey")
    SELECT "id", "guildId", "shardKey" FROM "Game" WHERE "reason" IS NOT NULL ORDER BY "id"`;
}
