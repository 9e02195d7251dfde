import { createHash } from 'node:crypto';
import { z } from 'zod';
import { type StoredHistory, storeHistory } from '../../chess/notation/stored-history.js';
import type { Database } from '../../db/database.js';
import { dueIds } from '../../db/shards.js';
import { OwnGames } from '../../service/own-games.js';
import type { PersonalData } from '../../service/personal-data.js';
import { COLOR } from '../../service/stored-values.js';
import { backgroundStep } from '../../support/background-step.js';
import { inBatches } from '../../support/chunks.js';
import { type Shards, shardKeyOf } from '../../support/shards.js';
import { DAY, type Now } from '../../support/time.js';
import type { Analysis } from './analysis.js';
import type { Reviewed } from './reviewed.js';

export const SCORE = z.union([z.object({ cp: z.number() }), z.object({ mate: z.number(), winner: COLOR })]);

const ANALYSIS = z.object({
  engine: z.string(),
  evaluations: z.array(
    z.object({
      score: SCORE,
      line: z.string(),
      firstScore: SCORE.optional(),
      others: z.record(z.string(), SCORE).optional(),
    }),
  ),
});

const REVIEWS_A_STEP = 20;
/** As long as the file that it comes from. */
const OUTSIDE_KEPT_FOR = 30 * DAY;

/** Two uploads of one game share a review. */
export function storedAs({ record, history }: Reviewed): number | string {
  return record?.id ?? fingerprintOf(storeHistory(history));
}

export function fingerprintOf({ startFen, moves }: StoredHistory): string {
  return createHash('sha256').update(JSON.stringify({ startFen, moves })).digest('base64url');
}

export class ReviewStore {
  constructor(
    private readonly db: Database,
    private readonly ownGames: OwnGames,
    private readonly now: Now,
  ) {}

  find(reviewed: Reviewed): Promise<Analysis | undefined> {
    return this.byKey(storedAs(reviewed));
  }

  async byKey(key: number | string): Promise<Analysis | undefined> {
    const row = await (typeof key === 'number'
      ? this.db.review.findUnique({ where: { gameId: key } })
      : this.db.outsideReview.findUnique({ where: { fingerprint: key } }));
    return row ? ANALYSIS.parse(JSON.parse(row.analysis)) : undefined;
  }

  async save(guildId: string, reviewed: Reviewed, analysis: Analysis): Promise<void> {
    const key = storedAs(reviewed);
    const update = { analysis: JSON.stringify(analysis) };
    const expiry = { shardKey: shardKeyOf(guildId), expiresAt: this.now() + OUTSIDE_KEPT_FOR };
    await (typeof key === 'number'
      ? this.db.review.upsert({ where: { gameId: key }, create: { gameId: key, ...update }, update })
      : this.db.outsideReview.upsert({
          where: { fingerprint: key },
          create: { fingerprint: key, ...update, ...expiry },
          update,
        }));
  }

  /** The newest of these games that have a review. */
  async latestAmong(gameIds: readonly number[], take: number): Promise<number[]> {
    const rows = await this.db.review.findMany({
      where: { gameId: { in: [...gameIds] } },
      select: { gameId: true },
      orderBy: { gameId: 'desc' },
      take,
    });
    return rows.map(({ gameId }) => gameId);
  }

  /** Those of these keys that have a review. */
  async keptAmong(keys: readonly (number | string)[]): Promise<Set<number | string>> {
    const ids = keys.filter((key) => typeof key === 'number');
    const outside = await this.db.outsideReview.findMany({
      where: { fingerprint: { in: keys.filter((key) => typeof key === 'string') } },
      select: { fingerprint: true },
    });
    return new Set([
      ...(await this.latestAmong(ids, ids.length)),
      ...outside.map(({ fingerprint }) => fingerprint),
    ]);
  }

  async clearExpired(shards: Shards): Promise<boolean> {
    const due = { table: 'OutsideReview', id: 'fingerprint', column: 'expiresAt' };
    const expired = await dueIds(this.db, due, this.now(), shards);
    if (expired.length > 0)
      await this.db.outsideReview.deleteMany({ where: { fingerprint: { in: expired } } });
    return expired.length > 0;
  }

  async remove(gameId: number): Promise<void> {
    await this.db.review.deleteMany({ where: { gameId } });
  }

  /** A review names nobody, so it goes only with its game. */
  personalData(): PersonalData {
    return {
      export: async (userId) => ({ reviews: this.reviewsOf(userId) }),
      eraseSome: async () => 0,
      async eraseGames(tx, gameIds) {
        await tx.review.deleteMany({ where: { gameId: { in: [...gameIds] } } });
      },
    };
  }

  private async *reviewsOf(userId: string): AsyncGenerator<object> {
    for await (const ids of inBatches(this.ownGames.ids(userId), REVIEWS_A_STEP)) {
      yield* await backgroundStep(async () => {
        const rows = await this.db.review.findMany({ where: { gameId: { in: ids } } });
        return rows.map(({ gameId, analysis }) => ({
          game: gameId,
          ...ANALYSIS.parse(JSON.parse(analysis)),
        }));
      });
    }
  }
}
