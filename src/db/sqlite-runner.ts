import type { ArgType, ColumnTypeEnum, SqlDriverAdapter, SqlQuery } from '@prisma/driver-adapter-utils';
import { GroupCommit } from './group-commit.js';
import type { SqlRunner, SqlValue } from './plain-sql.js';
import { UNSYNCED } from './sqlite-connection.js';

const BIGINT: typeof ColumnTypeEnum.Int64 = 1;
const BOOLEAN: typeof ColumnTypeEnum.Boolean = 5;
const AS_IT_IS: ArgType = { scalarType: 'unknown', arity: 'scalar' };

/** Goes round Prisma's client but through its adapter, whose mutex keeps a query out of another's transaction. */
export function sqliteRunner(adapter: SqlDriverAdapter): SqlRunner {
  const durable = new GroupCommit(adapter);
  return {
    async query(sql, args) {
      const { columnNames, columnTypes, rows } = await adapter.queryRaw(queryOf(sql, args));
      return rows.map((row) =>
        Object.fromEntries(columnNames.map((name, index) => [name, typed(row[index], columnTypes[index])])),
      );
    },
    execute: (sql, args, { isDurable = true }) =>
      isDurable ? durable.execute(queryOf(sql, args)) : adapter.executeRaw(queryOf(UNSYNCED + sql, args)),
  };
}

function queryOf(sql: string, args: readonly SqlValue[]): SqlQuery {
  return { sql, args: [...args], argTypes: args.map(() => AS_IT_IS) };
}

function typed(value: unknown, type: number | undefined): unknown {
  if (typeof value !== 'number') return value;
  if (type === BIGINT) return BigInt(value);
  return type === BOOLEAN ? value !== 0 : value;
}
