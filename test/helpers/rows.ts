import type { Database } from '../../src/db/database.js';
import { Prisma } from '../../src/db/generated/sqlite/client.js';

/** Every row of every table, as sorted JSON, so that a table added later is covered too. */
export async function everyRow(db: Database) {
  const tables: Record<string, string[]> = {};
  for (const model of Object.values(Prisma.ModelName)) {
    const rows: object[] = await db[model.charAt(0).toLowerCase() + model.slice(1)].findMany();
    tables[model] = rows
      .map((row) => JSON.stringify(row, (_key, value) => (typeof value === 'bigint' ? String(value) : value)))
      .sort();
  }
  return tables;
}
