import { randomUUID } from 'node:crypto';
import { PrismaPg } from '@prisma/adapter-pg';
import { Client, type ClientConfig, escapeIdentifier } from 'pg';
import type { Database, OpenDatabase } from './database.js';
import { POSTGRES } from './dialects.js';
import { PrismaClient } from './generated/postgresql/client.js';
import type { PostgresLocation } from './location.js';
import {
  createHistoryTable,
  type HistoryRow,
  INSERT_HISTORY,
  type Migration,
  pendingMigrations,
  SELECT_HISTORY,
} from './migrations.js';
import { PlainSql, type SqlRunner } from './plain-sql.js';

/** The advisory lock that `prisma migrate` takes. */
const MIGRATION_LOCK = 72_707_369;
const CONNECT_TIMEOUT_MS = 5000;
const QUERY_TIMEOUT_MS = 30_000;

/** Prisma's URLs name a schema as `?schema=`. */
function schemaOf({ url }: PostgresLocation): string | undefined {
  return new URL(url).searchParams.get('schema') ?? undefined;
}

/** For psql, and so in the URLs that hosts give out, `sslmode=require` encrypts and checks no certificate. */
function asLibpqReads(url: string): string {
  return /[?&]sslmode=(require|prefer)(&|$)/.test(url) && !url.includes('uselibpqcompat')
    ? `${url}&uselibpqcompat=true`
    : url;
}

function configOf(location: PostgresLocation): ClientConfig {
  const schema = schemaOf(location);
  return {
    connectionString: asLibpqReads(location.url),
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    application_name: 'rookery',
    ...(schema && { options: `-c search_path=${escapeIdentifier(schema)}` }),
  };
}

/** One connection. Ending it rolls back what is open and frees its locks. */
export async function withPostgres<T>(
  location: PostgresLocation,
  work: (client: Client) => Promise<T>,
): Promise<T> {
  // A lost connection also fails the query under way, which is where it is reported.
  const client = new Client(configOf(location)).on('error', () => {});
  await client.connect();
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

export async function postgresHistory(client: Client): Promise<HistoryRow[]> {
  const { rows } = await client.query<{ found: boolean }>(
    "SELECT to_regclass('_prisma_migrations') IS NOT NULL AS found",
  );
  return rows[0]?.found ? (await client.query<HistoryRow>(SELECT_HISTORY)).rows : [];
}

/** Runs the missing migrations, all or none, and returns their names. Safe beside other starts. */
export function migratePostgres(
  location: PostgresLocation,
  migrations: readonly Migration[],
): Promise<string[]> {
  return withPostgres(location, async (client) => {
    await client.query('BEGIN');
    await client.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    const pending = pendingMigrations(migrations, await postgresHistory(client));
    if (pending.length > 0) await client.query(createHistoryTable('TIMESTAMPTZ'));
    for (const { name, sql, checksum } of pending) {
      await client.query(sql);
      await client.query(`${INSERT_HISTORY} VALUES ($1, $2, $3, now(), now(), 1)`, [
        randomUUID(),
        checksum,
        name,
      ]);
    }
    await client.query('COMMIT');
    return pending.map(({ name }) => name);
  });
}

/** Every write is durable here, since it is the server that waits for the disk. */
function postgresRunner(client: PrismaClient): SqlRunner {
  const numbered = (sql: string): string => {
    let count = 0;
    return sql.replaceAll('?', () => `$${++count}`);
  };
  return {
    query: (sql, args) => client.$queryRawUnsafe(numbered(sql), ...args),
    execute: (sql, args) => client.$executeRawUnsafe(numbered(sql), ...args),
  };
}

/** The pool replaces dead connections by itself, so a restart of the server costs only the queries under way. */
export async function openPostgres(
  location: PostgresLocation,
  migrations: readonly Migration[],
): Promise<OpenDatabase> {
  const migrated = await migratePostgres(location, migrations);
  const adapter = new PrismaPg(
    { ...configOf(location), query_timeout: QUERY_TIMEOUT_MS },
    { schema: schemaOf(location) },
  );
  // Both clients come from one schema, so the code is typed against SQLite's alone.
  const client = new PrismaClient({ adapter });
  return {
    db: Object.assign(client, { $plain: new PlainSql(postgresRunner(client)) }) as unknown as Database,
    dialect: POSTGRES,
    isNew: migrated.length === migrations.length,
    migrated,
    close: () => client.$disconnect(),
  };
}
