import { Prisma } from './generated/sqlite/client.js';

/** `(?, ?), (?, ?)` with its values, built flat: nested fragments would be copied at every level. */
export function valuesOf(rows: readonly (readonly unknown[])[]): Prisma.Sql {
  const strings = rows.flatMap((row, index) =>
    row.map((_, column) => (column > 0 ? ', ' : index > 0 ? '), (' : '(')),
  );
  return new Prisma.Sql([...strings, ')'], rows.flat());
}

/** As `valuesOf`, written into the SQL, for bulk: Prisma takes longer over a parameter than the database over a row. */
export function literalsOf(rows: readonly (readonly (string | number | boolean | null)[])[]): Prisma.Sql {
  const literal = (value: string | number | boolean | null): string =>
    typeof value === 'string' ? `'${value.replaceAll("'", "''")}'` : String(value);
  return Prisma.raw(rows.map((row) => `(${row.map(literal).join()})`).join());
}
