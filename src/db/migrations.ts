import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../support/package-file.js';
import { UserError } from '../support/user-error.js';
import type { Location } from './location.js';

export interface Migration {
  readonly name: string;
  readonly sql: string;
  readonly checksum: string;
}

export type HistoryRow = Readonly<Record<string, unknown>>;

// Prisma has no API for migrating, so Rookery does it, in Prisma's own history table.
export const SELECT_HISTORY =
  'SELECT migration_name, checksum, finished_at FROM _prisma_migrations WHERE rolled_back_at IS NULL';
export const INSERT_HISTORY =
  'INSERT INTO _prisma_migrations (id, checksum, migration_name, started_at, finished_at, applied_steps_count)';

export function createHistoryTable(timeType: string): string {
  return `CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY NOT NULL,
    checksum VARCHAR(64) NOT NULL,
    finished_at ${timeType},
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at ${timeType},
    started_at ${timeType} NOT NULL DEFAULT current_timestamp,
    applied_steps_count INTEGER NOT NULL DEFAULT 0)`;
}

export function migrationsFor(provider: Location['provider']): Migration[] {
  const folder = packageFile(`prisma/${provider}/migrations`);
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => {
      const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8');
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    });
}

/** The migrations still to run. Throws if this program must not touch the database. */
export function pendingMigrations(known: readonly Migration[], history: readonly HistoryRow[]): Migration[] {
  for (const row of history) {
    const name = String(row.migration_name);
    const migration = known.find((candidate) => candidate.name === name);
    if (!migration) {
      throw new UserError(
        `The database is newer than this version of Rookery (it has migration ${name}). Upgrade Rookery, or restore an older backup.`,
      );
    }
    if (row.finished_at === null) throw new UserError(`Migration ${name} failed earlier. Restore a backup.`);
    if (migration.checksum !== row.checksum) {
      throw new UserError(`Migration ${name} differs from the one that the database ran. Reinstall Rookery.`);
    }
  }
  return known.filter(({ name }) => !history.some((row) => row.migration_name === name));
}
