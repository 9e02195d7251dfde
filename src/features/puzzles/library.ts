import { createHash, randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Color } from '../../chess/color.js';
import { restoreHistory, type StoredHistory } from '../../chess/notation/stored-history.js';
import type { Database, Transaction } from '../../db/database.js';
import { Prisma } from '../../db/generated/sqlite/client.js';
import { sqlInteger } from '../../db/shards.js';
import { literalsOf } from '../../db/sql-values.js';
import { placeIdOf } from '../../service/audience.js';
import type { Venue } from '../../service/outlets.js';
import { MINUTE } from '../../support/time.js';
import { type Puzzle, type PuzzleData, type StoredPuzzle, storePuzzle } from './puzzle.js';
import { DEVIATIONS } from './puzzle-rating.js';
import {
  BAND_WIDTH,
  bandOf,
  EVERYONE,
  revise,
  TRAITS,
  type Traits,
  type TraitsRow,
  tag,
  traitsOf,
} from './puzzle-rows.js';

const PATIENCE = { timeout: MINUTE, maxWait: MINUTE };

/** Where a batch's ratings come from. */
type RatingKind = keyof typeof DEVIATIONS;

interface KnownRow extends TraitsRow {
  readonly fingerprint: string;
}

export interface PuzzleRequest {
  /** For a server's own puzzles: the server, and the places whose games they may come from. */
  readonly club?: { readonly guildId: string; readonly placeIds: readonly string[] };
  /** In lower case. */
  readonly theme: string;
  readonly rating: number;
  /** Leave out what this member, or this server's daily puzzle, has seen. */
  readonly unseenBy: string;
  readonly except?: readonly number[];
}

/** The stored puzzles. */
export class Library {
  constructor(private readonly db: Database) {}

  async byId(id: number): Promise<Puzzle | undefined> {
    const row = await this.db.puzzle.findUnique({ where: { id } });
    return row
      ? {
          id,
          line: restoreHistory(row),
          rating: row.rating,
          themes: row.themes.split(' ').filter(Boolean),
          source: row.source,
        }
      : undefined;
  }

  /** Of the puzzles that every server has, those with these lines. */
  async idsOf(lines: readonly StoredHistory[]): Promise<number[]> {
    const where = { fingerprint: { in: lines.map((line) => fingerprintOf(EVERYONE, line)) } };
    return (await this.db.puzzle.findMany({ where, select: { id: true } })).map(({ id }) => id);
  }

  async themes(): Promise<string[]> {
    return (await this.db.puzzleTheme.findMany({ orderBy: { name: 'asc' }, take: 1000 })).map(
      ({ name }) => name,
    );
  }

  /** The places from whose games a server has puzzles. */
  async clubPlaces(guildId: string): Promise<string[]> {
    return (await this.db.clubPuzzle.groupBy({ by: ['placeId'], where: { guildId } })).map(
      ({ placeId }) => placeId,
    );
  }

  /** Puzzles that Rookery has found and rated itself. With `from`, they are its server's own. */
  add(puzzles: readonly PuzzleData[], from?: Venue): Promise<number> {
    return this.store(puzzles.map(storePuzzle), 'estimated', from);
  }

  /** Stores up to some hundreds in one short transaction, and returns how many were new. */
  async store(puzzles: readonly StoredPuzzle[], kind: RatingKind, from?: Venue): Promise<number> {
    const scope = from?.guildId ?? EVERYONE;
    const fresh = new Map(puzzles.map((puzzle) => [fingerprintOf(scope, puzzle), puzzle]));
    if (fresh.size === 0) return 0;
    // Plain SQL throughout: Prisma would spend longer on building these queries than the database on running them.
    const known = await this.db.$queryRaw<
      KnownRow[]
    >`SELECT "fingerprint", ${TRAITS} FROM "Puzzle" WHERE "fingerprint" IN ${literalsOf([[...fresh.keys()]])}`;
    const changes = new Map<number, (stored: Traits) => Traits>();
    for (const row of known) {
      const given = fresh.get(row.fingerprint)!;
      const change = (stored: Traits): Traits => merged(stored, given, kind);
      if (!isDeepStrictEqual(change(traitsOf(row)), traitsOf(row))) changes.set(Number(row.id), change);
    }
    if (changes.size > 0) await this.db.$transaction((tx) => revise(tx, changes), PATIENCE);
    for (const { fingerprint } of known) fresh.delete(fingerprint);
    if (fresh.size === 0) return 0;

    const rows = [...fresh].map(([fingerprint, one]) => [
      fingerprint,
      one.startFen,
      one.moves,
      one.rating,
      one.themes.join(' '),
      one.source,
      DEVIATIONS[kind],
    ]);
    const write = async (tx: Transaction): Promise<number> => {
      const added = await tx.$queryRaw<{ id: unknown; fingerprint: string }[]>`
        INSERT INTO "Puzzle" ("fingerprint", "startFen", "moves", "rating", "themes", "source", "deviation") VALUES ${literalsOf(rows)}
        ON CONFLICT DO NOTHING RETURNING "id", "fingerprint"`;
      if (added.length === 0) return 0;
      if (from)
        await tx.clubPuzzle.createMany({
          data: added.map(({ id }) => ({ puzzleId: Number(id), guildId: scope, placeId: placeIdOf(from) })),
        });
      await tag(
        tx,
        added.map(({ id, fingerprint }) => ({ ...fresh.get(fingerprint)!, id: Number(id), scope })),
      );
      return added.length;
    };
    return this.db.$transaction(write, PATIENCE);
  }

