import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { explainingFailure } from '../db/database.js';
import { locate, type SqliteLocation } from '../db/location.js';
import { migrationsFor, pendingMigrations } from '../db/migrations.js';
import { closeToOthers, filesOfDatabase, makePrivateFolder } from '../db/private-files.js';
import { assertIntact, claimSqlite, copySqlite, replaceSqlite, sqliteHistory } from '../db/sqlite-files.js';
import type { Now } from '../support/time.js';
import { messageOf, UserError } from '../support/user-error.js';
import { deletionsIn, deletionsInCopies } from './carry-deletions.js';
import { lastGameIdIn, markRestoredFile, stampBackup } from './restore-marks.js';

/**
 * Copies a SQLite database, also while a bot is running on it. It replaces an earlier backup, and nothing else.
 * Every backup is made here: to a file, to a stream, or on the schedule.
 */
export async function backUp(databaseUrl: string, file: string, now: Now = Date.now): Promise<void> {
  const path = await fileToBackUp(databaseUrl);
  const target = resolve(file);
  if (existsSync(target)) {
    if (realpathSync(target) === realpathSync(path))
      throw new UserError('That is the database itself. Name another file.');
    if (!(await isRookeryFile(target)))
      throw new UserError(`${target} exists and is not a Rookery backup. Name another file.`);
  }
  try {
    makePrivateFolder(dirname(target));
    const begunAt = now();
    await copySqlite(path, target, (copy) => finishBackup(copy, begunAt));
  } catch (error) {
    throw new UserError(`Cannot write ${target}: ${messageOf(error)}.`);
  }
}

/** The last step before a copy gets its name, and so counts as a backup. */
async function finishBackup(copy: string, begunAt: number): Promise<void> {
  await assertIntact(copy).catch((error: unknown) => {
    throw error instanceof UserError
      ? new Error('the copy is damaged, so check the database with: rookery doctor')
      : error;
  });
  await stampBackup(copy, begunAt);
}

export async function fileToBackUp(databaseUrl: string): Promise<string> {
  const { path } = sqliteOnly(databaseUrl, 'Back up PostgreSQL with pg_dump.');
  await assertRookeryFile(path);
  return path;
}

export interface Restored {
  /** Where the database that was there has been moved to. */
  readonly aside: string | undefined;
  /** How many members and servers were erased again. */
  readonly erased: number;
  /** False if it was missing or damaged, so that only its copies could say who has been erased. */
  readonly wasReplacedRead: boolean;
}

/** Puts a backup in the database's place, without those who have been erased since. */
export async function restore(databaseUrl: string, file: string, backupDir?: string): Promise<Restored> {
  const location = placeToRestore(databaseUrl);
  const source = resolve(file);
  await assertRookeryFile(source);
  await explainingFailure({ provider: 'sqlite', path: source }, () => assertIntact(source));
  pendingMigrations(migrationsFor('sqlite'), await sqliteHistory(source));

  return explainingFailure(location, async () => {
    const path = existsSync(location.path) ? realpathSync(location.path) : location.path;
    makePrivateFolder(dirname(path));
    closeToOthers(filesOfDatabase(path));
    const release = await claimSqlite(path, 'Stop it before restoring.');
    try {
      const lastGameId = await lastGameIdIn(path);
      const latest = await deletionsIn(location).catch(() => undefined);
      const earlier = await deletionsInCopies({ DATABASE_URL: databaseUrl, BACKUP_DIR: backupDir });
      let erased = 0;
      await copySqlite(source, `${path}.restoring`, async (copy) => {
        erased = await markRestoredFile(copy, lastGameId, [...(latest ?? []), ...earlier]);
      });
      const aside = await replaceSqlite(path, `${path}.restoring`);
      return { aside, erased, wasReplacedRead: latest !== undefined };
    } finally {
      await release();
    }
  });
}

export function placeToRestore(databaseUrl: string): SqliteLocation {
  return sqliteOnly(databaseUrl, 'Restore PostgreSQL with pg_restore.');
}

export function sqliteOnly(databaseUrl: string, otherwise: string): SqliteLocation {
  const location = locate(databaseUrl);
  if (location.provider !== 'sqlite') throw new UserError(`DATABASE_URL is not a SQLite file. ${otherwise}`);
  return location;
}

export async function assertRookeryFile(path: string): Promise<void> {
  if (!existsSync(path)) throw new UserError(`There is no database at ${path}.`);
  if (!(await isRookeryFile(path)))
    throw new UserError(`${path} is not a Rookery database, or cannot be read.`);
}

async function isRookeryFile(path: string): Promise<boolean> {
  return (await sqliteHistory(path).catch(() => [])).length > 0;
}
