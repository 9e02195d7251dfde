import type { Color } from '../chess/color.js';
import type { Database, Transaction } from '../db/database.js';
import { dueIds } from '../db/shards.js';
import { type Shards, shardKeyOf } from '../support/shards.js';
import { AT_ONCE } from '../support/time.js';
import type { GameRecord } from './game-record.js';
import { COLOR } from './stored-values.js';

export interface HeldMention {
  readonly gameId: number;
  readonly color: Color;
  /** Of the board that left it out. */
  readonly noticeVersion: number;
}

/** The mentions that wait for the end of a player's quiet hours, or for them to leave the live page: one a game for each side. */
export class HeldMentions {
  constructor(private readonly db: Database) {}

  async hold({ id: gameId, guildId, noticeVersion }: GameRecord, color: Color, dueAt: number): Promise<void> {
    await this.db.heldMention.upsert({
      where: { gameId_color: { gameId, color } },
      create: { gameId, color, shardKey: shardKeyOf(guildId), noticeVersion, dueAt },
      update: { noticeVersion, dueAt },
    });
  }

  async due(now: number, shards: Shards, except: readonly number[]): Promise<number[]> {
    const due = { table: 'HeldMention', id: 'gameId', column: 'dueAt', except };
    return (await dueIds(this.db, due, now, shards)).map(Number);
  }

  async dueIn(gameId: number, now: number): Promise<HeldMention[]> {
    const rows = await this.db.heldMention.findMany({ where: { gameId, dueAt: { lte: now } } });
    return rows.map(({ color, noticeVersion }) => ({ gameId, color: COLOR.parse(color), noticeVersion }));
  }

  async postpone(mention: HeldMention, dueAt: number): Promise<void> {
    await this.db.heldMention.updateMany({ where: mention, data: { dueAt } });
  }

  async drop(mention: HeldMention): Promise<void> {
    await this.db.heldMention.deleteMany({ where: mention });
  }
}

/** Has a member's held mentions looked at again, as after a change to their quiet hours. */
export async function reconsiderHeldMentions(tx: Transaction, userId: string): Promise<void> {
  await tx.$executeRaw`
    UPDATE "HeldMention" SET "dueAt" = ${AT_ONCE} WHERE "gameId" IN (
      SELECT "id" FROM "Game" WHERE "id" = "HeldMention"."gameId"
      AND ${userId} = CASE "HeldMention"."color" WHEN 'white' THEN "whiteId" ELSE "blackId" END
    )`;
}
