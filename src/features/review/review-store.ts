import { z } from 'zod';
import type { Database } from '../../db/database.js';
import { OwnGames } from '../../service/own-games.js';
import type { PersonalData } from '../../service/personal-data.js';
import { COLOR } from '../../service/stored-values.js';
import { backgroundStep } from '../../support/background-step.js';
import { inBatches } from '../../support/chunks.js';
import type { Analysis } from './analysis.js';

const SCORE = z.union([z.object({ cp: z.number() }), z.object({ mate: z.number(), winner: COLOR })]);

const ANALYSIS = z.object({
  engine: z.string(),
  evaluations: z.array(z.object({ score: SCORE, line: z.string(), firstScore: SCORE.optional() })),
});

const REVIEWS_A_STEP = 20;

export class ReviewStore {
  constructor(
    private readonly db: Database,
    private readonly ownGames: OwnGames,
  ) {}

  async find(gameId: number): Promise<Analysis | undefined> {
    const row = await this.db.review.findUnique({ where: { gameId } });
    return row ? ANALYSIS.parse(JSON.parse(row.analysis)) : undefined;
  }

  async save(gameId: number, analysis: Analysis): Promise<void> {
    const data = { analysis: JSON.stringify(analysis) };
    await this.db.review.upsert({ where: { gameId }, create: { gameId, ...data }, update: data });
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
