// A backup holds members and servers that have been erased since. Each later database has a record of that.

import type { Config } from '../app/config.js';
import { explainingFailure, historyOf, type OpenDatabase } from '../db/database.js';
import { type Location, locate, nameOf } from '../db/location.js';
import { filesOfDatabase } from '../db/private-files.js';
import { withSqlite } from '../db/sqlite-files.js';
import { erasureHash, MemberData } from '../service/member-data.js';
import { UserError } from '../support/user-error.js';
import { scheduledBackups } from './backup-folder.js';
import type { Erasing } from './erase.js';
import { idsIn } from './known-ids.js';

export interface Deletion {
  readonly memberHash: string;
  readonly requestId: string;
}

/** It reads a database of any release, and changes nothing. */
export function deletionsIn(location: Location): Promise<Deletion[]> {
  const sql = 'SELECT "memberHash", "requestId" FROM "Erasure"';
  return explainingFailure(location, async () => {
    const history = await historyOf(location);
    if (history.length === 0) throw new UserError(`There is no Rookery database at ${nameOf(location)}.`);
    if (!history.some(({ migration_name }) => String(migration_name).endsWith('_owed_work'))) return [];
    if (location.provider === 'sqlite')
      return (await withSqlite(location.path, (client) => client.execute(sql))).rows as unknown as Deletion[];
    const { withPostgres } = await import('../db/postgres.js');
    return (await withPostgres(location, (client) => client.query<Deletion>(sql))).rows;
  });
}

/** Those in the daily backups and the databases that restores have put aside, for when the database itself is lost. */
export async function deletionsInCopies(
  config: Pick<Config, 'DATABASE_URL' | 'BACKUP_DIR'>,
): Promise<Deletion[]> {
  const location = locate(config.DATABASE_URL);
  if (location.provider !== 'sqlite') return [];
  const copies = [
    ...filesOfDatabase(location.path).filter((file) => /\.replaced-\d+$/.test(file)),
    ...(await scheduledBackups(config)).map(({ file }) => file),
  ];
  const found: Deletion[][] = [];
  for (const path of copies) found.push(await deletionsIn({ provider: 'sqlite', path }).catch(() => []));
  return found.flat();
}

/**
 * Repeats each deletion that this database has not had, and returns how many found something. One that it has had is
 * left alone, since what it holds of that member is then their fresh start. It is safe to repeat.
 */
export async function carryDeletions(
  database: OpenDatabase,
  deletions: readonly Deletion[],
): Promise<number> {
  const { db } = database;
  const had = new Map((await db.erasure.findMany()).map((row) => [row.memberHash, row.requestId]));
  const missing = new Map<string, string>();
  for (const { memberHash, requestId } of deletions)
    if (BigInt(requestId) > BigInt(missing.get(memberHash) ?? had.get(memberHash) ?? -1))
      missing.set(memberHash, requestId);
  if (missing.size === 0) return 0;

  const erasings: Erasing[] = [];
  for (const kind of ['server', 'member'] as const)
    for (const id of await idsIn(db, kind)) {
      const hash = erasureHash(kind, id);
      const requestId = missing.get(hash);
      if (requestId) erasings.push({ kind, id, requestId });
      missing.delete(hash);
    }
  if (erasings.length > 0) await (await import('./erase.js')).erase(database, erasings);
  // The rest are not in this database, but may be in another backup that it is replaced with.
  const memberData = new MemberData(database, Date.now);
  for (const [hash, requestId] of missing) await memberData.keepErasure(hash, requestId);
  return erasings.length;
}
