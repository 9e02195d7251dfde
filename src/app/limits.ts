import { RateLimit } from '../support/rate-limit.js';
import { WorkQueue } from '../support/work-queue.js';

export interface SharedLimits {
  /** One allowance a member, for everything that costs real work. */
  readonly heavy: RateLimit;
  /** For replays and PGN files, which take seconds and hold megabytes. */
  readonly computing: WorkQueue;
  /** For lists, steps and puzzles, which cost a few moves each. A member's run one at a time. */
  readonly browsing: WorkQueue;
  /** For suggestions that read a member's games. Typing must not use up their lists. */
  readonly suggesting: WorkQueue;
}

export function sharedLimits(): SharedLimits {
  const heavy = new RateLimit({ limit: 10, what: 'heavy-requests', period: 'minute' });
  return {
    heavy,
    computing: new WorkQueue({ rate: heavy, concurrency: 2, most: { member: 5, server: 15, all: 40 } }),
    browsing: new WorkQueue({
      rate: new RateLimit({ limit: 120, what: 'browsing', period: 'minute' }),
      concurrency: Number.POSITIVE_INFINITY,
      most: { member: 20, server: 500, all: 2000 },
    }),
    suggesting: new WorkQueue({
      rate: new RateLimit({ limit: 120, what: 'suggestions', period: 'minute' }),
      concurrency: Number.POSITIVE_INFINITY,
      most: { member: 10, server: 500, all: 2000 },
    }),
  };
}
