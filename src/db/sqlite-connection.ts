import { LRUCache } from 'lru-cache';
import { codeOf } from '../support/user-error.js';
import { type Libsql, type LibsqlStatement, openLibsql, type SqliteValue } from './libsql.js';

/** As much of a libsql result as Prisma's adapter reads. */
export interface SqliteResult {
  readonly columns: readonly string[];
  readonly columnTypes: readonly string[];
  readonly rows: readonly unknown[][];
  readonly rowsAffected: number;
}

interface Prepared extends Pick<SqliteResult, 'columns' | 'columnTypes'> {
  readonly statement: LibsqlStatement;
}

/** Begins a write that need not wait for the disk. It is in the SQL, since Prisma's adapter passes on nothing else. */
export const UNSYNCED = '/* unsynced */ ';

// With secure_delete, what a member has had deleted does not linger in free pages.
const PRAGMAS = 'PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON';
// SQLite's own wait for a lock stops the event loop, so it is kept short and the adapter does the waiting.
const BLOCKING_WAIT_MS = 10;
const MOST_KEPT = 100;
/** A kept statement holds on to its last arguments, so a bulk insert or a file is not kept. */
const LARGEST_KEPT = 8192;

export function isSqliteBusy(error: unknown): boolean {
  return String(codeOf(error)).startsWith('SQLITE_BUSY');
}

/** One connection, opened when it is needed, that prepares each statement once. */
export class SqliteConnection {
  private libsql: Libsql | undefined;
  /** Undefined until it has been set on this connection. */
  private synchronous: 'FULL' | 'NORMAL' | undefined;
  private readonly kept = new LRUCache<string, Prepared>({ max: MOST_KEPT });

  constructor(private readonly path: string) {}

  execute(sql: string, args: readonly unknown[] = []): SqliteResult {
    const values = args.map(sqliteValue);
    try {
      const libsql = this.open();
      this.setSynchronous(libsql, sql.startsWith(UNSYNCED) ? 'NORMAL' : 'FULL');
      const prepared = this.kept.get(sql) ?? prepare(libsql, sql);
      if (sizeOf(sql, values) <= LARGEST_KEPT) this.kept.set(sql, prepared);
      else this.kept.delete(sql);
      const { statement, columns, columnTypes } = prepared;
      return columns.length > 0
        ? { columns, columnTypes, rows: statement.all(values), rowsAffected: 0 }
        : { columns, columnTypes, rows: [], rowsAffected: statement.run(values).changes };
    } catch (error) {
      this.kept.delete(sql);
      // libsql leaves the refused statement running, and with it a transaction that never commits.
      if (isSqliteBusy(error)) this.close();
      throw error;
    }
  }

  close(): void {
    const { libsql } = this;
    this.libsql = undefined;
    this.synchronous = undefined;
    this.kept.clear();
    libsql?.close();
  }

  /**
   * Each statement sets the level that it needs, so no failure can leave a later one unsynced. With a write-ahead
   * log, NORMAL risks only the commits since the last sync, and never the file.
   */
  private setSynchronous(libsql: Libsql, level: 'FULL' | 'NORMAL'): void {
    if (this.synchronous === level) return;
    libsql.exec(`PRAGMA synchronous=${level}`);
    this.synchronous = level;
  }

  private open(): Libsql {
    if (this.libsql) return this.libsql;
    const libsql = openLibsql(this.path, BLOCKING_WAIT_MS);
    try {
      libsql.exec(PRAGMAS);
    } catch (error) {
      libsql.close();
      throw error;
    }
    this.libsql = libsql;
    return libsql;
  }
}

function prepare(libsql: Libsql, sql: string): Prepared {
  const statement = libsql.prepare(sql);
  const described = statement.columns();
  if (described.length > 0) statement.raw();
  return {
    statement,
    columns: described.map(({ name }) => name),
    columnTypes: described.map(({ type }) => type ?? ''),
  };
}

/** libsql aborts the process on a kind of value that it does not know. */
function sqliteValue(value: unknown): SqliteValue {
  if (typeof value === 'string' || value === null || value instanceof Uint8Array) return value;
  if (typeof value === 'boolean') return Number(value);
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  if (typeof value === 'bigint' && BigInt.asIntN(64, value) === value) return value;
  throw new RangeError(`SQLite cannot store this ${typeof value}`);
}

function sizeOf(sql: string, values: readonly SqliteValue[]): number {
  let size = sql.length;
  for (const value of values)
    if (typeof value === 'string' || value instanceof Uint8Array) size += value.length;
  return size;
}
