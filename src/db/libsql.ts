import { createRequire } from 'node:module';

export type SqliteValue = string | number | bigint | Uint8Array | null;

export interface LibsqlStatement {
  /** Makes rows arrays. It throws for a statement that has no columns. */
  raw(): void;
  columns(): { name: string; type: string | null }[];
  all(args: readonly SqliteValue[]): unknown[][];
  run(args: readonly SqliteValue[]): { changes: number };
}

export interface Libsql {
  prepare(sql: string): LibsqlStatement;
  exec(sql: string): void;
  close(): void;
}

/**
 * The driver under Prisma's adapter, found as the adapter finds it. It must be that very copy: two SQLites in one
 * process would drop each other's locks on the file.
 */
export function openLibsql(path: string, lockWaitMs: number): Libsql {
  const adapter = createRequire(import.meta.url).resolve('@prisma/adapter-libsql');
  const client = createRequire(adapter).resolve('@libsql/client');
  const Driver = createRequire(client)('libsql') as new (path: string, options: object) => Libsql;
  return new Driver(path, { timeout: lockWaitMs });
}
