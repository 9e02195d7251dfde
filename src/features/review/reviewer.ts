import { Engine } from '../../engine/engine.js';
import { audienceAt } from '../../service/audience.js';
import type { GameRecord } from '../../service/game-record.js';
import type { Requester } from '../../support/fair-queue.js';
import { KeyedQueues } from '../../support/keyed-queues.js';
import type { LoadRefusal } from '../../support/refusals.js';
import { ok, type Result } from '../../support/result.js';
import { WorkQueue } from '../../support/work-queue.js';
import type { Core } from '../core-parts.js';
import { type Analysis, analyse } from './analysis.js';
import { ReviewStore, storedAs } from './review-store.js';
import type { Reviewed } from './reviewed.js';
import { withholding } from './withholding.js';

export interface ReviewJob {
  readonly done: Promise<Analysis>;
  /** Undefined while it waits its turn. */
  readonly progress: { share: number | undefined };
}

export interface ReviewerParts extends Core<'archive' | 'fairPlay' | 'heavy'> {
  readonly store: ReviewStore;
  /** Called once for each new review of a game that was played here, with the game as it then is. */
  readonly onReviewed: (record: GameRecord, analysis: Analysis, engine: Engine) => void;
}

/** Makes reviews one at a time, with members taking turns, and keeps them. */
export class Reviewer {
  private readonly jobs = new Map<string, ReviewJob>();
  private readonly starting = new KeyedQueues();
  private readonly queue: WorkQueue;

  constructor(private readonly parts: ReviewerParts) {
    // The last in line must still be done within the 15 minutes that its reply can be edited.
    this.queue = new WorkQueue({
      rate: parts.heavy,
      concurrency: 1,
      most: { member: 2, server: 6, all: 15 },
    });
  }

  /** Joins the game's review if it is under way already. */
  start(engine: Engine, requester: Requester, reviewed: Reviewed): Promise<Result<ReviewJob, LoadRefusal>> {
    const key = String(storedAs(reviewed));
    return this.starting.add(key, async () => {
      const running = this.jobs.get(key);
      if (running) return ok(running);
      const progress = { share: this.jobs.size === 0 ? 0 : undefined };
      const taken = await this.queue.add(requester, () => this.review(engine, requester, reviewed, progress));
      if (!taken.ok) return taken;
      const job = { progress, done: taken.value.done.finally(() => this.jobs.delete(key)) };
      // Whoever follows the job reports its failure, but may not have begun to yet.
      job.done.catch(() => {});
      this.jobs.set(key, job);
      return ok(job);
    });
  }

  private async review(
    engine: Engine,
    requester: Requester,
    reviewed: Reviewed,
    progress: ReviewJob['progress'],
  ): Promise<Analysis> {
    const { store, archive, fairPlay, onReviewed } = this.parts;
    const { history, variant, record, ownerIds, origin } = reviewed;
    const analysis = await analyse(engine, history, variant, (share) => {
      progress.share = Math.max(progress.share ?? 0, share);
    });
    await store.save(requester.guildId, reviewed, analysis);
    if (!record) return analysis;
    // Its players may have had the game deleted meanwhile.
    const present = await archive.byId(audienceAt(record), record.id);
    if (!present) await store.remove(record.id);
    // What is made from the review, as a puzzle is, must tell no more than the review may.
    const admitted =
      present &&
      (await fairPlay.admitInPart({ ...requester, alsoFor: ownerIds, cannotWait: true }, history, origin));
    if (present && admitted?.ok) onReviewed(present, withholding(analysis, admitted.value.withheld), engine);
    return analysis;
  }
}
