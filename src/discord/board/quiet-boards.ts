import type { GameRecord } from '../../service/game-record.js';
import type { Presence } from '../../service/presence.js';
import type { Now } from '../../support/time.js';

/** The boards that wait while their games are played on the live page. Each stays owed, so a crash loses none. */
export class QuietBoards {
  private readonly waiting = new Map<number, GameRecord>();

  constructor(
    private readonly presence: Presence,
    private readonly now: Now,
  ) {}

  /** Whether this board is to wait, and if so whether it is the first since one was posted. */
  holdBack(record: GameRecord): 'first' | 'later' | undefined {
    const earlier = this.waiting.get(record.id);
    if (!this.presence.keepsQuiet(record, this.now())) {
      this.waiting.delete(record.id);
      return undefined;
    }
    this.waiting.set(record.id, record);
    return earlier?.boardMessageId === record.boardMessageId ? 'later' : 'first';
  }

  /** The games whose boards are to go on waiting. */
  ids(): number[] {
    for (const [id, record] of this.waiting)
      if (!this.presence.keepsQuiet(record, this.now())) this.waiting.delete(id);
    return [...this.waiting.keys()];
  }
}
