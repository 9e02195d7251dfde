import { type Client, escapeIdentifier } from 'pg';
import { explainingFailure, openDatabase } from '../db/database.js';
import { locate } from '../db/location.js';
import { migrationsFor } from '../db/migrations.js';
import { migratePostgres, withPostgres } from '../db/postgres.js';
import type { SqliteClient } from '../db/sqlite-adapter.js';
import { claimSqlite, withSqlite } from '../db/sqlite-files.js';
import { UserError } from '../support/user-error.js';
import { assertRookeryFile, sqliteOnly } from './backup.js';

const BATCH = 1000;

/** Copies every table from SQLite into an empty PostgreSQL database, all or nothing. Returns the rows of each. */
export async function transfer(databaseUrl: string, postgresUrl: string): Promise<Map<string, number>> {
  const { path } = sqliteOnly(databaseUrl, 'Point it at the SQLite file that is to be copied.');
  const target =
    /^postgres(ql)?:\/\//.test(postgresUrl) && URL.canParse(postgresUrl) ? locate(postgresUrl) : undefined;
  if (target?.provider !== 'postgresql') throw new UserError('The target must be a postgresql:// URL.');
  await assertRookeryFile(path);
  await (await openDatabase(databaseUrl, 'tool')).close();

  const release = await claimSqlite(
    path,
    'Stop it first, or moves made during the copy would be left behind.',
  );
  try {
    return await explainingFailure(target, async () => {
      await migratePostgres(target, migrationsFor('postgresql'));
      return withSqlite(path, (from) => withPostgres(target, (to) => copyTables(from, to)));
    });
  } finally {
    await release();
  }
}

/** The tables are found in the file, so one that a later feature adds cannot be forgotten. */
async function copyTables(from: SqliteClient, to: Client): Promise<Map<string, number>> {
  const listed = await from.execute(
    "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> '_prisma_migrations'",
  );
  const counts = new Map<string, number>();
  await from.execute('BEGIN');
  await to.query('BEGIN');
  for (const { name } of listed.rows)
    counts.set(name as string, await copyTable(from, to, escapeIdentifier(name as string)));

  // Ids go on from where SQLite's left off, so that none that a posted button holds is used again.
  for (const { name, seq } of (await from.execute('SELECT name, seq FROM sqlite_sequence WHERE seq > 0'))
    .rows) {
    // SQLite also counts integer keys that PostgreSQL has no sequence for.
    await to.query(
      'SELECT setval(pg_get_serial_sequence($1::text, attname), $2) FROM pg_attribute WHERE attrelid = $1::regclass AND attnum > 0 AND NOT attisdropped',
      [escapeIdentifier(name as string), seq],
    );
  }
  await to.query('COMMIT');
  await from.execute('ROLLBACK');
  return counts;
}

async function copyTable(from: SqliteClient, to: Client, table: string): Promise<number> {
  if ((await to.query(`SELECT 1 FROM ${table} LIMIT 1`)).rowCount) {
    throw new UserError(
      `The PostgreSQL database already has rows in ${table}. Use an empty database. Nothing was copied.`,
    );
  }
  let copied = 0;
  for (let last = -1; ; ) {
    const { rows } = await from.execute({
      sql: `SELECT rowid AS _row, * FROM ${table} WHERE rowid > ? ORDER BY rowid LIMIT ${BATCH}`,
      args: [last],
    });
    if (rows.length === 0) return copied;
    const { rowCount } = await to.query(
      `INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`,
      [JSON.stringify(rows)],
    );
    copied += rowCount ?? 0;
    last = Number(rows.at(-1)?._row);
  }
}
