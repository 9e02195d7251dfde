import type { Database, Transaction } from '../db/database.js';
import { sqlInShards, sqlInteger } from '../db/shards.js';
import type { Notice } from '../game/action.js';
import { SECOND } from '../support/time.js';

export interface Shard {
  readonly shardCount: number;
  readonly shardId: number;
}

/** After an outage this long, players on a minutes clock are told that it runs again. */
const WORTH_TELLING = 30 * SECOND;

export async function recordHeartbeat(db: Transaction, shard: Shard, now: number): Promise<void> {
  await db.heartbeat.upsert({
    where: { shardCount_shardId: shard },
    create: { ...shard, seenAt: now },
    update: { seenAt: now },
  });
}

/** Moves every running clock of the shard forward by the time since its last heartbeat, exactly once. */
export async function giveBackDowntime(db: Database, shard: Shard, now: number): Promise<void> {
  const { shardCount, shardId } = shard;
  await db.$transaction(
    async (tx) => {
      // The shard count may have changed, so a game's last heartbeat is the latest of any shard that held it.
      const beats = await tx.heartbeat.findMany({
        where: { OR: [{ shardCount: { not: shardCount } }, { shardId }] },
        orderBy: { seenAt: 'desc' },
      });
      if (beats.length > 0) {
        const cases = beats.map(
          (beat) =>
            `WHEN ${sqlInShards({ count: beat.shardCount, ids: [beat.shardId] })} THEN ${sqlInteger(beat.seenAt)}`,
        );
        const seenAt = `(CASE ${cases.join(' ')} ELSE ${sqlInteger(now)} END)`;
        const lost = `(${sqlInteger(now)} - CASE WHEN "turnStartedAt" > ${seenAt} THEN "turnStartedAt" ELSE ${seenAt} END)`;
        const running = `"dueAt" >= 0 AND ${sqlInShards({ count: shardCount, ids: [shardId] })}`;
        await tx.$executeRawUnsafe(
          `UPDATE "Game" SET "notice" = '${JSON.stringify({ kind: 'resumed' } satisfies Notice)}', "noticeVersion" = "version" + 1, "boardOwedAt" = ${sqlInteger(now)}
           WHERE ${running} AND ${lost} >= ${WORTH_TELLING} AND "timeControl" LIKE '%+%' AND "boardOwedAt" IS NULL`,
        );
        await tx.$executeRawUnsafe(
          `UPDATE "Game" SET "turnStartedAt" = "turnStartedAt" + ${lost}, "dueAt" = "dueAt" + ${lost}, "version" = "version" + 1
           WHERE ${running} AND ${lost} > 0`,
        );
      }
      await recordHeartbeat(tx, shard, now);
    },
    { timeout: 60 * SECOND },
  );
}