  /** Up to `count` of everyone's puzzles in one band, from a random place in it, that this side has to solve. */
  async sample(band: number, solver: Color, count: number): Promise<{ id: number; rating: number }[]> {
    const highest = (await this.db.puzzle.aggregate({ _max: { id: true } }))._max.id ?? 0;
    // A puzzle's line begins with the opponent's move.
    const turn = solver === 'white' ? '% b %' : '% w %';
    const from = (least: number): Promise<{ id: unknown; rating: unknown }[]> =>
      this.db.$plain.select(
        `SELECT "id", "rating" FROM "PuzzleTag" JOIN "Puzzle" ON "id" = "puzzleId" WHERE "scope" = ? AND "theme" = 'any'
        AND "band" = ? AND "puzzleId" >= ? AND "startFen" LIKE ? ORDER BY "puzzleId" LIMIT ${sqlInteger(count)}`,
        EVERYONE,
        band,
        least,
        turn,
      );
    const rows = await from(randomInt(highest + 1));
    if (rows.length < count) rows.push(...(await from(0)));
    const ratings = new Map(rows.map(({ id, rating }) => [Number(id), Number(rating)]));
    return [...ratings].slice(0, count).map(([id, rating]) => ({ id, rating }));
  }

  /** An unseen puzzle from the band nearest the rating, within `reach` points of it. Each try is one seek in an index. */
  async choose(
    { club, theme, rating, unseenBy, except = [] }: PuzzleRequest,
    reach = Number.POSITIVE_INFINITY,
  ): Promise<Puzzle | undefined> {
    if (club?.placeIds.length === 0) return undefined;
    const scope = club?.guildId ?? EVERYONE;
    const isAllowed = club
      ? Prisma.sql`AND EXISTS (SELECT 1 FROM "ClubPuzzle" own WHERE own."puzzleId" = tag."puzzleId" AND "placeId" IN (${Prisma.join(club.placeIds)}))`
      : Prisma.empty;
    const highest = (await this.db.puzzle.aggregate({ _max: { id: true } }))._max.id ?? 0;
    const [band, pivot] = [bandOf(rating), randomInt(highest + 1)];
    const seek = async (
      where: Prisma.Sql,
      order: Prisma.Sql,
    ): Promise<{ id: number; band: number } | undefined> => {
      const [row] = await this.db.$queryRaw<{ id: unknown; band: unknown }[]>`
        SELECT "puzzleId" AS id, "band" FROM "PuzzleTag" tag WHERE "scope" = ${scope} AND "theme" = ${theme} AND ${where} ${isAllowed}
        AND "puzzleId" NOT IN (${Prisma.join([0, ...except])})
        AND NOT EXISTS (SELECT 1 FROM "PuzzleAttempt" seen WHERE seen."userId" = ${unseenBy} AND seen."puzzleId" = tag."puzzleId")
        ORDER BY ${order} LIMIT 1`;
      return row && { id: Number(row.id), band: Number(row.band) };
    };

    const above = await seek(Prisma.sql`"band" >= ${band}`, Prisma.sql`"band", "puzzleId"`);
    const below =
      above?.band === band
        ? undefined
        : await seek(Prisma.sql`"band" < ${band}`, Prisma.sql`"band" DESC, "puzzleId" DESC`);
    const [nearest] = [above, below]
      .flatMap((found) => found ?? [])
      .sort((a, b) => Math.abs(a.band - band) - Math.abs(b.band - band));
    if (!nearest || Math.abs(nearest.band - band) * BAND_WIDTH > reach) return undefined;
    const anywhere = await seek(
      Prisma.sql`"band" = ${nearest.band} AND "puzzleId" >= ${pivot}`,
      Prisma.sql`"puzzleId"`,
    );
    return this.byId((anywhere ?? nearest).id);
  }
}

/** A known puzzle gains the themes that it lacks, and an estimate replaces one that nothing has borne out. */
function merged(stored: Traits, given: StoredPuzzle, kind: RatingKind): Traits {
  const isReplaced = kind === 'estimated' && !stored.isCorrected && stored.deviation !== DEVIATIONS.imported;
  return {
    ...stored,
    ...(isReplaced && { rating: given.rating, deviation: DEVIATIONS.estimated }),
    themes: [...new Set([...stored.themes, ...given.themes])],
  };
}

function fingerprintOf(scope: string, { startFen, moves }: StoredHistory): string {
  return createHash('sha256').update([scope, startFen, moves].join()).digest('base64url').slice(0, 14);
}
