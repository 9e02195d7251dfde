import { HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { timeOf } from './model.js';
import type { World } from './world.js';

export interface Limit {
  readonly count: number;
  readonly within: number;
}

/** The headers for a response, and the body of a 429 if the request is refused. */
export interface Admission {
  readonly headers: Record<string, string>;
  readonly refusal?: object;
}

/** Discord's rate limits. A test may change one, or lift it with `undefined`. */
export class RateLimits {
  /** Answers to interactions are exempt. It goes by real time, as the bot's pacing does. */
  global: Limit | undefined = { count: 50, within: SECOND };
  /** By server. */
  threads: Limit | undefined = { count: 50, within: 5 * MINUTE };
  /** Edits of messages over an hour old, by channel. */
  oldEdits: Limit | undefined = { count: 3, within: 6 * SECOND };
  /** The requests that were answered with 429. */
  readonly refused: string[] = [];
  private readonly windows = new Map<string, { end: number; used: number }>();
  private banned: { until: number; isTimed: boolean } | undefined;

  constructor(private readonly world: World) {}

  /** Every request gets 429 for this long. A ban need not say for how long. */
  ban(length: number, isTimed = true): void {
    this.banned = { until: this.world.now() + length, isTimed };
  }

  admit(request: string): Admission {
    const admission = this.judge(request);
    if (admission.refusal) this.refused.push(request);
    return admission;
  }

  private judge(request: string): Admission {
    const now = this.world.now();
    const { banned, global, threads, oldEdits } = this;
    if (banned && now < banned.until)
      return {
        headers: banned.isTimed ? { 'retry-after': String(Math.ceil((banned.until - now) / SECOND)) } : {},
        refusal: { code: 0, message: 'You are being blocked from accessing our API temporarily.' },
      };
    if (/^\w+ \/(interactions|webhooks)\//.test(request)) return { headers: {} };

    const overall = global && this.take('global', global, performance.now());
    if (overall?.isOver)
      return tooMany(overall.left, { 'x-ratelimit-global': 'true', 'x-ratelimit-scope': 'global' }, 0);

    const [, parentId = ''] = /^POST \/channels\/(\d+).*\/threads$/.exec(request) ?? [];
    const guildId = this.world.channels.get(parentId)?.guild_id;
    if (threads && guildId) {
      const { isOver, left, remaining } = this.take(`threads ${guildId}`, threads, now);
      const headers = {
        'x-ratelimit-bucket': 'threads',
        'x-ratelimit-limit': String(threads.count),
        'x-ratelimit-remaining': String(remaining),
        'x-ratelimit-reset-after': String(left / SECOND),
      };
      return isOver ? tooMany(left, { ...headers, 'x-ratelimit-scope': 'shared' }, 0) : { headers };
    }

    const [, channelId, messageId] = /^PATCH \/channels\/(\d+)\/messages\/(\d+)$/.exec(request) ?? [];
    const edits =
      oldEdits &&
      messageId &&
      now - timeOf(messageId) > HOUR &&
      this.take(`edits ${channelId}`, oldEdits, now);
    return edits && edits.isOver
      ? tooMany(edits.left, { 'x-ratelimit-scope': 'shared' }, 30046)
      : { headers: {} };
  }

  private take(key: string, limit: Limit, now: number): { isOver: boolean; left: number; remaining: number } {
    const known = this.windows.get(key);
    const window = known && now < known.end ? known : { end: now + limit.within, used: 0 };
    this.windows.set(key, window);
    window.used++;
    return {
      isOver: window.used > limit.count,
      left: window.end - now,
      remaining: Math.max(0, limit.count - window.used),
    };
  }
}

function tooMany(wait: number, headers: Record<string, string>, code: number): Admission {
  return {
    headers: { ...headers, 'retry-after': String(Math.ceil(wait / SECOND)) },
    refusal: {
      code,
      message: 'You are being rate limited.',
      retry_after: wait / SECOND,
      global: 'x-ratelimit-global' in headers,
    },
  };
}
