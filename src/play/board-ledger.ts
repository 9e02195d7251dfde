import type { Database } from '../db/database.js';
import { dueIds, type Shards } from '../db/shards.js';
import type { GameRecord } from './game-record.js';

/** Which games are owed a board, and which message holds each game's present one. */
export class BoardLedger {
  constructor(private readonly db: Database) {}

  async owed(now: number, shards: Shards): Promise<number[]> {
    return (await dueIds(this.db, { table: 'Game', id: 'id', column: 'boardOwedAt' }, now, shards)).map(
      Number,
    );
  }

  /** Records a posted board, and returns the message that is now out of date: it may be this very one. */
  async posted(record: GameRecord, messageId: string): Promise<string | undefined> {
    const { id } = record;
    let seen = { noticeVersion: record.noticeVersion, boardMessageId: record.boardMessageId };
    for (;;) {
      const settled = seen.noticeVersion === record.noticeVersion ? { boardOwedAt: null } : {};
      const { count } = await this.db.game.updateMany({
        where: { id, noticeVersion: seen.noticeVersion, boardMessageId: seen.boardMessageId },
        data: { boardMessageId: messageId, boardVersion: record.noticeVersion, ...settled },
      });
      if (count === 1)
        return seen.boardMessageId === messageId ? undefined : (seen.boardMessageId ?? undefined);

      const select = { noticeVersion: true, boardMessageId: true, boardVersion: true };
      const row = await this.db.game.findUnique({ where: { id }, select });
      if (!row) return undefined;
      if (row.boardVersion > record.noticeVersion) return messageId;
      seen = row;
    }
  }

  async postpone(id: number, until: number): Promise<void> {
    await this.db.game.updateMany({
      where: { id, boardOwedAt: { not: null } },
      data: { boardOwedAt: until },
    });
  }

  async giveUp({ id, noticeVersion }: GameRecord): Promise<void> {
    await this.db.game.updateMany({ where: { id, noticeVersion }, data: { boardOwedAt: null } });
  }
}
