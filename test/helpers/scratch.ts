import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createPostgresDatabase } from '../../sandbox/postgres.js';
import { openDatabase } from '../../src/db/database.js';
import { copySqlite } from '../../src/db/sqlite-files.js';

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'rookery-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** With TEST_POSTGRES_URL set, the tests that need a database use that server. */
export const POSTGRES_URL = process.env.TEST_POSTGRES_URL;

export const scratchSqliteUrl = () => `file:${join(scratchFolder(), 'rookery.db')}`;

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
  const path = join(scratchFolder(), 'rookery.db');
  if (migratedFile) writeFileSync(path, migratedFile);
  else {
    await (await openDatabase(`file:${path}.first`, 'tool')).close();
    await copySqlite(`${path}.first`, path);
    migratedFile = readFileSync(path);
  }
  return `file:${path}`;
}
