import { existsSync, rmSync } from 'node:fs';
import { openDatabase, openExistingDatabase } from '../db/database.js';
import { locate, sqliteUrl } from '../db/location.js';
import { migrateSqlite } from '../db/migrate-sqlite.js';
import { migrationsFor } from '../db/migrations.js';
import { withSqlite } from '../db/sqlite-files.js';
import { carryDeletions, type Deletion, deletionsIn } from './carry-deletions.js';
import { markRestored } from './restored.js';

/** A bot that starts on this copy will know that it is a backup, however it has been put in place. */
export function stampBackup(copy: string, takenAt: number): Promise<void> {
  return withSqlite(copy, async (client) => {
    // An operator may back up before the upgrade's first start. Such a copy is marked when it is restored.
    if ((await client.execute("SELECT 1 FROM sqlite_master WHERE name = 'Restore'")).rows.length === 0)
      return;
    await client.execute({
      sql: 'INSERT OR REPLACE INTO "Restore" ("lostFrom") SELECT ? WHERE NOT EXISTS (SELECT 1 FROM "Restore" WHERE "lostUntil" IS NULL)',
      args: [takenAt],
    });
  });
}

/** Undefined if the file is missing or damaged, which may be why it is being replaced. */
export async function lastGameIdIn(path: string): Promise<number | undefined> {
  if (!existsSync(path)) return undefined;
  return withSqlite(path, (client) =>
    client.execute("SELECT seq FROM sqlite_sequence WHERE name = 'Game'"),
  ).then(
    ({ rows: [row] }) => row && Number(row.seq),
    () => undefined,
  );
}

/**
 * Readies the copy that is about to take the database's place, so that no crash can come between the two. Returns how
 * many it has erased again.
 */
export async function markRestoredFile(
  copy: string,
  lastGameId: number | undefined,
  deletions: readonly Deletion[],
): Promise<number> {
  await migrateSqlite(sqliteUrl(copy), migrationsFor('sqlite'));
  const database = await openDatabase(`file:${copy}`, 'tool');
  try {
    await markRestored(database.db, lastGameId);
    const erased = await carryDeletions(database, deletions);
    // The copy is renamed without its log, so all of the log must be in it.
    const [checkpoint] = await database.db.$queryRaw<{ busy: unknown }[]>`PRAGMA wal_checkpoint(TRUNCATE)`;
    if (Number(checkpoint?.busy) !== 0) throw new Error('The restored copy is in use');
    return erased;
  } finally {
    await database.close();
    for (const suffix of ['-wal', '-shm']) rmSync(copy + suffix, { force: true });
  }
}

/** For a database that has been put back by other means. Returns how many it has erased again. */
export async function markRestoredAt(databaseUrl: string, replacedUrl: string | undefined): Promise<number> {
  const deletions = replacedUrl ? await deletionsIn(locate(replacedUrl)) : [];
  const database = await openExistingDatabase(databaseUrl);
  try {
    await markRestored(database.db);
    return await carryDeletions(database, deletions);
  } finally {
    await database.close();
  }
}
