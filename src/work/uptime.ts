import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Database } from '../db/database.js';
import type { Shards } from '../support/shards.js';
import { shardOf } from '../support/shards.js';
import type { Tasks } from '../support/tasks.js';
import { HOUR, type Now, SECOND } from '../support/time.js';
import {
  giveBackDowntime,
  type HoldClocks,
  isAnyClockDue,
  isDownElsewhere,
  recordHeartbeat,
} from './downtime.js';
import type { ServerOutages, Stretch } from './server-outages.js';

const BEAT_INTERVAL = SECOND;
const GIVE_BACK_INTERVAL = SECOND / 2;
/** A gap this long between polls means that the process or the database stood still. */
const STALL = 5 * SECOND;
/** The gateway takes 120 events a minute, and probes leave half of them. */
const PROBE_INTERVALS = { least: SECOND, urgent: 2 * SECOND, idle: 20 * SECOND };
/** Longer than any live clock starts with. */
const URGENT_WITHIN = 4 * HOUR;

export interface UptimeParts {
  readonly db: Database;
  readonly shards: Shards;
  readonly steady: Now;
  readonly stopwatch: Now;
  readonly servers: ServerOutages;
  /** The shards for which both of Discord's ways, the gateway and REST, answer just now. */
  readonly probe: () => Promise<readonly number[]>;
  readonly holdClocks: HoldClocks;
  /** An outage of a shard, or of the database, is over. */
  readonly onRecovery: () => void;
  readonly tasks: Tasks;
  readonly log: Logger;
}

interface ShardState {
  isConnected: boolean;
  isAnswering: boolean;
  /** Since `provenAt`, there has been time in which nobody could move. */
  isBehind: boolean;
  /** Up to here, all time was either known to be up or has been given back. It is the stored heartbeat. */
  provenAt: number;
  /** The last stretch that was given back. */
  outage: Stretch;
  /** How much of the present outage has been given back, while it lasts. */
  givenSoFar: number;
  writtenAt: number;
  writing?: Promise<void> | undefined;
}

/** Knows when members could reach the bot. Time counts only once a probe has proved it, and the rest is given back. */
export class Uptime {
  /** Whether the last heartbeat was stored. */
  canWrite = true;
  private readonly states = new Map<number, ShardState>();
  private probing: Promise<void> | undefined;
  private probedAt = 0;
  private foundIdleAt = 0;
  private awakeAt: number;

  constructor(private readonly parts: UptimeParts) {
    this.awakeAt = parts.stopwatch();
    const outage = { from: 0, to: 0 };
    for (const id of parts.shards.ids)
      this.states.set(id, {
        isConnected: false,
        isAnswering: true,
        isBehind: true,
        provenAt: 0,
        outage,
        givenSoFar: 0,
        writtenAt: 0,
      });
  }

  get isFullyConnected(): boolean {
    return [...this.states.values()].every(isUp);
  }

  setConnected(shardId: number, isConnected: boolean): void {
    const state = this.states.get(shardId);
    if (!state) return;
    if (state.isConnected !== isConnected) state.isBehind = true;
    state.isConnected = isConnected;
  }

  /** Gives back any time that this server's games are owed, and says whether it did. Nearly always there is none. */
  async catchUp(guildId: string): Promise<boolean> {
    const { shards, steady } = this.parts;
    const shardId = shardOf(guildId, shards.count);
    const state = this.states.get(shardId);
    if (!state) return false;
    // Games on the live page go on through an outage, and would never get a write in between these.
    const recently = steady() - GIVE_BACK_INTERVAL;
    const isShardOwed = this.owesTime(state) && (isUp(state) || state.outage.to <= recently);
    if (isShardOwed) await this.write(shardId, state);
    return (await this.accountForServer(guildId, state, recently)) || isShardOwed;
  }

  /** Beats at once, since an outage of the database may be over before the next beat. It never rejects. */
  async checkDatabase(): Promise<void> {
    for (const [shardId, state] of this.states) {
      if (isUp(state) && !state.isBehind) await this.write(shardId, state).catch(() => {});
    }
  }

  serves(guildId: string): boolean {
    return this.stateOf(guildId) !== undefined;
  }

  /** Whether this server's clocks stand, because it or all of Discord cannot be reached. */
  isPaused(guildId: string): boolean {
    const state = this.stateOf(guildId);
    return state !== undefined && (!isUp(state) || this.parts.servers.isOut(guildId));
  }

  /** As `isPaused`, for a server of any process. One that is not has had its lost time given back. */
  async isDown(guildId: string): Promise<boolean> {
    const { db, shards, steady } = this.parts;
    if (!this.serves(guildId)) return isDownElsewhere(db, guildId, shards.count, steady());
    return this.isPaused(guildId) || this.catchUp(guildId);
  }

  /** Whether a clock may be charged up to this time. Another process answers for its own servers. */
  isProven(guildId: string, until: number): boolean {
    const provenAt = this.stateOf(guildId)?.provenAt ?? until;
    return until <= Math.min(provenAt, this.parts.servers.seenAt(guildId) ?? until);
  }

  /** Proves the time up to `until`, which is past, or else gives it back. */
  async account(guildId: string, until: number): Promise<void> {
    const shardId = shardOf(guildId, this.parts.shards.count);
    const state = this.states.get(shardId);
    while (state && state.provenAt < until) {
      if (!this.owesTime(state)) await this.probe();
      if (this.owesTime(state)) await this.write(shardId, state);
    }
    if (state) await this.accountForServer(guildId, state, until);
  }

