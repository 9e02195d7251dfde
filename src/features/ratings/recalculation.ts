import type { Database, Transaction } from '../../db/database.js';
import { Prisma, type RatingEntry } from '../../db/generated/sqlite/client.js';
import { dueIds } from '../../db/shards.js';
import { valuesOf } from '../../db/sql-values.js';
import { backgroundStep } from '../../support/background-step.js';
import { type Now, SECOND } from '../../support/time.js';
import type { Debt } from '../../work/runner.js';
import { lockRatings } from './ledger.js';
import { RATING_KIND, type RatingKind } from './rating-kind.js';
import { type Figures, Standings } from './standings.js';

const ENTRIES_A_STEP = 400;
const RATINGS_A_STEP = 40;

const FIGURES = [
  'counts',
  'before',
  'after',
  'deviation',
  'opponentRating',
  'opponentDeviation',
] as const satisfies (keyof Figures)[];

/** One pass over a server's rated games, in the order in which they were rated: all kinds, as one starts from another. */
class Pass {
  private readonly standings = new Standings();
  /** The present ratings that have still to be written. */
  private readonly unwritten = new Map<string, { userId: string; kind: RatingKind }>();
  private lastEntryId = 0;

  constructor(
    private readonly guildId: string,
    readonly version: number,
  ) {}

  /** Returns whether the pass is complete. A game that ends meanwhile is simply met at the end. */
  async step(tx: Transaction): Promise<boolean> {
    const entries = await tx.ratingEntry.findMany({
      where: { guildId: this.guildId, id: { gt: this.lastEntryId } },
      orderBy: { id: 'asc' },
      take: ENTRIES_A_STEP,
    });
    // A full batch may end between the two sides of a game.
    const whole =
      entries.length < ENTRIES_A_STEP
        ? entries
        : entries.filter(({ gameId }) => gameId !== entries.at(-1)?.gameId);
    await this.rewriteEntries(tx, whole);
    if (entries.length === ENTRIES_A_STEP) return false;
    await this.writeRatings(tx);
    return this.unwritten.size === 0;
  }

  private async rewriteEntries(tx: Transaction, entries: readonly RatingEntry[]): Promise<void> {
    const sidesByGame = new Map<number, RatingEntry[]>();
    for (const entry of entries) {
      sidesByGame.set(entry.gameId, [...(sidesByGame.get(entry.gameId) ?? []), entry]);
      const { userId, kind } = entry;
      this.unwritten.set(`${userId} ${kind}`, { userId, kind: RATING_KIND.parse(kind) });
      this.lastEntryId = entry.id;
    }
    const changed = [...sidesByGame.values()].flatMap((sides) =>
      this.standings
        .play(RATING_KIND.parse(sides[0]?.kind), sides, Number(sides[0]?.playedAt))
        .flatMap((figures, index) => {
          const entry = sides[index]!;
          return FIGURES.every((name) => figures[name] === entry[name])
            ? []
            : [[entry.id, ...FIGURES.map((name) => Number(figures[name]))]];
        }),
    );
    if (changed.length === 0) return;
    const assignments = FIGURES.map(
      (name, index) =>
        `"${name}" = (CAST(column${index + 2} AS DOUBLE PRECISION)${name === 'counts' ? ' = 1' : ''})`,
    );
    await tx.$executeRaw`
      UPDATE "RatingEntry" SET ${Prisma.raw(assignments.join(', '))}
      FROM (VALUES ${valuesOf(changed)}) AS changed WHERE "id" = CAST(column1 AS INTEGER)`;
  }

  private async writeRatings(tx: Transaction): Promise<void> {
    for (const [key, { userId, kind }] of [...this.unwritten].slice(0, RATINGS_A_STEP)) {
      const where = { guildId: this.guildId, userId, kind };
      const data = this.standings.byUser(kind).get(userId);
      await (data ? tx.rating.updateMany({ where, data }) : tx.rating.deleteMany({ where }));
      this.unwritten.delete(key);
    }
  }
}

/**
 * Works a server's ratings out again after a result has changed, since any later rating may rest on it. Each step
 * is one short transaction. After a restart the games are read again, and only what is still wrong is written.
 */
export class Recalculator {
  private readonly passes = new Map<string, Pass>();

  constructor(
    private readonly db: Database,
    private readonly now: Now,
  ) {}

  readonly debt: Debt<string> = {
    name: 'recalculation of ratings',
    due: (shards, except) =>
      dueIds(this.db, { table: 'Recalculation', id: 'guildId', column: 'dueAt', except }, this.now(), shards),
    pay: async (guildId, stopping) => {
      const step = (): Promise<void> =>
        this.db.$transaction((tx) => this.step(tx, guildId), { maxWait: 10 * SECOND, timeout: 30 * SECOND });
      // Background steps take turns, so servers do.
      do await backgroundStep(step);
      while (this.passes.has(guildId) && !stopping.aborted);
    },
    // The pass has got ahead of what is stored.
    failed: (guildId) => void this.passes.delete(guildId),
  };

  private async step(tx: Transaction, guildId: string): Promise<void> {
    await lockRatings(tx, guildId);
    const owed = await tx.recalculation.findUnique({ where: { guildId } });
    if (!owed) return void this.passes.delete(guildId);
    const known = this.passes.get(guildId);
    const pass = known?.version === owed.version ? known : new Pass(guildId, owed.version);
    this.passes.set(guildId, pass);
    if (!(await pass.step(tx))) return;
    await tx.recalculation.deleteMany({ where: { guildId } });
    this.passes.delete(guildId);
  }
}
