import { type Access, placeIdOf } from '../../service/audience.js';
import type { GameRecord } from '../../service/game-record.js';
import { recent } from '../../support/recent.js';
import type { Now } from '../../support/time.js';
import { MINUTE } from '../../support/time.js';
import type { Chat } from '../ports.js';
import { LIMITS } from './limits.js';

/** A spectator's right to watch is checked again after this long. */
export const SIGHT_HOLDS_FOR = 5 * MINUTE;

/** Whether a member can still see a channel, and their roles. Discord is asked at most once a minute for each. */
export class Sight {
  private readonly answers = recent<string, { at: number; access: Promise<Access | undefined> }>(
    LIMITS.sockets,
  );

  constructor(
    private readonly chat: Chat,
    private readonly steady: Now,
  ) {}

  /** Undefined if Discord cannot say. */
  async canSee(memberId: string, record: GameRecord): Promise<boolean | undefined> {
    return (await this.accessOf(memberId, { guildId: record.guildId, placeId: placeIdOf(record) }))?.canSee;
  }

  /** Undefined if Discord cannot say. An answer that is `tooOld` is not used, though it is under a minute old. */
  accessOf(
    memberId: string,
    { guildId, placeId }: { guildId: string; placeId: string },
    tooOld = MINUTE,
  ): Promise<Access | undefined> {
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
