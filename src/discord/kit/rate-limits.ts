import { setTimeout as sleep } from 'node:timers/promises';
import type { RESTOptions, ResponseLike } from 'discord.js';
import { recent } from '../../support/recent.js';
import { type Now, SECOND } from '../../support/time.js';
import { makeRequest } from './make-request.js';

/** A request waits out a limit that is no longer than this. A longer one is its caller's to deal with. */
const PATIENCE = 2 * SECOND;
const MOST_TRIES = 3;
/** discord.js paces a route by its headers, in silence. It is left only those that renew this soon. */
const SHORT_BUCKET = 6 * SECOND;
/** A ban may name no time, and requests prolong it. */
const PAUSE_IN_A_BAN = 5 * SECOND;
/** Discord takes 50 a second. The rest are for the probe, and for requests that overtake others. */
const PACE = { count: 9, within: SECOND / 5 };
const LONGEST_QUEUE = 5 * SECOND;
const EVERY_ROUTE = '*';

/** Discord will not take this request for a while. */
export class RateLimited extends Error {
  override name = 'RateLimited';

  constructor(
    readonly retryAfter: number,
    /** False if Discord has not said for how long. */
    readonly isTimed = true,
  ) {
    super(`Discord's rate limit holds${isTimed ? ` for ${Math.ceil(retryAfter / SECOND)} s more` : ''}`);
  }
}

export interface RateLimitsOptions {
  readonly now?: Now;
  /** After this long, a limit is tested by another request. */
  readonly longestMemory?: number;
  readonly onLimit?: (route: string, retryAfter: number) => void;
}

/**
 * Keeps one REST client within Discord's limits. By itself discord.js sleeps through any 429, for up to a day, and by
 * the system's clock. Here a long limit is thrown as `RateLimited`, and no request is sent into it.
 */
export class RateLimits {
  private readonly closedUntil = recent<string, number>(10_000);
  /** When the latest requests were let go, or will be. */
  private readonly departures: number[] = [];
  private readonly now: Now;

  constructor(private readonly options: RateLimitsOptions = {}) {
    this.now = options.now ?? (() => performance.now());
  }

  restOptions(apiUrl: string | undefined): Partial<RESTOptions> {
    return {
      ...(apiUrl && { api: apiUrl }),
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      makeRequest: (url, init) => this.request(url, init),
    };
  }

  /** For the end of an outage, which may have been a ban that was lifted early. */
  forget(): void {
    this.closedUntil.clear();
  }

  private async request(...[url, init]: Parameters<RESTOptions['makeRequest']>): Promise<ResponseLike> {
    const route = routeOf(init.method, url);
    const isAnswer = /\/(interactions|webhooks)\//.test(route);
    const until = Math.max(
      ...[route, ...(isAnswer ? [] : [EVERY_ROUTE])].map((key) => this.closedUntil.get(key) ?? 0),
    );
    let wait = until - this.now();
    if (wait > PATIENCE) throw new RateLimited(wait);
    for (let tries = 1; ; tries++) {
      if (wait > 0) await sleep(wait);
      if (!isAnswer) await this.takeTurn();
      const response = await makeRequest(url, init);
      const { headers, status } = response;
      if (status !== 429) return this.withoutLongBucket(route, response);
      const isTimed = headers.has('retry-after');
      wait = isTimed ? Number(headers.get('retry-after')) * SECOND : PAUSE_IN_A_BAN;
      if (wait <= PATIENCE && tries < MOST_TRIES) continue;
      this.close(!isTimed || headers.has('x-ratelimit-global') ? EVERY_ROUTE : route, wait);
      throw new RateLimited(wait, isTimed);
    }
  }

  private withoutLongBucket(route: string, response: ResponseLike): ResponseLike {
    const { headers } = response;
    const renewedIn = Number(headers.get('x-ratelimit-reset-after')) * SECOND;
    if (renewedIn <= SHORT_BUCKET || headers.get('x-ratelimit-remaining') !== '0') return response;
    this.close(route, renewedIn);
    headers.delete('x-ratelimit-remaining');
    return response;
  }

  private close(route: string, length: number): void {
    const { longestMemory = length, onLimit } = this.options;
    this.closedUntil.set(route, this.now() + Math.min(length, longestMemory));
    // The rest of an answer's address is its token.
    onLimit?.(route.replace(/(interactions|webhooks)\/.*/, '$1'), length);
  }

  private async takeTurn(): Promise<void> {
    const { departures } = this;
    const now = performance.now();
    const at = Math.max(now, (departures.at(-PACE.count) ?? -SECOND) + PACE.within);
    if (at - now > LONGEST_QUEUE) throw new RateLimited(at - now);
    if (departures.push(at) > PACE.count) departures.shift();
    if (at > now) await sleep(at - now);
  }
}

/** Discord limits a channel's messages together, and so the threads that hang from them. */
function routeOf(method: string | undefined, url: string): string {
  const path = url
    .replace(/^.*?\/v\d+|\?.*/g, '')
    .replace(/\/messages\/\d+(\/threads)?/, (_all, threads?: string) => threads ?? '/messages');
  return `${method} ${path}`;
}
