import { setTimeout as sleep } from 'node:timers/promises';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import type { SqlDriverAdapter } from '@prisma/driver-adapter-utils';
import { sqliteUrl } from './location.js';
import { isSqliteBusy, SqliteConnection, type SqliteResult } from './sqlite-connection.js';

export type SqliteClient = ReturnType<PrismaLibSql['createClient']>;

interface Statement {
  readonly sql: string;
  readonly args?: readonly unknown[];
}

const RETRY_PAUSE_MS = 15;

/** A plain libsql connection, for work that Prisma has no API for. */
export function connectSqlite(url: string, lockWaitMs = 30_000): SqliteClient {
  const config = { url, timeout: lockWaitMs };
  return new PrismaLibSql(config).createClient(config);
}

/**
 * Mends two faults of the stock adapter. It opens a connection for each transaction and never closes it;
 * and after one SQLITE_BUSY it acknowledges writes that it never commits. This one keeps a single
 * connection, which the adapter's own mutex guards while a transaction is open.
 */
export class SqliteAdapter extends PrismaLibSql {
  private connected: Promise<SqlDriverAdapter> | undefined;

  constructor(
    private readonly path: string,
    private readonly lockWaitMs: number,
  ) {
    super({ url: sqliteUrl(path) });
  }

  /** Always the same one, so that Prisma and plain SQL share the connection and its mutex. */
  override connect(): Promise<SqlDriverAdapter> {
    this.connected ??= super.connect();
    return this.connected;
  }

  override createClient(): SqliteClient {
    const connection = new SqliteConnection(this.path);
    const attempt = async ({ sql, args }: Statement): Promise<SqliteResult> => connection.execute(sql, args);

    const attemptUntilUnlocked = async ({ sql, args }: Statement): Promise<SqliteResult> => {
      const giveUpAt = performance.now() + this.lockWaitMs;
      for (;;) {
        try {
          return connection.execute(sql, args);
        } catch (error) {
          if (!isSqliteBusy(error) || performance.now() > giveUpAt) throw error;
          await sleep(RETRY_PAUSE_MS);
        }
      }
    };

    const rollback = (): Promise<unknown> => attempt({ sql: 'ROLLBACK' });
    const commit = async (): Promise<void> => {
      try {
        await attempt({ sql: 'COMMIT' });
      } catch (error) {
        await rollback().catch(() => {});
        throw error;
      }
    };

    // The adapter calls nothing else, except to migrate, which Rookery does itself.
    return {
      execute: attemptUntilUnlocked,
      async transaction() {
        await attemptUntilUnlocked({ sql: 'BEGIN IMMEDIATE' });
        // No retries inside: a new connection would be outside the transaction.
        return { execute: attempt, commit, rollback };
      },
      close: () => connection.close(),
    } as unknown as SqliteClient;
  }
}
