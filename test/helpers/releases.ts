import { copyFileSync, readFileSync } from 'node:fs';
import { runSql } from '../../sandbox/postgres.js';
import { withSqlite } from '../../src/db/sqlite-files.js';
import { POSTGRES_URL } from './scratch.js';

const pathOf = (url: string) => url.slice('file:'.length);

/** Runs SQL without opening the database as Rookery does, which would migrate it. */
export async function runOn(url: string, sql: string) {
  if (POSTGRES_URL) await runSql(url, sql);
  else await withSqlite(pathOf(url), (client) => client.executeMultiple(sql));
}

/** Fills an empty database with that of a released format, and runs some more SQL in that release's terms. */
export async function restoreRelease(format: number, url: string, sql: string) {
  if (POSTGRES_URL) await runSql(url, readFileSync(`test/fixtures/formats/${format}/postgresql.sql`, 'utf8'));
  else copyFileSync(`test/fixtures/formats/${format}/sqlite.db`, pathOf(url));
  await runOn(url, sql);
}
