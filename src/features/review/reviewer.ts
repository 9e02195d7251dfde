import type { Database } from '../../db/database.js';
import type { Engine } from '../../engine/engine.js';
import type { GameRecord } from '../../service/game-record.js';
import { type Analysis, analyse } from './analysis.js';

/** The last in line must still be done within the 15 minutes that its reply can be edited. */
const QUEUE_LIMIT = 10;

export interface ReviewJob {
  readonly done: Promise<Analysis>;
  /** Undefined while it waits its turn. */
  share: number | undefined;
}

/** Makes reviews one at a time, and keeps them. */
export class Reviewer {
  private readonly jobs = new Map<number, ReviewJob>();
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly db: Database,
    private readonly engine: Engine,
    /** Called once for each new review. */
    private readonly onReviewed: (record: GameRecord, analysis: Analysis) => void,
  ) {}

  async stored(gameId: number): Promise<Analysis | undefined> {
    const row = await this.db.review.findUnique({ where: { gameId } });
    return row ? (JSON.parse(row.analysis) as Analysis) : undefined;
  }

  /** Joins the game's review if it is under way already. Undefined if the queue is full. */
  start(record: GameRecord): ReviewJob | undefined {
    const running = this.jobs.get(record.id);
    if (running || this.jobs.size >= QUEUE_LIMIT) return running;
    const job: ReviewJob = {
      share: this.jobs.size === 0 ? 0 : undefined,
      done: this.last.then(() => this.review(record, job)).finally(() => this.jobs.delete(record.id)),
    };
    this.jobs.set(record.id, job);
    this.last = job.done.catch(() => {});
    return job;
  }

  private async review(record: GameRecord, job: ReviewJob): Promise<Analysis> {
    const { id: gameId, game } = record;
    const analysis = await analyse(this.engine, game.history, game.variant, (share) => {
      job.share = Math.max(job.share ?? 0, share);
    });
    const data = { analysis: JSON.stringify(analysis) };
    await this.db.review.upsert({ where: { gameId }, create: { gameId, ...data }, update: data });
    this.onReviewed(record, analysis);
    return analysis;
  }
}
