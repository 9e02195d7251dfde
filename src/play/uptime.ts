import type { Database } from '../db/database.js';
import { type Shards, shardOf } from '../db/shards.js';
import { type Now, SECOND } from '../support/time.js';
import { giveBackDowntime, recordHeartbeat } from './downtime.js';

const BEAT_INTERVAL = SECOND;
/** A gap this long between heartbeats means that the process or the database stood still. */
const STALL = 5 * SECOND;

interface ShardState {
  isConnected: boolean;
  /** Time has passed, since the last heartbeat, in which nobody could move. */
  isBehind: boolean;
  beatAt: number;
  /** By the wall clock: an injected clock that jumps is not a stall. */
  realBeatAt: number;
  writing?: Promise<void> | undefined;
}

/** Knows when members could not reach the bot, and gives that time back before any clock is read. */
export class Uptime {
  /** Whether the last heartbeat was stored. */
  canWrite = true;
  private readonly states: Map<number, ShardState>;

  constructor(
    private readonly db: Database,
    private readonly shards: Shards,
    private readonly now: Now,
  ) {
    this.states = new Map(
      shards.ids.map((id) => [id, { isConnected: false, isBehind: true, beatAt: 0, realBeatAt: 0 }]),
    );
  }

  get isFullyConnected(): boolean {
    return [...this.states.values()].every((state) => state.isConnected);
  }

  setConnected(shardId: number, isConnected: boolean): void {
    const state = this.states.get(shardId);
    if (!state) return;
    if (state.isConnected !== isConnected) state.isBehind = true;
    state.isConnected = isConnected;
  }

  /** To be awaited before acting on a game of this server. Nearly always it has nothing to do. */
  async catchUp(guildId: string): Promise<void> {
    const shardId = shardOf(guildId, this.shards.count);
    const state = this.states.get(shardId);
    if (state && this.owesTime(state)) await this.write(shardId, state);
  }

  /** Beats for the connected shards, and returns them: only their timed work may be done. */
  async beat(): Promise<Shards> {
    const ids: number[] = [];
    for (const [shardId, state] of this.states) {
      if (!state.isConnected) continue;
      if (this.owesTime(state) || this.now() - state.beatAt >= BEAT_INTERVAL)
        await this.write(shardId, state);
      ids.push(shardId);
    }
    return { count: this.shards.count, ids };
  }

  private owesTime(state: ShardState): boolean {
    if (!state.isConnected || Date.now() - state.realBeatAt > STALL) state.isBehind = true;
    return state.isBehind;
  }

  /** One write at a time. A caller that waited for a plain heartbeat still gets its time given back. */
  private async write(shardId: number, state: ShardState): Promise<void> {
    while (state.writing) {
      await state.writing;
      if (!state.isBehind) return;
    }
    state.writing = this.store(shardId, state).finally(() => {
      state.writing = undefined;
    });
    await state.writing;
  }

  private async store(shardId: number, state: ShardState): Promise<void> {
    const shard = { shardCount: this.shards.count, shardId };
    const [now, realNow, wasBehind] = [this.now(), Date.now(), state.isBehind];
    try {
      await (wasBehind ? giveBackDowntime : recordHeartbeat)(this.db, shard, now);
    } catch (error) {
      state.isBehind = true;
      this.canWrite = false;
      throw error;
    }
    this.canWrite = true;
    Object.assign(state, { beatAt: now, realBeatAt: realNow }, wasBehind && { isBehind: false });
  }
}
