import { RateLimit } from '../support/rate-limit.js';
import { WorkQueue } from '../support/work-queue.js';

export interface SharedLimits {
  /** One allowance a member, for everything that costs real work. */
  readonly heavy: RateLimit;
  /** For the worker thread. One job can fetch or store its file while another computes. */
  readonly computing: WorkQueue;
  /** For lists, steps and puzzles, which cost a few moves each. A member's run one at a time. */
  readonly browsing: WorkQueue;
}

export function sharedLimits(): SharedLimits {
  const heavy = new RateLimit({ limit: 10, what: 'heavy requests', period: 'a minute' });
  return {
    heavy,
    computing: new WorkQueue({ rate: heavy, concurrency: 2, most: { member: 5, server: 15, all: 40 } }),
    browsing: new WorkQueue({
      rate: new RateLimit({ limit: 120, what: 'lists, steps and puzzle moves', period: 'a minute' }),
      concurrency: Number.POSITIVE_INFINITY,
      most: { member: 20, server: 500, all: 2000 },
    }),
  };
}
