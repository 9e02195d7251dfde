import { randomInt } from 'node:crypto';
import type { Logger } from 'pino';
import type { Database, OpenDatabase, Transaction } from '../db/database.js';
import { Prisma } from '../db/generated/sqlite/client.js';
import type { Notice } from '../game/action.js';
import { AT_ONCE, MINUTE } from '../support/time.js';

/** How many game numbers are left out when nothing says how many were used in the lost time. */
const UNKNOWN_GAMES = 10_000;

/** Versions leap by a random amount, so that two restores of one backup do not give the same ones either. */
const VERSION_LEAP = [100_000, 1_000_000] as const;

/** The stretches of time that restores have lost. Nothing that was posted in one may act on what is stored now. */
export class LostTime {
  constructor(private readonly stretches: readonly { from: number; until: number }[]) {}

  includes(time: number): boolean {
    return this.stretches.some(({ from, until }) => time > from && time < until);
  }
}

/**
 * Records that a database has been put back to an earlier state, unless its backup was stamped already.
 * The last thing that it knows of then has to stand for the time of the backup.
 */
export async function markRestored(db: Database, lastGameId?: number): Promise<void> {
  const stamped = await db.restore.updateMany({
    where: { lostUntil: null },
    data: { lastGameId: lastGameId ?? null },
  });
  if (stamped.count > 0) return;
  const beat = await db.heartbeat.aggregate({ _max: { seenAt: true } });
  const change = await db.game.aggregate({ _max: { changedAt: true } });
  const lostFrom = Math.max(Number(beat._max.seenAt), Number(change._max.changedAt));
  const data = { lostUntil: null, lastGameId };
  await db.restore.upsert({ where: { lostFrom }, create: { lostFrom, ...data }, update: data });
}

/** Whether it is a backup on which no bot has started yet. */
export async function isJustRestored(db: Database): Promise<boolean> {
  return (await db.restore.count({ where: { lostUntil: null } })) > 0;
}

/** To be called before serving. After a restore, it has every live game shown afresh, and leaves used numbers behind. */
export async function recoverFromRestore(
  { db, dialect }: OpenDatabase,
  now: number,
  log: Logger,
): Promise<LostTime> {
  const recover = async (tx: Transaction): Promise<void> => {
    await dialect.lock(tx, ['restore']);
    const restore = await tx.restore.findFirst({ where: { lostUntil: null } });
    if (!restore) return;
    const known = await dialect.lastGameId(tx);
    // A replaced database with fewer games than its backup is not the one that went on from it.
    const { lastGameId } = restore;
    await dialect.setLastGameId(
      tx,
      lastGameId !== null && lastGameId >= known ? lastGameId : known + UNKNOWN_GAMES,
    );
    const version = Prisma.raw(`"version" + ${randomInt(...VERSION_LEAP)}`);
    // A conditional line may have been cleared in the lost time, so none is kept.
    const games = await tx.$executeRaw`
      UPDATE "Game" SET "version" = ${version}, "positionVersion" = ${version}, "noticeVersion" = ${version},
        "notice" = ${JSON.stringify({ kind: 'restored' } satisfies Notice)}, "moderatorId" = NULL, "boardOwedAt" = ${AT_ONCE},
        "blackBoardOwedAt" = CASE WHEN "blackGuildId" IS NOT NULL THEN CAST(${AT_ONCE} AS BIGINT) END,
        "isClockHeld" = ("timeControl" <> 'none'), "dueAt" = NULL, "whiteLines" = NULL, "blackLines" = NULL
      WHERE "activeChannelId" IS NOT NULL`;
    // A link may have been revoked in the lost time.
    await tx.liveLink.deleteMany();
    // A seek may have been taken or cancelled in the lost time, and must not start a game by itself.
    await tx.challenge.deleteMany({ where: { pool: { not: null } } });
    await tx.directNotice.deleteMany();
    // A race may have been run, and its result posted, in the lost time.
    await tx.rushPlayer.deleteMany();
    await tx.rush.deleteMany();
    // A card that was edited in the lost time has dead buttons until it is edited again.
    await tx.event.updateMany({ where: { endedAt: null }, data: { showAt: AT_ONCE, dueAt: AT_ONCE } });
    // A time may have been agreed anew in the lost time, so the players are called again and nothing is held against them.
    const unplayed = '"calledAt" IS NOT NULL AND "gameId" IS NULL AND "result" IS NULL';
    await tx.$executeRawUnsafe(
      `DELETE FROM "Effort" WHERE "pairingId" IN (SELECT "id" FROM "Pairing" WHERE ${unplayed})`,
    );
    await tx.$executeRawUnsafe(`UPDATE "Pairing" SET "calledAt" = NULL WHERE ${unplayed}`);
    await tx.restore.updateMany({ where: { lostUntil: null }, data: { lostUntil: now } });
    log.warn(
      { backedUpAt: new Date(Number(restore.lostFrom)).toISOString(), games },
      'The database was restored: live games get fresh boards',
    );
  };
  if (await isJustRestored(db)) await db.$transaction(recover, { maxWait: MINUTE, timeout: 5 * MINUTE });
  const rows = await db.restore.findMany();
  return new LostTime(rows.map((row) => ({ from: Number(row.lostFrom), until: Number(row.lostUntil) })));
}
