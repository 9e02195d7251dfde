import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Rate, RateRefusal } from './refusals.js';

const PERIODS = { minute: 60, 'ten-minutes': 600, hour: 3600 } as const;

/** A count for each key, from its first use to the end of the period. It is kept in this process's memory. */
export class RateLimit {
  private readonly counts: RateLimiterMemory;

  constructor(private readonly rate: Rate) {
    this.counts = new RateLimiterMemory({ points: rate.limit, duration: PERIODS[rate.period] });
  }

  /** Counts a request, or refuses it. */
  async take(key: string): Promise<RateRefusal | undefined> {
    const { consumedPoints, msBeforeNext } = await this.counts.penalty(key);
    if (consumedPoints <= this.rate.limit) return undefined;
    await this.giveBack(key);
    return { ...this.rate, code: 'too-many-requests', retryAt: Date.now() + msBeforeNext };
  }

  /** For a request that was counted, and then came to nothing. */
  async giveBack(key: string): Promise<void> {
    if ((await this.counts.reward(key)).consumedPoints <= 0) await this.reset(key);
  }

  async reset(key: string): Promise<void> {
    await this.counts.delete(key);
  }
}
