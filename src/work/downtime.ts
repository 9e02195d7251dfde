import type { Database, Transaction } from '../db/database.js';
import { SQL_HOME, sqlShardKeyOf } from '../db/outlets.js';
import { sqlInShards, sqlInteger } from '../db/shards.js';
import { NO_SERVER, type Shards, shardOf } from '../support/shards.js';
import { AT_ONCE, HOUR, MINUTE, SECOND } from '../support/time.js';

export interface Shard {
  readonly shardCount: number;
  readonly shardId: number;
}

/** After an outage this long, the countdown under a board misleads, so a game on a minutes clock gets a new one. */
const WORTH_TELLING = 5 * SECOND;
/** The same for a days game, where it is one server's and not every game that gets one. */
const WORTH_TELLING_IN_DAYS = HOUR;

/** A heartbeat trails by a probe, and two machines' clocks differ by a little. */
const LONGEST_BEAT = 2 * MINUTE;

/** Games whose players have to be told that play goes on. The strings are SQL. */
export interface Interrupted {
  readonly where: string;
  /** How much time each has lost. */
  readonly lost: string;
  readonly now: number;
  /** Else only those on a minutes clock. */
  readonly includesDays: boolean;
}

/** Holds their clocks, and owes each a board. */
export type HoldClocks = (tx: Transaction, games: Interrupted) => Promise<void>;

export async function isAnyClockDue(db: Database, shards: Shards, by: number): Promise<boolean> {
  const rows = await db.$plain.select(
    `SELECT 1 FROM "Game" WHERE "dueAt" <= ? AND ${sqlInShards(shards)} ORDER BY "dueAt" LIMIT 1`,
    by,
  );
  return rows.length > 0;
}

/** A board is owed from a date, which a system clock that is set back puts off. */
export function hurryOwedBoards(db: Transaction, shards: Shards): Promise<void> {
  return hurryBoards(db, sqlInShards(shards));
}

