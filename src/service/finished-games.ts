import type { StoredHistory } from '../chess/notation/stored-history.js';
import type { Transaction } from '../db/database.js';
import { Prisma } from '../db/generated/sqlite/client.js';
import { sqlIds } from '../db/shards.js';
import type { Outcome } from '../game/outcome.js';
import { SQL_PLACE_ID } from './audience.js';
import { outcomeOf } from './game-record.js';

export interface FinishedGame extends StoredHistory {
  readonly id: number;
  readonly guildId: string;
  readonly placeId: string;
  readonly outcome: Outcome;
}

type Row = Omit<FinishedGame, 'outcome'> & { reason: string | null; winner: string | null };

/** For an index, which has no audience yet. It must keep each game's `placeId`, and filter by that when it is read. */
export async function finishedGames(tx: Transaction, ids: readonly number[]): Promise<FinishedGame[]> {
  const rows = await tx.$queryRaw<Row[]>`
    SELECT "id", "guildId", ${Prisma.raw(SQL_PLACE_ID)} AS "placeId", "startFen", "moves", "reason", "winner"
    FROM "Game" WHERE "id" IN ${Prisma.raw(sqlIds(ids))}`;
  return rows.flatMap((row) => {
    const outcome = outcomeOf(row);
    return outcome ? [{ ...row, id: Number(row.id), outcome }] : [];
  });
}
