import type { Action, GameRefusal } from '../game/action.js';
import { apply, flagFall } from '../game/apply.js';
import { isClockWaiting, turnOf } from '../game/game.js';
import { ok, type Result, refuse } from '../support/result.js';
import type { Clocks } from '../support/time.js';
import { advance, type GameRecord } from './game-record.js';
import type { GameStore } from './game-store.js';
import type { Uptime } from './uptime.js';

/** A channel's live game, or a game by its id, and then perhaps only as long as its position is the one seen. */
export type GameTarget =
  { readonly channelId: string } | { readonly id: number; readonly positionVersion?: number };

export type ServiceRefusal = GameRefusal | { readonly code: 'no-game' | 'stale' };

/** The one path by which a stored game changes. */
export class GameService {
  constructor(
    private readonly store: GameStore,
    private readonly uptime: Uptime,
    private readonly clocks: Clocks,
  ) {}

  /**
   * Loads, decides and writes. After losing a race it decides again. What it returns is committed.
   * `sentAt` is when a member sent the action, by the steady clock.
   */
  async act(
    target: GameTarget,
    action: Action,
    sentAt?: number,
  ): Promise<Result<GameRecord, ServiceRefusal>> {
    const { store, uptime, clocks } = this;
    for (;;) {
      const found = await this.find(target);
      if (!found.ok) return found;
      const { game, guildId } = found.value;
      const at = sentAt === undefined ? clocks.steady() : uptime.onTheClocks(guildId, sentAt);
      const fall = flagFall(game, action, at);
      if (fall !== undefined && !uptime.isProven(guildId, fall)) {
        await uptime.account(guildId, fall);
        continue;
      }
      const step = apply(game, action, at);
      if (!step.ok) return step;
      const next = advance(found.value, step.value, clocks.now());
      if (await store.save(next)) return ok(next);
    }
  }

  async find(target: GameTarget): Promise<Result<GameRecord, ServiceRefusal>> {
    const record = await ('id' in target ? this.store.byId(target.id) : this.store.live(target.channelId));
    if (!record) return refuse({ code: 'no-game' });
    if (!('id' in target) || target.positionVersion === undefined) return ok(record);
    if (record.game.outcome) return refuse({ code: 'game-over' });
    return target.positionVersion === record.positionVersion ? ok(record) : refuse({ code: 'stale' });
  }

  /** A player who has seen the position in private is thinking, whether or not its board could be posted. */
  async shownTo(memberId: string, record: GameRecord): Promise<void> {
    if (record.game.players[turnOf(record.game)].id === memberId) await this.startClock(record);
  }

  /** Starts the clock of this record's position, if it is still waiting. */
  async startClock(record: GameRecord): Promise<void> {
    const { id, positionVersion } = record;
    let seen: GameRecord | undefined = record;
    while (seen?.positionVersion === positionVersion && isClockWaiting(seen.game)) {
      if (await this.store.startClock(seen, this.clocks.steady())) return;
      seen = await this.store.byId(id);
    }
  }

  /** Ends, without a result, the games of a place that is gone. Their moves are kept. */
  async abandon(place: { guildId: string } | { channelId: string }): Promise<void> {
    for (const id of await this.store.liveIds(place)) await this.act({ id }, { type: 'abandon' });
  }
}
