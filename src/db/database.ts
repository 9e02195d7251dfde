import { codeOf, messageOf, UserError } from '../support/user-error.js';
import type { Prisma } from './generated/sqlite/client.js';
import { type Location, locate, nameOf } from './location.js';
import { type HistoryRow, migrationsFor } from './migrations.js';
import type { PlainSql } from './plain-sql.js';

/** A table with a column of one of these names holds data about members. */
type PersonalColumn = 'userId' | 'ownerId' | 'challengerId' | 'whiteId';

type WithoutPersonalInserts<Client> = {
  [Name in keyof Client]: Client[Name] extends { fields: infer Fields }
    ? [keyof Fields & PersonalColumn] extends [never]
      ? Client[Name]
      : Omit<Client[Name], 'create' | 'createMany' | 'createManyAndReturn' | 'upsert'>
    : Client[Name];
};

/** Can add rows about members. Only `MemberData` hands one out, so that no write gets round a deletion. */
export type PersonalTransaction = Prisma.TransactionClient;

/** Inside a transaction, use only this: a query on the `Database` would wait for the transaction to end. */
export type Transaction = WithoutPersonalInserts<Omit<PersonalTransaction, '$transaction'>>;

export type Database = Transaction & {
  readonly $plain: PlainSql;
  $transaction<T>(
    work: (tx: Transaction) => Promise<T>,
    limits?: { maxWait?: number; timeout?: number },
  ): Promise<T>;
};

/** What has to be said differently to each kind of database. */
export interface Dialect {
  /** Makes other transactions that name one of these keys wait for this one to end. */
  lock(tx: Transaction, keys: readonly string[]): Promise<void>;
  /** The highest number that a game has ever had. */
  lastGameId(tx: Transaction): Promise<number>;
  setLastGameId(tx: Transaction, id: number): Promise<void>;
  /** Empties the write-ahead log, which holds earlier states of rows, where a client can. Not in a transaction. */
  emptyLog(db: Transaction): Promise<void>;
}

/** Only one `bot` may have a SQLite file open. A `tool` works beside it. */
export type Role = 'bot' | 'tool';

export interface OpenDatabase {
  readonly db: Database;
  readonly dialect: Dialect;
  /** Opening it made its tables. */
  readonly isNew: boolean;
  /** The migrations that opening it ran. */
  readonly migrated: readonly string[];
  /** The copy that was made before them. */
  readonly copy?: string | undefined;
  close(): Promise<void>;
}

/** Migrates the database and connects. A missing SQLite file is made. Only the driver in use is loaded. */
export function openDatabase(databaseUrl: string, role: Role): Promise<OpenDatabase> {
  const location = locate(databaseUrl);
  const migrations = migrationsFor(location.provider);
  return explainingFailure(location, async () =>
    location.provider === 'sqlite'
      ? (await import('./open-sqlite.js')).openSqlite(location, role, migrations)
      : (await import('./postgres.js')).openPostgres(location, migrations),
  );
}

/** For a command that means nothing on an empty database, which would only show that it was run in the wrong folder. */
export async function openExistingDatabase(databaseUrl: string): Promise<OpenDatabase> {
  const location = locate(databaseUrl);
  if ((await explainingFailure(location, () => historyOf(location))).length === 0)
    throw new UserError(
      `There is no Rookery database at ${nameOf(location)}. Run this in the bot's folder, or set DATABASE_URL.`,
    );
  return openDatabase(databaseUrl, 'tool');
}

/** The migrations that a database has had. It makes and changes nothing. */
export async function historyOf(location: Location): Promise<HistoryRow[]> {
  if (location.provider === 'sqlite') return (await import('./sqlite-files.js')).sqliteHistory(location.path);
  const { withPostgres, postgresHistory } = await import('./postgres.js');
  return withPostgres(location, postgresHistory);
}

/** Turns a driver's error into one that names the database and what to check. */
export async function explainingFailure<T>(location: Location, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof UserError) throw error;
    const advice =
      location.provider === 'sqlite'
        ? 'Check that it is a Rookery database, and that its folder is writable and has free space.'
        : /\b(SSL|TLS|certificate|encryption)\b/i.test(messageOf(error))
          ? 'Set sslmode in the URL to suit the server: disable, require, or verify-full with sslrootcert=FILE for its own authority.'
          : 'Check that the server is running, and the user, password and database in the URL.';
    throw new UserError(
      `Cannot use the database ${nameOf(location)}: ${messageOf(error) || String(codeOf(error))}. ${advice}`,
    );
  }
}

export function isUniqueViolation(error: unknown): boolean {
  return codeOf(error) === 'P2002';
}

/** Whether the database, and not a bug, is the cause. Prisma stamps its version on a driver's own errors. */
export function isDatabaseError(error: unknown): boolean {
  if (!(error instanceof Error) || error.name === 'PrismaClientValidationError') return false;
  return 'clientVersion' in error || /^(DriverAdapter|Libsql|Sqlite)/.test(error.name);
}
