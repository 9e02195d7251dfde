import { randomUUID } from 'node:crypto';
import { withPostgres } from '../src/db/postgres.js';

export interface ScratchDatabase {
  readonly url: string;
  readonly drop: () => Promise<void>;
}

export async function runSql(url: string, sql: string): Promise<Record<string, unknown>[]> {
  return (
    await withPostgres({ provider: 'postgresql', url }, (client) =>
      client.query<Record<string, unknown>>(sql),
    )
  ).rows;
}

/** A new, empty database on the server of `serverUrl`. */
export async function createPostgresDatabase(serverUrl: string): Promise<ScratchDatabase> {
  const name = `rookery_${randomUUID().replaceAll('-', '')}`;
  await runSql(serverUrl, `CREATE DATABASE ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    url: url.href,
    drop: () => runSql(serverUrl, `DROP DATABASE ${name} WITH (FORCE)`).then(() => {}),
  };
}
