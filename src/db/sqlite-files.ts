import {
  closeSync,
  copyFileSync,
  existsSync,
  fstatSync,
  fsyncSync,
  linkSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, UserError } from '../support/user-error.js';
import { sqliteUrl } from './location.js';
import { type HistoryRow, SELECT_HISTORY } from './migrations.js';
import { makePrivateFile } from './private-files.js';
import { connectSqlite, type SqliteClient } from './sqlite-adapter.js';
import { isSqliteBusy } from './sqlite-connection.js';

export async function withSqlite<T>(path: string, work: (client: SqliteClient) => Promise<T>): Promise<T> {
  const client = connectSqlite(sqliteUrl(path));
  try {
    return await work(client);
  } finally {
    client.close();
  }
}

/** The migrations that a file has had. A missing file has had none, and is not made. */
export async function sqliteHistory(path: string): Promise<HistoryRow[]> {
  if (!existsSync(path)) return [];
  return withSqlite(path, async (client) => {
    const { rows } = await client.execute("SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'");
    return rows.length > 0 ? (await client.execute(SELECT_HISTORY)).rows : [];
  });
}

/** The byte of a file's header that is 2 once it has used a write-ahead log, which a backup never has. */
const WRITE_VERSION_AT = 18;

/**
 * SQLite would replay a log that lies beside a backup into it, and ruin it. Call this before any connection is open,
 * since closing a file drops the process's locks on it.
 */
export function assertOwnLog(path: string): void {
  if (!existsSync(path)) return;
  const real = realpathSync(path);
  if (!statSync(`${real}-wal`, { throwIfNoEntry: false })?.size) return;
  const version = Buffer.alloc(1);
  const file = openSync(real, 'r');
  readSync(file, version, 0, 1, WRITE_VERSION_AT);
  closeSync(file);
  if (version[0] === 1)
    throw new UserError(
      `${real} is a backup, and the -wal and -shm files beside it belong to the database that it replaced. Move those two away, and start again.`,
    );
}

export async function assertIntact(path: string): Promise<void> {
  const verdict = await withSqlite(
    path,
    async (client) => (await client.execute('PRAGMA quick_check(1)')).rows[0]?.[0],
  );
  if (verdict !== 'ok')
    throw new UserError(`${path} is damaged. Restore a backup with: rookery restore FILE`);
}

/**
 * A consistent copy, even while a bot is writing. It appears at `target` whole and on disk, or not at all.
 * `finish` may check or change the copy before it appears.
 */
export async function copySqlite(
  source: string,
  target: string,
  finish?: (copy: string) => Promise<void>,
): Promise<void> {
  const partial = `${target}.partial`;
  const discard = (): void => {
    for (const suffix of ['', '-journal', '-wal', '-shm']) rmSync(partial + suffix, { force: true });
  };
  discard();
  // Made here, so that only its owner can read members' data.
  const file = openSync(partial, 'wx', 0o600);
  try {
    await withSqlite(source, (client) => client.execute({ sql: 'VACUUM INTO ?', args: [partial] }));
    await finish?.(partial);
    fsyncSync(file);
    // If another process cleared it away, SQLite has since made an empty file of that name.
    if (fstatSync(file).nlink === 0) throw new Error('the copy was removed while it was being written');
  } catch (error) {
    discard();
    throw error;
  } finally {
    closeSync(file);
  }
  renameSync(partial, target);
  syncFolder(dirname(target));
}

/**
 * Puts another file in a database's place, and returns the name under which the old one is kept. Wherever a crash
 * comes, `path` is one of the two, and never missing.
 */
export async function replaceSqlite(path: string, replacement: string): Promise<string | undefined> {
  const aside = existsSync(path) ? `${path}.replaced-${Date.now()}` : undefined;
  if (aside) {
    // So that it is whole without its log. A damaged one may refuse.
    await withSqlite(path, (client) => client.execute('PRAGMA wal_checkpoint(TRUNCATE)')).catch(() => {});
    try {
      linkSync(path, aside);
    } catch {
      // Some disks have no links.
      copyFileSync(path, aside);
    }
  }
  // The log belongs to the old file: left in place, SQLite would replay it into the new one.
  for (const suffix of ['-wal', '-shm'].filter((ending) => existsSync(path + ending))) {
    if (aside) renameSync(path + suffix, aside + suffix);
    else rmSync(path + suffix);
  }
  renameSync(replacement, path);
  syncFolder(dirname(path));
  return aside;
}

/** Makes a rename outlast a power cut, where the system can: Windows and some network disks cannot. */
function syncFolder(path: string): void {
  let folder: number | undefined;
  try {
    folder = openSync(path, 'r');
    fsyncSync(folder);
  } catch (error) {
    if (codeOf(error) === 'EIO') throw error;
  } finally {
    if (folder !== undefined) closeSync(folder);
  }
}

/**
 * Claims a database for one bot, and returns the function that lets it go. The claim is SQLite's own lock on an
 * empty file beside it, which the system drops when the process dies, so a restart after `kill -9` never waits.
 */
export async function claimSqlite(path: string, advice: string): Promise<() => Promise<void>> {
  const lock = `${existsSync(path) ? realpathSync(path) : path}.lock`;
  makePrivateFile(lock);
  const client = connectSqlite(sqliteUrl(lock), 0);
  try {
    await client.executeMultiple('PRAGMA journal_mode=MEMORY');
    await client.execute('BEGIN IMMEDIATE');
  } catch (error) {
    client.close();
    throw isSqliteBusy(error)
      ? new UserError(`Another Rookery is already running on ${path}. ${advice}`)
      : error;
  }
  return async () => {
    await client.execute('ROLLBACK');
    client.close();
  };
}