/** Whether a server that another process serves is in an outage whose time has still to be given back. */
export async function isDownElsewhere(
  db: Database,
  guildId: string,
  shardCount: number,
  now: number,
): Promise<boolean> {
  const where = { shardCount, shardId: shardOf(guildId, shardCount), seenAt: { gt: now - LONGEST_BEAT } };
  return (
    (await db.heartbeat.count({ where })) === 0 || (await db.serverOutage.count({ where: { guildId } })) > 0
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

async function upsertHeartbeat(db: Transaction, shard: Shard, now: number): Promise<void> {
  await db.heartbeat.upsert({
    where: { shardCount_shardId: shard },
    create: { ...shard, seenAt: now },
    update: { seenAt: now },
  });
}

/**
 * Moves every running clock and countdown of the shard by the time since its last heartbeat, exactly once. That
 * time is less than none if the system's clock was set back between two runs. `earlier` is how much of this outage has
 * been given back already.
 */
export async function giveBackDowntime(
  db: Database,
  shard: Shard,
  now: number,
  earlier: number,
  holdClocks: HoldClocks,
): Promise<void> {
  const { shardCount, shardId } = shard;
  const where: Scope = (server) =>
    `${sqlInShards({ count: shardCount, ids: [shardId] })} AND ${server} NOT IN (SELECT "guildId" FROM "ServerOutage")`;
  await db.$transaction(
    async (tx) => {
      // The shard count may have changed, so a game's last heartbeat is the latest of any shard that held it.
      const beats = await tx.heartbeat.findMany({
        where: { OR: [{ shardCount: { not: shardCount } }, { shardId }] },
        orderBy: { seenAt: 'desc' },
      });
      if (beats.length > 0) {
        const seenAt = (shardKey?: string): string => {
          const cases = beats.map(
            (beat) =>
              `WHEN ${sqlInShards({ count: beat.shardCount, ids: [beat.shardId] }, shardKey)} THEN ${sqlInteger(beat.seenAt)}`,
          );
          return `(CASE ${cases.join(' ')} ELSE ${sqlInteger(now)} END)`;
        };
        const rivalKey = sqlShardKeyOf('rivalGuildId');
        await moveCountdowns(tx, {
          where: `${sqlInShards({ count: shardCount, ids: [shardId] }, rivalKey)} AND NOT (${where(OWN_SERVER)})
            AND "rivalGuildId" NOT IN (SELECT "guildId" FROM "ServerOutage") AND ${RIVAL_ARRANGES}`,
          seenAt: seenAt(rivalKey),
          now,
          toldFrom: WORTH_TELLING - earlier,
        });
        await moveClocks(tx, {
          where,
          seenAt: seenAt(),
          now,
          toldFrom: WORTH_TELLING - earlier,
          includesDays: false,
          holdClocks,
        });
      }
      await hurry(tx, where);
      await upsertHeartbeat(tx, shard, now);
    },
    { timeout: 60 * SECOND },
  );
}

/** Takes a server's clocks off its shard's heartbeat, from the last one on. Returns the time of that. */
export async function beginServerOutage(
  db: Database,
  guildId: string,
  now: number,
  removedAt: number | null,
): Promise<number> {
  const beats = await db.heartbeat.findMany({ orderBy: { seenAt: 'desc' } });
  const seenAt = beats.find((beat) => shardOf(guildId, beat.shardCount) === beat.shardId)?.seenAt ?? now;
  const row = await db.serverOutage.upsert({
    where: { guildId },
    create: { guildId, seenAt, removedAt },
    update: { removedAt },
  });
  return Number(row.seenAt);
}

/** As `giveBackDowntime`, for one server. With `lasted` the outage is over, and only then can players be told. */
export async function giveBackServerOutage(
  db: Database,
  guildId: string,
  now: number,
  holdClocks: HoldClocks,
  lasted?: number,
): Promise<void> {
  const id = `'${sqlInteger(BigInt(guildId))}'`;
  // The first test is there for the indexes.
  const where: Scope = (server) => `"guildId" IN (${id}, '${NO_SERVER}') AND ${server} = ${id}`;
  await db.$transaction(
    async (tx) => {
      const row = await tx.serverOutage.findUnique({ where: { guildId } });
      if (!row) return;
      const isTold = lasted !== undefined && lasted >= WORTH_TELLING;
      const lost = { seenAt: sqlInteger(row.seenAt), now, toldFrom: isTold ? 0 : Number.MAX_SAFE_INTEGER };
      await moveCountdowns(tx, { ...lost, where: `"rivalGuildId" = ${id} AND ${RIVAL_ARRANGES}` });
      await moveClocks(tx, {
        ...lost,
        where,
        includesDays: isTold && lasted >= WORTH_TELLING_IN_DAYS,
        holdClocks,
      });
      if (lasted === undefined) await tx.serverOutage.update({ where: { guildId }, data: { seenAt: now } });
      else {
        await tx.serverOutage.delete({ where: { guildId } });
        await hurry(tx, where);
      }
    },
    { timeout: 60 * SECOND },
  );
}

/** SQL that picks rows, given the SQL for their server. A game's is its home. */
type Scope = (server: string) => string;

const OWN_SERVER = '"guildId"';

/** A match between servers whose players have days to meet in. Those that either side loses are given back. */
const RIVAL_ARRANGES = `"phase" = 'running' AND "lostOutlet" IS NULL AND "terms" LIKE '%"agreesTimes":true%'`;

/** The strings are SQL. */
interface Downtime {
  /** Which games and events have lost time, and since when. */
  readonly where: Scope;
  readonly seenAt: string;
  readonly now: number;
  /** A game that has lost this much gets a new board. */
  readonly toldFrom: number;
  readonly includesDays: boolean;
  readonly holdClocks: HoldClocks;
}

function lostSince(start: string, { seenAt, now }: Pick<Downtime, 'seenAt' | 'now'>): string {
  return `(${sqlInteger(now)} - CASE WHEN "${start}" > ${seenAt} THEN "${start}" ELSE ${seenAt} END)`;
}

async function moveCountdowns(
  tx: Transaction,
  downtime: Pick<Downtime, 'seenAt' | 'now' | 'toldFrom'> & { where: string },
): Promise<void> {
  const { where, toldFrom } = downtime;
  const counted = lostSince('countdownFrom', downtime);
  await tx.$executeRawUnsafe(
    `UPDATE "Event" SET "countdownFrom" = "countdownFrom" + ${counted}, "countdownTo" = "countdownTo" + ${counted},
       "showAt" = CASE WHEN ${counted} >= ${sqlInteger(toldFrom)} THEN ${AT_ONCE} ELSE "showAt" END
     WHERE "countdownTo" >= 0 AND ${where} AND ${counted} <> 0`,
  );
}

async function moveClocks(tx: Transaction, downtime: Downtime): Promise<void> {
  const { where, now, toldFrom, includesDays, holdClocks } = downtime;
  await moveCountdowns(tx, { ...downtime, where: where(OWN_SERVER) });
  const lost = lostSince('turnStartedAt', downtime);
  const running = `"dueAt" >= 0 AND COALESCE("whiteAwayUntil", "blackAwayUntil") IS NULL AND ${where(SQL_HOME.guildId)}`;
  const untold = `${running} AND ${lost} >= ${sqlInteger(toldFrom)} AND ${SQL_HOME.boardOwedAt} IS NULL`;
  await holdClocks(tx, { where: untold, lost, now, includesDays });
  await tx.$executeRawUnsafe(
    `UPDATE "Game" SET "turnStartedAt" = "turnStartedAt" + ${lost}, "dueAt" = "dueAt" + ${lost}, "version" = "version" + 1
     WHERE ${running} AND ${lost} <> 0`,
  );
}

/** A vote closes by its game's clock, so its board has a new time to tell. */
async function hurry(tx: Transaction, where: Scope): Promise<void> {
  await hurryBoards(tx, where(SQL_HOME.guildId));
  await tx.$executeRawUnsafe(
    `UPDATE "VoteGame" SET "dueAt" = ${AT_ONCE} WHERE "dueAt" > ${AT_ONCE} AND ${where(OWN_SERVER)}`,
  );
}

async function hurryBoards(db: Transaction, where: string): Promise<void> {
  for (const column of ['"boardOwedAt"', '"blackBoardOwedAt"'])
    await db.$executeRawUnsafe(
      `UPDATE "Game" SET ${column} = ${AT_ONCE} WHERE ${column} > ${AT_ONCE} AND ${where}`,
    );
}
