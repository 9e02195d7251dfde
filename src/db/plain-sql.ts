import type { Prisma } from './generated/sqlite/client.js';

export type SqlValue = string | number | bigint | boolean | null;

type RowOf<Table extends Prisma.ModelName> = Prisma.TypeMap['model'][Table]['payload']['scalars'];
type Widened<Value> = Value extends bigint ? bigint | number : Value;

/** Some columns of a table, with their values. */
export type Columns<Table extends Prisma.ModelName> = {
  readonly [Name in keyof RowOf<Table>]?: Widened<RowOf<Table>[Name]>;
};

export interface WriteOptions {
  /** False for a write that a power cut may undo. It need not wait for the disk, and still outlasts a crash. */
  readonly isDurable?: boolean;
}

/** Runs SQL that has a `?` for each argument. Rows hold the types that Prisma would give. */
export interface SqlRunner {
  query(sql: string, args: readonly SqlValue[]): Promise<unknown[]>;
  /** Returns how many rows it changed. */
  execute(sql: string, args: readonly SqlValue[], options: WriteOptions): Promise<number>;
}

/**
 * For the few queries, as of every move and every poll, where Prisma's client costs more than the database does.
 * It works outside transactions, and has no insert. Only our own names are ever spliced into its SQL.
 */
export class PlainSql {
  constructor(private readonly runner: SqlRunner) {}

  select<Row>(sql: `SELECT ${string}`, ...args: SqlValue[]): Promise<Row[]> {
    return this.runner.query(sql, args) as Promise<Row[]>;
  }

  /** As Prisma's `updateMany`, for a `where` of equal values. Returns how many rows there were. */
  update<Table extends Prisma.ModelName>(
    table: Table,
    { where, data }: { where: Columns<Table>; data: Columns<Table> },
    options: WriteOptions = {},
  ): Promise<number> {
    const args: SqlValue[] = [];
    const equals = ([column, value]: [string, SqlValue]): string => {
      args.push(value);
      return `"${column}" = ?`;
    };
    const changes = given(data).map(equals);
    const conditions = given(where).map((entry) =>
      entry[1] === null ? `"${entry[0]}" IS NULL` : equals(entry),
    );
    const sql = `UPDATE "${table}" SET ${changes.join(', ')} WHERE ${conditions.join(' AND ')}`;
    return this.runner.execute(sql, args, options);
  }
}

function given(columns: object): [string, SqlValue][] {
  return Object.entries(columns).filter(([, value]) => value !== undefined);
}
