import { LRUCache } from 'lru-cache';
import { placeIdOf } from '../../service/audience.js';
import type { GameRecord } from '../../service/game-record.js';
import type { Now } from '../../support/time.js';
import { MINUTE } from '../../support/time.js';
import type { Chat } from '../ports.js';
import { LIMITS } from './limits.js';

/** A spectator's right to watch is checked again after this long. */
export const SIGHT_HOLDS_FOR = 5 * MINUTE;

/** Whether a member can still see a game's channel. Discord is asked at most once a minute for each. */
export class Sight {
  private readonly answers = new LRUCache<string, { at: number; canSee: Promise<boolean | undefined> }>({
    max: LIMITS.sockets,
  });

  constructor(
    private readonly chat: Chat,
    private readonly steady: Now,
  ) {}

  /** Undefined if Discord cannot say. */
  canSee(memberId: string, record: GameRecord): Promise<boolean | undefined> {
    const placeId = placeIdOf(record);
    const key = `${memberId} ${placeId}`;
    const known = this.answers.get(key);
    if (known && this.steady() - known.at < MINUTE) return known.canSee;
    const canSee = this.chat.canSee(record.guildId, memberId, placeId).catch(() => undefined);
    this.answers.set(key, { at: this.steady(), canSee });
    // A member who has just been let in has just been given a link, so a refusal is not kept.
    void canSee.then((isSeen) => isSeen || this.answers.delete(key));
    return canSee;
  }
}
