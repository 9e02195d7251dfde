import type { Database } from '../db/database.js';
import { dueIds, sqlIds, sqlInShards } from '../db/shards.js';
import type { Shards } from '../support/shards.js';
import { clockStartColumns, type GameRecord, recordOf } from './game-record.js';

/** Which games are owed a board, and which message holds each game's present one. */
export class BoardLedger {
  constructor(private readonly db: Database) {}

  async owed(now: number, shards: Shards, except: readonly number[]): Promise<number[]> {
    const due = { table: 'Game', id: 'id', column: 'boardOwedAt', except };
    return (await dueIds(this.db, due, now, shards)).map(Number);
  }

  async countOwed(shards: Shards, except: readonly number[]): Promise<number> {
    const [row] = await this.db.$plain.select<{ count: unknown }>(
      `SELECT COUNT(*) AS count FROM "Game" WHERE "boardOwedAt" >= 0 AND ${sqlInShards(shards)} AND "id" NOT IN ${sqlIds(except)}
       AND "guildId" NOT IN (SELECT "guildId" FROM "ServerOutage")`,
    );
    return Number(row?.count);
  }

  /**
   * Records a posted board, and in the same write starts the clock of the position that it shows.
   * Returns the message that is now out of date: it may be this very one.
   * If a power cut undoes the write, the board is owed again and its clock still waits.
   */
  async posted(record: GameRecord, messageId: string, shownAt: number): Promise<string | undefined> {
    const { id, noticeVersion, positionVersion } = record;
    for (let seen = record; ; ) {
      const { version, boardMessageId } = seen;
      const count = await this.db.$plain.update(
        'Game',
        {
          where: { id, version, boardMessageId },
          data: {
            boardMessageId: messageId,
            boardVersion: noticeVersion,
            ...(seen.noticeVersion === noticeVersion && { boardOwedAt: null }),
            ...(seen.positionVersion === positionVersion && clockStartColumns(seen, shownAt)),
          },
        },
        { isDurable: false },
      );
      if (count === 1) return boardMessageId === messageId ? undefined : (boardMessageId ?? undefined);

      const row = await this.db.game.findUnique({ where: { id } });
      if (!row) return undefined;
      if (row.boardVersion > noticeVersion) return messageId;
      seen = recordOf(row);
    }
  }

  async giveUp({ id, noticeVersion }: GameRecord): Promise<void> {
    await this.db.game.updateMany({ where: { id, noticeVersion }, data: { boardOwedAt: null } });
  }
}
