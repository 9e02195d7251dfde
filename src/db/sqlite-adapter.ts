import { setTimeout as sleep } from 'node:timers/promises';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { codeOf } from '../support/user-error.js';

type Config = Parameters<PrismaLibSql['createClient']>[0];
export type SqliteClient = ReturnType<PrismaLibSql['createClient']>;
type Transaction = Awaited<ReturnType<SqliteClient['transaction']>>;
type Statement = Parameters<Transaction['execute']>[0];
type ResultSet = Awaited<ReturnType<Transaction['execute']>>;

// With secure_delete, what a member has had deleted does not linger in free pages.
const PRAGMAS = 'PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON';
// SQLite's own wait for a lock stops the event loop, so it is kept short and the waiting is done here.
const BLOCKING_WAIT_MS = 10;
const RETRY_PAUSE_MS = 15;

/** A plain libsql connection, for work that Prisma has no API for. */
export function connectSqlite(url: string, lockWaitMs = 30_000): SqliteClient {
  const config = { url, timeout: lockWaitMs };
  return new PrismaLibSql(config).createClient(config);
}

export function isSqliteBusy(error: unknown): boolean {
  return String(codeOf(error)).startsWith('SQLITE_BUSY');
}

/**
 * Mends two faults of the stock adapter. It opens a connection for each transaction and never closes it;
 * and after one SQLITE_BUSY it acknowledges writes that it never commits. This one keeps a single
 * connection, which the adapter's own mutex guards while a transaction is open.
 */
export class SqliteAdapter extends PrismaLibSql {
  constructor(
    url: string,
    private readonly lockWaitMs: number,
  ) {
    super({ url });
  }

  override createClient(config: Config): SqliteClient {
    const client = super.createClient({ ...config, timeout: BLOCKING_WAIT_MS });
    const run = client.execute.bind(client);
    let isPrepared = false;

    const attempt = async (statement: Statement): Promise<ResultSet> => {
      try {
        if (!isPrepared) await client.executeMultiple(PRAGMAS);
        isPrepared = true;
        return await run(statement);
      } catch (error) {
        // libsql leaves the refused statement running, and with it a transaction that never commits.
        if (isSqliteBusy(error)) {
          isPrepared = false;
          client.reconnect();
        }
        throw error;
      }
    };

    const attemptUntilUnlocked = async (statement: Statement): Promise<ResultSet> => {
      const giveUpAt = performance.now() + this.lockWaitMs;
      for (;;) {
        try {
          return await attempt(statement);
        } catch (error) {
          if (!isSqliteBusy(error) || performance.now() > giveUpAt) throw error;
          await sleep(RETRY_PAUSE_MS);
        }
      }
    };

    const rollback = (): Promise<unknown> => attempt('ROLLBACK');
    const commit = async (): Promise<void> => {
      try {
        await attempt('COMMIT');
      } catch (error) {
        await rollback().catch(() => {});
        throw error;
      }
    };

    client.execute = attemptUntilUnlocked;
    client.transaction = async () => {
      await attemptUntilUnlocked('BEGIN IMMEDIATE');
      // No retries inside: a new connection would be outside the transaction.
      return { execute: attempt, commit, rollback } as unknown as Transaction;
    };
    return client;
  }
}
