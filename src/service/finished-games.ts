import type { ByColor } from '../chess/color.js';
import type { StoredHistory } from '../chess/notation/stored-history.js';
import type { Transaction } from '../db/database.js';
import { type Game as GameRow, Prisma } from '../db/generated/sqlite/client.js';
import { sqlIds } from '../db/shards.js';
import type { Outcome } from '../game/outcome.js';
import { parseTimeControl, type TimeControl } from '../game/time-control.js';
import { unwrap } from '../support/result.js';
import { SQL_PLACE_ID } from './audience.js';
import { outcomeOf } from './game-record.js';
import { parseEventTag } from './stored-values.js';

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

/** As much of a finished game as its statistics need. */
export interface EndedGame extends StoredHistory {
  readonly id: number;
  readonly variant: string;
  readonly playerIds: ByColor<string>;
  readonly outcome: Outcome;
  readonly wasHelped: boolean;
  readonly control: TimeControl;
  /** What the mover had left after each ply. Empty if a side went berserk or had extra time, as the time control then does not hold. */
  readonly afterPly: readonly number[];
}

/** For `Archive`, which has seen to who may see them. Newest first. */
export async function endedGames(tx: Transaction, ids: readonly number[]): Promise<EndedGame[]> {
  const rows = await tx.$queryRaw<GameRow[]>`
    SELECT "id", "variant", "startFen", "moves", "whiteId", "blackId", "reason", "winner", "wasHelped", "timeControl",
      "clockTimes", "berserk", "event"
    FROM "Game" WHERE "id" IN ${Prisma.raw(sqlIds(ids))} AND "reason" IS NOT NULL ORDER BY "id" DESC`;
  return rows.map((row) => ({
    id: Number(row.id),
    variant: row.variant,
    startFen: row.startFen,
    moves: row.moves,
    playerIds: { white: row.whiteId, black: row.blackId },
    outcome: outcomeOf(row)!,
    wasHelped: Boolean(Number(row.wasHelped)),
    control: unwrap(parseTimeControl(row.timeControl)),
    afterPly:
      row.berserk || (row.event && parseEventTag(row.event).extraTime) || !row.clockTimes
        ? []
        : row.clockTimes.split(' ').map(Number),
  }));
}
