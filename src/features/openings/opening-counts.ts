import type { Color } from '../../chess/color.js';
import type { Position } from '../../chess/position.js';
import type { Database } from '../../db/database.js';
import { Prisma } from '../../db/generated/sqlite/client.js';
import { literalsOf } from '../../db/sql-values.js';
import { gamesOf } from '../../service/archive.js';
import { SQL_MOVES_WITH_GAMES } from './index-writes.js';
import { positionKey, serverKey } from './keys.js';
import type { Won } from './values.js';

/** The games of one channel that made one move, and had one result. */
export interface Count {
  readonly placeId: string;
  readonly move: string;
  readonly won: Won;
  readonly games: number;
  /** The latest of them. */
  readonly gameId: number;
}

type Row = Omit<Count, 'games' | 'gameId'> & { games: unknown; gameId: unknown };

export interface Whose {
  readonly playerId: string;
  readonly side?: Color | undefined;
}

/** Reads the index. Every count is by channel, for the caller to leave out what its audience may not see. */
export class OpeningCounts {
  constructor(private readonly db: Database) {}

  async ofServer(guildId: string, position: Position): Promise<Count[]> {
    const { $plain } = this.db;
    const at = [serverKey(guildId), positionKey(position)];
    const totals = await $plain.select<Row>(
      'SELECT "placeId", "move", "won", "games", "gameId" FROM "OpeningTally" WHERE "server" = ? AND "position" = ?',
      ...at,
    );
    if (totals.length > 0) return totals.map(countOf);
    const few = await $plain.select<Row>(
      `SELECT "placeId", "move", "won", COUNT(*) AS "games", MAX(m."gameId") AS "gameId" FROM ${SQL_MOVES_WITH_GAMES}
      WHERE "server" = ? AND "position" = ? GROUP BY "placeId", "move", "won"`,
      ...at,
    );
    return few.map(countOf);
  }

  /**
   * It looks each of the player's games up, so it costs by their number and not by the server's. The index then needs
   * to name no member. `isOwn` is for the games that `memberId` played in.
   */
  async ofPlayer(
    { guildId, memberId }: { guildId: string; memberId: string },
    position: Position,
    { playerId, side }: Whose,
    exceptIn: readonly string[] = [],
  ): Promise<(Count & { readonly isOwn: boolean })[]> {
    const at = Prisma.raw(`"server" = ${serverKey(guildId)} AND "position" = ${positionKey(position)}`);
    const rows = await this.db.$queryRaw<(Omit<Row, 'move'> & { move: string | null; isRival: unknown })[]>`
      SELECT "placeId", (SELECT "move" FROM "OpeningMove" WHERE ${at} AND "gameId" = games."id") AS "move",
        COALESCE("winner", 'draw') AS "won", CASE WHEN "opponentId" = ${memberId} THEN 1 ELSE 0 END AS "isRival",
        COUNT(*) AS "games", MAX("id") AS "gameId"
      FROM ${gamesOf([guildId], playerId, side && [side])}
      WHERE "placeId" NOT IN (VALUES ${literalsOf(['', ...exceptIn].map((id) => [id]))}) GROUP BY 1, 2, 3, 4`;
    return rows.flatMap(({ move, isRival, ...row }) =>
      move === null
        ? []
        : { ...countOf({ ...row, move }), isOwn: playerId === memberId || Number(isRival) === 1 },
    );
  }

  async isComplete(guildId: string): Promise<boolean> {
    const sql = 'SELECT "id" FROM "OpeningDebt" WHERE "guildId" = ? LIMIT 1';
    return (await this.db.$plain.select(sql, guildId)).length === 0;
  }
}

function countOf({ placeId, move, won, games, gameId }: Row): Count {
  return { placeId, move, won, games: Number(games), gameId: Number(gameId) };
}
