import { existsSync, mkdtempSync, readFileSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createPostgresDatabase } from '../../sandbox/postgres.js';
import { openDatabase } from '../../src/db/database.js';
import { copySqlite } from '../../src/db/sqlite-files.js';
import { shareQueryPlans } from './shared-plans.js';

shareQueryPlans();

/** Linux's folder in memory, where a commit waits for no disk. A container's may be too small. */
const MEMORY = '/dev/shm';
const DATABASES = existsSync(MEMORY) && freeBytes(MEMORY) > 2 ** 30 ? MEMORY : tmpdir();

function freeBytes(folder: string) {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

/** A folder that is removed when the test ends. */
export function scratchFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'rookery-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** With TEST_POSTGRES_URL set, the tests that need a database use that server. */
export const POSTGRES_URL = process.env.TEST_POSTGRES_URL;

export const scratchSqliteUrl = () => `file:${join(scratchFolder(DATABASES), 'rookery.db')}`;

/** An empty database of the test's own. */
export async function scratchDatabaseUrl() {
  if (!POSTGRES_URL) return scratchSqliteUrl();
  const { url, drop } = await createPostgresDatabase(POSTGRES_URL);
  onTestFinished(drop);
  return url;
}

let migratedFile: Buffer | undefined;

/** The same with its tables, which on SQLite are made once and copied. */
export async function migratedDatabaseUrl() {
  if (POSTGRES_URL) return scratchDatabaseUrl();
  const path = join(scratchFolder(DATABASES), 'rookery.db');
  if (migratedFile) writeFileSync(path, migratedFile);
  else {
    await (await openDatabase(`file:${path}.first`, 'tool')).close();
    await copySqlite(`${path}.first`, path);
    migratedFile = readFileSync(path);
  }
  return `file:${path}`;
}
