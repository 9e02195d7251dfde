import type { Logger } from 'pino';
import type { Database } from '../db/database.js';
import { sqlShardKeyOf } from '../db/outlets.js';
import { sqlInShards } from '../db/shards.js';
import { recent } from '../support/recent.js';
import { NO_SERVER, type Shards, shardOf } from '../support/shards.js';
import { type Clocks, DAY } from '../support/time.js';
import { beginServerOutage, giveBackServerOutage, type HoldClocks } from './downtime.js';

/** How long a server that has removed the bot can invite it again, and find everything as it was. */
export const WAIT_FOR_INVITATION = 30 * DAY;

export type Presence = 'here' | 'unavailable' | 'removed';

/** A stretch of time that has been given back. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

export interface ServerOutagesParts extends Clocks {
  readonly db: Database;
  readonly shards: Shards;
  /** What the gateway has last said of a server. */
  readonly presenceOf: (guildId: string) => Presence;
  readonly holdClocks: HoldClocks;
  readonly onRecovery: () => void;
  readonly onRemoved?: (guildId: string) => void;
  readonly log: Logger;
}

interface Outage {
  presence: Presence;
  readonly since: number;
  /** As stored. Until there is a row, none of its time counts as proved. */
  row: { readonly seenAt: number; readonly removedAt: number | null } | undefined;
  isAskedFor: boolean;
}

/**
 * The servers in which nobody can play while the rest of Discord is well. `Uptime` makes its writes, in turn with
 * their shard's, so that no time is given back by both.
 */
export class ServerOutages {
  private readonly outages = new Map<string, Outage>();
  private readonly given = recent<string, Stretch>(10_000);

  constructor(private readonly parts: ServerOutagesParts) {}

  get unavailable(): number {
    return [...this.outages.values()].filter(({ presence }) => presence === 'unavailable').length;
  }

  /** To be called before any game is read. */
  async load(): Promise<void> {
    const { db, shards } = this.parts;
    for (const { guildId, ...stored } of await db.serverOutage.findMany()) {
      if (!shards.ids.includes(shardOf(guildId, shards.count))) continue;
      const seenAt = Number(stored.seenAt);
      const removedAt = stored.removedAt === null ? null : Number(stored.removedAt);
      const presence = removedAt === null ? 'unavailable' : 'removed';
      this.outages.set(guildId, { presence, since: seenAt, row: { seenAt, removedAt }, isAskedFor: false });
    }
  }

  /** Takes up what the gateway says of a server. */
  look(guildId: string): void {
    const { presenceOf, steady, log } = this.parts;
    const presence = guildId === NO_SERVER ? 'here' : presenceOf(guildId);
    const outage = this.outages.get(guildId);
    if (presence === (outage?.presence ?? 'here')) return;
    if (outage) outage.presence = presence;
    else this.outages.set(guildId, { presence, since: steady(), row: undefined, isAskedFor: false });
    if (presence === 'removed') this.parts.onRemoved?.(guildId);
    if (presence === 'here') log.info({ guildId }, 'A server is back');
    else if (presence === 'removed') log.info({ guildId }, 'A server has removed the bot: its games wait');
    else log.warn({ guildId }, 'A server is unavailable: its clocks are paused');
  }

  /** A new session does not say which servers have removed the bot meanwhile. */
  async lookAtShard(shardId: number): Promise<void> {
    const { db, shards } = this.parts;
    const inShard = sqlInShards({ count: shards.count, ids: [shardId] });
    const apart = (column: string): string =>
      `SELECT "${column}" FROM "Game" WHERE "guildId" = '${NO_SERVER}' AND "activeChannelId" > ''
      AND ${sqlInShards({ count: shards.count, ids: [shardId] }, sqlShardKeyOf(column))}`;
    const playing = await db.$plain.select<{ guildId: string }>(
      `SELECT "guildId" FROM "Game" WHERE "activeChannelId" > '' AND ${inShard}
      UNION ${apart('whiteGuildId')} UNION ${apart('blackGuildId')}
      UNION SELECT "guildId" FROM "Challenge" WHERE "pool" IS NOT NULL AND ${inShard}
      UNION SELECT "guildId" FROM "Event" WHERE "endedAt" IS NULL AND ${inShard}
      UNION SELECT "rivalGuildId" FROM "Event" WHERE "endedAt" IS NULL
      AND ${sqlInShards({ count: shards.count, ids: [shardId] }, sqlShardKeyOf('rivalGuildId'))}`,
    );
    for (const { guildId } of playing) this.look(guildId);
    for (const [guildId] of this.of(shardId)) this.look(guildId);
  }

  isOut(guildId: string): boolean {
    return (this.outages.get(guildId)?.presence ?? 'here') !== 'here';
  }

  isRemoved(guildId: string): boolean {
    return this.outages.get(guildId)?.presence === 'removed';
  }

  /** Up to when the server's own outage has been given back. Undefined if it has none. */
  seenAt(guildId: string): number | undefined {
    const outage = this.outages.get(guildId);
    return outage && (outage.row?.seenAt ?? 0);
  }

  lastGiven(guildId: string): Stretch | undefined {
    return this.given.get(guildId);
  }

  /** Has the next write give back the time so far. Else that waits until the outage is over. */
  ask(guildId: string): void {
    const outage = this.outages.get(guildId);
    if (outage) outage.isAskedFor = true;
  }

  hasNews(shardId: number): boolean {
    return this.of(shardId).some(([, outage]) => outage.presence === 'here' || !isRecorded(outage));
  }

  /** Before the shard's write, which would move these servers' clocks or call their time proved. */
  async recordNew(shardId: number): Promise<void> {
    const { db, now, steady } = this.parts;
    for (const [guildId, outage] of this.of(shardId)) {
      if (isRecorded(outage)) continue;
      const removedAt = outage.presence === 'removed' ? now() : null;
      outage.row = { seenAt: await beginServerOutage(db, guildId, steady(), removedAt), removedAt };
    }
  }

  /** After the shard's write. */
  async giveBack(shardId: number): Promise<void> {
    const { db, steady, holdClocks, onRecovery } = this.parts;
    for (const [guildId, outage] of this.of(shardId)) {
      const { row, since } = outage;
      const isOver = outage.presence === 'here';
      if (!row || !(isOver || outage.isAskedFor)) continue;
      const now = steady();
      outage.isAskedFor = false;
      await giveBackServerOutage(db, guildId, now, holdClocks, isOver ? now - since : undefined);
      if (isOver) onRecovery();
      this.given.set(guildId, { from: row.seenAt, to: now });
      outage.row = isOver ? undefined : { ...row, seenAt: now };
      if (isOver && outage.presence === 'here') this.outages.delete(guildId);
    }
  }

  /** Has `leave` clear up after each server that has not invited the bot again in time. */
  async expire(leave: (guildId: string) => Promise<void>): Promise<void> {
    const { db, now } = this.parts;
    for (const [guildId, outage] of this.outages) {
      const removedAt = outage.presence === 'removed' ? outage.row?.removedAt : undefined;
      if (!removedAt || now() - removedAt < WAIT_FOR_INVITATION) continue;
      await leave(guildId);
      await db.serverOutage.deleteMany({ where: { guildId } });
      this.outages.delete(guildId);
    }
  }

  private of(shardId: number): [string, Outage][] {
    return [...this.outages].filter(([guildId]) => shardOf(guildId, this.parts.shards.count) === shardId);
  }
}

function isRecorded({ row, presence }: Outage): boolean {
  return row !== undefined && (row.removedAt !== null) === (presence === 'removed');
}
