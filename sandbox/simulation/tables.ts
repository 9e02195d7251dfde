import type { Database } from '../../src/db/database.js';
import { Prisma } from '../../src/db/generated/sqlite/client.js';

/** Each table's rows as text, so that two moments can be compared. */
export type Tables = ReadonlyMap<string, string>;

/** Nothing that a member has: the bot's pulse, and the library, which is loaded at its first use. */
const NOT_STATE = ['Heartbeat', 'Puzzle', 'PuzzleTag', 'PuzzleTheme'];

/** A table that is added later is read too. */
export async function readTables(db: Database): Promise<Tables> {
  const tables = new Map<string, string>();
  for (const name of Object.values(Prisma.ModelName).filter((one) => !NOT_STATE.includes(one))) {
    const rows = await db.$plain.select<object>(`SELECT * FROM "${name}"`);
    tables.set(
      name,
      rows
        .map((row) => Object.values(row).join('|'))
        .sort()
        .join('\n'),
    );
  }
  return tables;
}

export function changedTables(before: Tables, after: Tables): string[] {
  return [...after].flatMap(([name, rows]) => ((before.get(name) ?? '') === rows ? [] : name));
}
