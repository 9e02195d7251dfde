import { dirname } from 'node:path';
import type { OpenDatabase, Role } from './database.js';
import { SQLITE } from './dialects.js';
import { PrismaClient } from './generated/sqlite/client.js';
import { type SqliteLocation, sqliteUrl } from './location.js';
import { migrateSqlite } from './migrate-sqlite.js';
import { type Migration, pendingMigrations } from './migrations.js';
import { PlainSql } from './plain-sql.js';
import { closeToOthers, filesOfDatabase, makePrivateFile, makePrivateFolder } from './private-files.js';
import { SqliteAdapter } from './sqlite-adapter.js';
import { assertOwnLog, claimSqlite, copySqlite, sqliteHistory } from './sqlite-files.js';
import { sqliteRunner } from './sqlite-runner.js';

/** A bot must answer Discord within three seconds. A command line can wait. */
const LOCK_WAIT_MS: Record<Role, number> = { bot: 1500, tool: 60_000 };

const ADVICE: Record<Role, string> = {
  bot: 'Stop it first. Several processes need PostgreSQL.',
  tool: 'It is an older version, so restart it to upgrade the database first.',
};

export async function openSqlite(
  { path }: SqliteLocation,
  role: Role,
  migrations: readonly Migration[],
): Promise<OpenDatabase> {
  makePrivateFolder(dirname(path));
  makePrivateFile(path);
  closeToOthers(filesOfDatabase(path));
  if (role === 'bot') assertOwnLog(path);
  const history = await sqliteHistory(path);
  const [next] = pendingMigrations(migrations, history);
  // A tool works beside a running bot, but never changes the tables under it.
  const release = role === 'bot' || next ? await claimSqlite(path, ADVICE[role]) : undefined;
  const copy = next && history.length > 0 ? `${path}.before-${next.name}` : undefined;
  let migrated: string[] = [];
  try {
    if (copy) await copySqlite(path, copy);
    if (release) migrated = await migrateSqlite(sqliteUrl(path), migrations);
  } catch (error) {
    await release?.();
    throw error;
  }
  if (role === 'tool') await release?.();

  const adapter = new SqliteAdapter(path, LOCK_WAIT_MS[role]);
  const connected = await adapter.connect();
  const db = Object.assign(new PrismaClient({ adapter }), { $plain: new PlainSql(sqliteRunner(connected)) });
  const close = async (): Promise<void> => {
    // libsql puts off closing until its statements are collected, so SQLite's own last checkpoint never runs.
    await SQLITE.emptyLog(db);
    await db.$disconnect();
    // Prisma closes only a connection that it has used.
    await connected.dispose();
    if (role === 'bot') await release?.();
  };
  return { db, dialect: SQLITE, isNew: history.length === 0, migrated, copy, close };
}
