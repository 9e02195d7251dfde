import type { Database } from '../../src/db/database.js';
import { Prisma } from '../../src/db/generated/sqlite/client.js';
import { chunks } from '../../src/support/chunks.js';

/** Each table's rows as text, so that two moments can be compared. */
export type Tables = ReadonlyMap<string, string>;

/** Nothing that a member has: the bot's pulse, its turns at the sites, and the library, which is loaded at its first use. */
const NOT_STATE = ['Heartbeat', 'SiteTurn', 'Puzzle', 'PuzzleTag', 'PuzzleTheme', 'StarterPuzzles'];

/** A table that is added later is read too. */
const NAMES = Object.values(Prisma.ModelName).filter((one) => !NOT_STATE.includes(one));

function asText(name: Prisma.ModelName): string {
  const cells = Object.keys(Reflect.get(Prisma, `${name}ScalarFieldEnum`)).map(
    (column) => `COALESCE(CAST("${column}" AS TEXT), '')`,
  );
  const rows = `SELECT ${cells.join(` || '|' || `)} AS "cells" FROM "${name}" ORDER BY 1`;
  return `(SELECT COALESCE(STRING_AGG("cells", ';'), '') FROM (${rows}) AS "sorted") AS "${name}"`;
}

/** They are read after every poll, so each query joins the text of several tables, and is short enough to stay prepared. */
const QUERIES = chunks(NAMES, 6).map((names) => `SELECT ${names.map(asText).join(', ')}` as const);

export async function readTables(db: Database): Promise<Tables> {
  const rows = await Promise.all(QUERIES.map((query) => db.$plain.select<Record<string, string>>(query)));
  return new Map(rows.flat().flatMap((row) => Object.entries(row)));
}

export function changedTables(before: Tables, after: Tables): string[] {
  return [...after].flatMap(([name, rows]) => ((before.get(name) ?? '') === rows ? [] : name));
}
