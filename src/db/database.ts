import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageFile } from '../support/package-file.js';
import { codeOf, messageOf, UserError } from '../support/user-error.js';
import { type Prisma, PrismaClient } from './generated/sqlite/client.js';
import { migrateSqlite } from './migrate-sqlite.js';
import { readMigrations } from './migrations.js';
import { SqliteAdapter } from './sqlite-adapter.js';

export type Database = PrismaClient;
/** Inside a transaction, use only this: a query on the `Database` would wait for the transaction to end. */
export type Transaction = Prisma.TransactionClient;

const LOCK_WAIT_MS = 1500;

/** Makes the database if it is missing, migrates it and connects. */
export async function openDatabase(databaseUrl: string): Promise<Database> {
  const path = resolve(databaseUrl.replace(/^file:/, ''));
  const url = pathToFileURL(path).href;
  try {
    mkdirSync(dirname(path), { recursive: true });
    await migrateSqlite(url, readMigrations(packageFile('prisma/sqlite/migrations')));
  } catch (error) {
    throw error instanceof UserError
      ? error
      : new UserError(`Cannot open the database ${path}: ${messageOf(error)}`);
  }
  return new PrismaClient({ adapter: new SqliteAdapter(url, LOCK_WAIT_MS) });
}

export function isUniqueViolation(error: unknown): boolean {
  return codeOf(error) === 'P2002';
}

/** Whether the database, and not a bug, is the cause. */
export function isDatabaseError(error: unknown): boolean {
  return error instanceof Error && /^(PrismaClient(?!Validation)|DriverAdapter|Libsql)/.test(error.name);
}