  /** Where a moment lies on the clocks, which the last outage has moved forward. */
  afterDowntime(guildId: string, moment: number): number {
    const [shards, own] = [this.stateOf(guildId)?.outage, this.parts.servers.lastGiven(guildId)];
    const outage = own && own.to >= (shards?.to ?? 0) ? own : shards;
    return outage && moment < outage.to ? outage.to - Math.max(0, outage.from - moment) : moment;
  }

  /** Beats for the shards that are up, and returns them: only their timed work may be done. */
  async beat(): Promise<Shards> {
    const { shards, servers, steady, tasks } = this.parts;
    this.noticeStall();
    const ids: number[] = [];
    for (const [shardId, state] of this.states) {
      if (!isUp(state)) continue;
      if (state.isBehind || steady() - state.writtenAt >= BEAT_INTERVAL || servers.hasNews(shardId))
        await this.write(shardId, state);
      ids.push(shardId);
    }
    if (!this.probing && (await this.isProbeDue())) tasks.run('A probe of Discord', this.probe());
    return { count: shards.count, ids };
  }

  private stateOf(guildId: string): ShardState | undefined {
    return this.states.get(shardOf(guildId, this.parts.shards.count));
  }

  /** Gives back a server's own outage up to `until`, or to its end, and says whether there was any to give. */
  private async accountForServer(guildId: string, state: ShardState, until: number): Promise<boolean> {
    const { shards, servers } = this.parts;
    const isOwed = (): boolean => {
      const seenAt = servers.seenAt(guildId);
      return seenAt !== undefined && (!servers.isOut(guildId) || seenAt < until);
    };
    const wasOwed = isOwed();
    while (isOwed()) {
      servers.ask(guildId);
      await this.write(shardOf(guildId, shards.count), state);
    }
    return wasOwed;
  }

  private noticeStall(): void {
    const now = this.parts.stopwatch();
    if (now - this.awakeAt > STALL) for (const state of this.states.values()) state.isBehind = true;
    this.awakeAt = now;
  }

  private owesTime(state: ShardState): boolean {
    if (this.parts.stopwatch() - this.awakeAt > STALL) this.noticeStall();
    if (!isUp(state)) state.isBehind = true;
    return state.isBehind;
  }

  private async isProbeDue(): Promise<boolean> {
    const { db, shards, steady } = this.parts;
    const connected = [...this.states.values()].filter((state) => state.isConnected);
    const waited = steady() - this.probedAt;
    if (connected.length === 0) return false;
    if (waited >= PROBE_INTERVALS.idle || !connected.every(isUp)) return true;
    if (steady() - Math.max(this.probedAt, this.foundIdleAt) < PROBE_INTERVALS.urgent) return false;
    const isUrgent = await isAnyClockDue(db, shards, steady() + URGENT_WITHIN);
    if (!isUrgent) this.foundIdleAt = steady();
    return isUrgent;
  }

  private probe(): Promise<void> {
    this.probing ??= this.probeOnce().finally(() => {
      this.probing = undefined;
    });
    return this.probing;
  }

  private async probeOnce(): Promise<void> {
    const { steady, probe, log } = this.parts;
    const early = this.probedAt + PROBE_INTERVALS.least - steady();
    if (early > 0) await sleep(early);
    const sentAt = steady();
    this.probedAt = sentAt;
    const answering = await probe();

    for (const [shardId, state] of this.states) {
      if (!state.isConnected) continue;
      if (state.isAnswering !== answering.includes(shardId)) {
        state.isAnswering = !state.isAnswering;
        state.isBehind = true;
        if (state.isAnswering) log.info({ shardId }, 'Discord answers again');
        else log.warn({ shardId }, 'Discord does not answer: clocks are paused');
      }
      if (!state.isAnswering) continue;
      if (!this.owesTime(state)) state.provenAt = Math.max(state.provenAt, sentAt);
      // The next beat meets the same failure, and reports it.
      await this.write(shardId, state).catch(() => {});
    }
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
    const { servers } = this.parts;
    try {
      await servers.recordNew(shardId);
      await this.storeShard(shardId, state);
      await servers.giveBack(shardId);
    } catch (error) {
      state.isBehind = true;
      this.canWrite = false;
      throw error;
    }
    this.canWrite = true;
  }

  private async storeShard(shardId: number, state: ShardState): Promise<void> {
    const { db, shards, steady, holdClocks, onRecovery } = this.parts;
    const shard = { shardCount: shards.count, shardId };
    const { isBehind, provenAt, givenSoFar } = state;
    const now = steady();
    await (isBehind
      ? giveBackDowntime(db, shard, now, givenSoFar, holdClocks)
      : recordHeartbeat(db, shard, provenAt));
    state.writtenAt = now;
    if (!isBehind) return;
    Object.assign(state, { isBehind: false, provenAt: now, outage: { from: provenAt, to: now } });
    if (isUp(state)) onRecovery();
    // How long the last run has been over is known only to the database.
    state.givenSoFar = isUp(state) || provenAt === 0 ? 0 : givenSoFar + now - provenAt;
  }
}

function isUp({ isConnected, isAnswering }: ShardState): boolean {
  return isConnected && isAnswering;
}
