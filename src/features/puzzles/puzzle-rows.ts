// Writes that keep a puzzle's row and the index by which it is chosen in step.
// Plain SQL throughout: Prisma would spend longer on building these queries than the database on running them.

import type { Transaction } from '../../db/database.js';
import { Prisma } from '../../db/generated/sqlite/client.js';
import { literalsOf } from '../../db/sql-values.js';
import { ANY_THEME } from '../exercises/exercise.js';

/** The scope of the puzzles that every server has. */
export const EVERYONE = '';

export const BAND_WIDTH = 100;

/** What can change of a stored puzzle. */
export interface Traits {
  readonly rating: number;
  readonly deviation: number | null;
  readonly isCorrected: boolean;
  readonly themes: readonly string[];
}

export interface TraitsRow {
  readonly id: unknown;
  readonly rating: unknown;
  readonly deviation: unknown;
  readonly isCorrected: unknown;
  readonly themes: string;
}

interface Tagged extends Pick<Traits, 'rating' | 'themes'> {
  readonly id: number;
  readonly scope: string;
}

export const TRAITS = Prisma.raw('"id", "rating", "deviation", "isCorrected", "themes"');

export function traitsOf({ rating, deviation, isCorrected, themes }: TraitsRow): Traits {
  return {
    rating: Number(rating),
    deviation: deviation === null ? null : Number(deviation),
    isCorrected: Boolean(isCorrected),
    themes: themes.split(' ').filter(Boolean),
  };
}

/** Changes each puzzle from what it is under a lock, so that no other process's change is lost. */
export async function revise(
  tx: Transaction,
  changes: ReadonlyMap<number, (stored: Traits) => Traits>,
): Promise<void> {
  const rows = await tx.$queryRaw<(TraitsRow & { guildId: string | null })[]>`
    UPDATE "Puzzle" SET "rating" = "rating" WHERE "id" IN (${Prisma.join([...changes.keys()])})
    RETURNING ${TRAITS}, (SELECT "guildId" FROM "ClubPuzzle" WHERE "puzzleId" = "Puzzle"."id") AS "guildId"`;
  if (rows.length === 0) return;
  const before = rows.map((row) => ({
    ...traitsOf(row),
    id: Number(row.id),
    scope: row.guildId ?? EVERYONE,
  }));
  const after = before.map((one) => ({ ...one, ...changes.get(one.id)!(one) }));
  const values = after.map((one) => [
    one.id,
    one.rating,
    one.deviation,
    one.isCorrected || null,
    one.themes.join(' '),
  ]);
  await tx.$executeRaw`
    UPDATE "Puzzle" SET "rating" = column2, "deviation" = CAST(column3 AS DOUBLE PRECISION),
      "isCorrected" = CAST(column4 AS BOOLEAN), "themes" = column5
    FROM (VALUES ${literalsOf(values)}) AS revised WHERE "id" = column1`;
  // A list for each column of the key: with a list of whole keys, SQLite reads all the tags of each theme.
  const tags = tagsOf(before);
  const [scopes, themes, bands, ids] = [0, 1, 2, 3].map((column) =>
    literalsOf([[...new Set(tags.map((one) => one[column]!))]]),
  );
  await tx.$executeRaw`
    DELETE FROM "PuzzleTag" WHERE "scope" IN ${scopes} AND "theme" IN ${themes} AND "band" IN ${bands} AND "puzzleId" IN ${ids}`;
  await tag(tx, after);
}

/** Enters puzzles in the index by which they are chosen, and their themes in the list. */
export async function tag(tx: Transaction, puzzles: readonly Tagged[]): Promise<void> {
  await tx.$executeRaw`INSERT INTO "PuzzleTag" ("scope", "theme", "band", "puzzleId") VALUES ${literalsOf(tagsOf(puzzles))} ON CONFLICT DO NOTHING`;
  const names = [...new Set(puzzles.flatMap(({ themes }) => themes))].sort().map((theme) => [theme]);
  if (names.length > 0)
    await tx.$executeRaw`INSERT INTO "PuzzleTheme" ("name") VALUES ${literalsOf(names)} ON CONFLICT DO NOTHING`;
}

export function bandOf(rating: number): number {
  return Math.round(rating / BAND_WIDTH);
}

function tagsOf(puzzles: readonly Tagged[]): (string | number)[][] {
  return puzzles.flatMap(({ id, scope, themes, rating }) =>
    [ANY_THEME, ...themes].map((theme) => [scope, theme.toLowerCase(), bandOf(rating), id]),
  );
}
