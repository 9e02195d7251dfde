import { Prisma } from './generated/sqlite/client.js';

/** `(?, ?), (?, ?)` with its values, built flat: nested fragments would be copied at every level. */
export function valuesOf(rows: readonly (readonly unknown[])[]): Prisma.Sql {
  const strings = rows.flatMap((row, index) =>
    row.map((_, column) => (column > 0 ? ', ' : index > 0 ? '), (' : '(')),
  );
  return new Prisma.Sql([...strings, ')'], rows.flat());
}
