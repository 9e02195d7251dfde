import type { Access } from '../../service/audience.js';
import { recent } from '../../support/recent.js';
import { MINUTE, type Now } from '../../support/time.js';
import type { Chat } from '../ports.js';
import { LIMITS } from './limits.js';
import type { Link } from './link-token.js';

/** A spectator's right to watch is checked again after this long. */
export const ACCESS_HOLDS_FOR = 5 * MINUTE;

/** Whether a member can still see a channel, and their roles. Discord is asked at most once a minute for each. */
export class AccessCache {
  private readonly answers = recent<string, { at: number; access: Promise<Access | undefined> }>(
    LIMITS.sockets,
  );

  constructor(
    private readonly chat: Chat,
    private readonly steady: Now,
  ) {}

  of({ guildId, memberId }: Link, placeId: string, tooOld = MINUTE): Promise<Access | undefined> {
    const key = `${memberId} ${placeId}`;
    const known = this.answers.get(key);
    if (known && this.steady() - known.at < Math.min(tooOld, MINUTE)) return known.access;
    const access = this.chat.accessOf(guildId, memberId, placeId).catch(() => undefined);
    this.answers.set(key, { at: this.steady(), access });
    // A member who has just been let in has just been given a link, so a refusal is not kept.
    void access.then((found) => found?.canSee || this.answers.delete(key));
    return access;
  }
}
