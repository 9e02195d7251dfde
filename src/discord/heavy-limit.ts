import { LRUCache } from 'lru-cache';
import { MINUTE, type Now } from '../support/time.js';
import type { ChatRefusal } from './games/refusals.js';

export const HEAVY_REQUESTS_A_MINUTE = 10;

/** One allowance for each member, shared by everything that costs real work. */
export class HeavyLimit {
  private readonly timesByMember = new LRUCache<string, number[]>({ max: 10_000 });

  constructor(private readonly now: Now) {}

  /** Counts a request, or refuses it. */
  take(memberId: string): ChatRefusal | undefined {
    const now = this.now();
    const recent = (this.timesByMember.get(memberId) ?? []).filter((time) => time > now - MINUTE);
    if (recent.length >= HEAVY_REQUESTS_A_MINUTE) {
      return { code: 'too-many-requests', limit: HEAVY_REQUESTS_A_MINUTE, retryAt: recent[0]! + MINUTE };
    }
    this.timesByMember.set(memberId, [...recent, now]);
    return undefined;
  }
}
