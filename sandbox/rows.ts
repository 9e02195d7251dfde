import type { Database } from '../src/db/database.js';
import { Prisma } from '../src/db/generated/sqlite/client.js';

type Row = Record<string, unknown>;

/** Every row of every table, as plain JSON in a fixed order, so that a table added later is covered too. */
export async function everyRow(db: Database): Promise<Record<string, Row[]>> {
  const tables: Record<string, Row[]> = {};
  for (const model of Object.values(Prisma.ModelName)) {
    const table = db[(model.charAt(0).toLowerCase() + model.slice(1)) as Uncapitalize<typeof model>] as {
      findMany(): Promise<Row[]>;
    };
    const texts = (await table.findMany()).map((row) =>
      JSON.stringify(row, (_key, value: unknown) => (typeof value === 'bigint' ? Number(value) : value)),
    );
    tables[model] = texts.sort().map((text) => JSON.parse(text) as Row);
  }
  return tables;
}
