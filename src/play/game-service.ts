import { ok, type Result, refuse } from '../chess/result.js';
import type { Action, GameRefusal } from '../game/action.js';
import { apply } from '../game/apply.js';
import type { Now } from '../support/time.js';
import { advance, type GameRecord } from './game-record.js';
import type { GameStore } from './game-store.js';

/** A channel's live game, or a game by its id, and then perhaps only as long as its position is the one seen. */
export type GameTarget =
  { readonly channelId: string } | { readonly id: number; readonly positionVersion?: number };

export type ServiceRefusal = GameRefusal | { readonly code: 'no-game' | 'stale' };

/** The one path by which a stored game changes. */
export class GameService {
  constructor(
    private readonly store: GameStore,
    private readonly now: Now,
  ) {}

  /** Loads, decides and writes. After losing a race it decides again. What it returns is committed. */
  async act(target: GameTarget, action: Action): Promise<Result<GameRecord, ServiceRefusal>> {
    for (;;) {
      const found = await this.find(target);
      if (!found.ok) return found;
      const now = this.now();
      const step = apply(found.value.game, action, now);
      if (!step.ok) return step;
      const next = advance(found.value, step.value, now);
      if (await this.store.save(next)) return ok(next);
    }
  }

  async find(target: GameTarget): Promise<Result<GameRecord, ServiceRefusal>> {
    const record = await ('id' in target ? this.store.byId(target.id) : this.store.live(target.channelId));
    if (!record) return refuse({ code: 'no-game' });
    if (!('id' in target) || target.positionVersion === undefined) return ok(record);
    if (record.game.outcome) return refuse({ code: 'game-over' });
    return target.positionVersion === record.positionVersion ? ok(record) : refuse({ code: 'stale' });
  }

  /** Ends, without a result, the games of a place that is gone. Their moves are kept. */
  async abandon(place: { guildId: string } | { channelId: string }): Promise<void> {
    for (const id of await this.store.liveIds(place)) await this.act({ id }, { type: 'abandon' });
  }
}
