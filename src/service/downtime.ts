import type { Database, Transaction } from '../db/database.js';
import { sqlInShards, sqlInteger } from '../db/shards.js';
import type { Notice } from '../game/action.js';
import type { Shards } from '../support/shards.js';
import { AT_ONCE, SECOND } from '../support/time.js';

export interface Shard {
  readonly shardCount: number;
  readonly shardId: number;
}

/** After an outage this long, the countdown under a board misleads, so a game on a minutes clock gets a new one. */
const WORTH_TELLING = 5 * SECOND;

export async function isAnyClockDue(db: Database, shards: Shards, by: number): Promise<boolean> {
  const rows = await db.$plain.select(
    `SELECT 1 FROM "Game" WHERE "dueAt" <= ? AND ${sqlInShards(shards)} ORDER BY "dueAt" LIMIT 1`,
    by,
  );
  return rows.length > 0;
}

/** Ends the pauses between tries, once their cause is over. */
export async function hurryOwedBoards(db: Transaction, shards: Shards): Promise<void> {
  await db.$executeRawUnsafe(
    `UPDATE "Game" SET "boardOwedAt" = ${AT_ONCE} WHERE "boardOwedAt" > ${AT_ONCE} AND ${sqlInShards(shards)}`,
  );
}

/** If a power cut undoes it, the clocks merely get a little more time back. */
export async function recordHeartbeat(db: Database, shard: Shard, now: number): Promise<void> {
  const count = await db.$plain.update(
    'Heartbeat',
    { where: shard, data: { seenAt: now } },
    { isDurable: false },
  );
  if (count === 0) await upsertHeartbeat(db, shard, now);
}

/** An event counts down by the steady clock. `lost` is SQL for the time that one has lost. */
async function moveCountdowns(tx: Transaction, shards: Shards, lost: string): Promise<void> {
  await tx.$executeRawUnsafe(
    `UPDATE "Event" SET "countdownFrom" = "countdownFrom" + ${lost}, "countdownTo" = "countdownTo" + ${lost},
       "showAt" = CASE WHEN ${lost} >= ${WORTH_TELLING} THEN ${AT_ONCE} ELSE "showAt" END
     WHERE "countdownTo" >= 0 AND ${sqlInShards(shards)} AND ${lost} <> 0`,
  );
}

async function upsertHeartbeat(db: Transaction, shard: Shard, now: number): Promise<void> {
  await db.heartbeat.upsert({
    where: { shardCount_shardId: shard },
    create: { ...shard, seenAt: now },
    update: { seenAt: now },
  });
}

/**
 * Moves every running clock and countdown of the shard by the time since its last heartbeat, exactly once. That
 * time is less than none if the system's clock was set back between two runs.
 */
export async function giveBackDowntime(db: Database, shard: Shard, now: number): Promise<void> {
  const { shardCount, shardId } = shard;
  const shards = { count: shardCount, ids: [shardId] };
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
        const lostSince = (start: string): string =>
          `(${sqlInteger(now)} - CASE WHEN "${start}" > ${seenAt} THEN "${start}" ELSE ${seenAt} END)`;
        await moveCountdowns(tx, shards, lostSince('countdownFrom'));
        const lost = lostSince('turnStartedAt');
        const running = `"dueAt" >= 0 AND COALESCE("whiteAwayUntil", "blackAwayUntil") IS NULL AND ${sqlInShards(shards)}`;
        await tx.$executeRawUnsafe(
          `UPDATE "Game" SET "notice" = '${JSON.stringify({ kind: 'resumed' } satisfies Notice)}', "moderatorId" = NULL,
             "noticeVersion" = "version" + 1, "boardOwedAt" = ${AT_ONCE}
           WHERE ${running} AND ${lost} >= ${WORTH_TELLING} AND "timeControl" LIKE '%+%' AND "boardOwedAt" IS NULL`,
        );
        await tx.$executeRawUnsafe(
          `UPDATE "Game" SET "turnStartedAt" = "turnStartedAt" + ${lost}, "dueAt" = "dueAt" + ${lost}, "version" = "version" + 1
           WHERE ${running} AND ${lost} <> 0`,
        );
      }
      await hurryOwedBoards(tx, shards);
      // A vote closes by its game's clock, so its board has a new time to tell.
      await tx.$executeRawUnsafe(
        `UPDATE "VoteGame" SET "dueAt" = ${AT_ONCE} WHERE "dueAt" > ${AT_ONCE} AND ${sqlInShards(shards)}`,
      );
      await upsertHeartbeat(tx, shard, now);
    },
    { timeout: 60 * SECOND },
  );
}
