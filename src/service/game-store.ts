import { type Database, isUniqueViolation } from '../db/database.js';
import { dueIds, type Shards } from '../db/shards.js';
import type { Game } from '../game/game.js';
import { ok, type Result, refuse } from '../support/result.js';
import {
  changingColumns,
  clockStartColumns,
  type GameRecord,
  newRow,
  recordOf,
  type Venue,
} from './game-record.js';

export class GameStore {
  constructor(private readonly db: Database) {}

  async byId(id: number): Promise<GameRecord | undefined> {
    const row = await this.db.game.findUnique({ where: { id } });
    return row ? recordOf(row) : undefined;
  }

  async live(channelId: string): Promise<GameRecord | undefined> {
    const row = await this.db.game.findUnique({ where: { activeChannelId: channelId } });
    return row ? recordOf(row) : undefined;
  }

  /** The channel's live game, or else its last one. */
  async latest(channelId: string): Promise<GameRecord | undefined> {
    const row = await this.db.game.findFirst({ where: { channelId }, orderBy: { id: 'desc' } });
    return row ? recordOf(row) : undefined;
  }

  /** The live games of a server, or of a channel and its threads. */
  async liveIds(place: { guildId: string } | { channelId: string }): Promise<number[]> {
    const where = 'guildId' in place ? place : { OR: [place, { parentChannelId: place.channelId }] };
    const rows = await this.db.game.findMany({
      where: { ...where, activeChannelId: { not: null } },
      select: { id: true },
    });
    return rows.map(({ id }) => id);
  }

  /** Newest first. */
  async liveInThreadsOf(parentChannelId: string): Promise<GameRecord[]> {
    const where = { parentChannelId, activeChannelId: { not: null } };
    return (await this.db.game.findMany({ where, orderBy: { id: 'desc' } })).map(recordOf);
  }

  /** A game that needs no challenge. */
  async create(
    game: Game,
    venue: Venue,
    now: number,
    rematchOf?: number,
  ): Promise<Result<GameRecord, { code: 'channel-busy' }>> {
    try {
      return ok(recordOf(await this.db.game.create({ data: { ...newRow(game, venue, now), rematchOf } })));
    } catch (error) {
      if (isUniqueViolation(error)) return refuse({ code: 'channel-busy' });
      throw error;
    }
  }

  /** Writes `next` over the version before it. False means that another write came first. */
  async save(next: GameRecord): Promise<boolean> {
    const where = { id: next.id, version: next.version - 1 };
    const { count } = await this.db.game.updateMany({ where, data: changingColumns(next) });
    return count === 1;
  }

  /** False means that another write came first. */
  async startClock(record: GameRecord, now: number): Promise<boolean> {
    const where = { id: record.id, version: record.version };
    return (await this.db.game.updateMany({ where, data: clockStartColumns(record, now) })).count === 1;
  }

  async due(now: number, shards: Shards): Promise<number[]> {
    return (await dueIds(this.db, { table: 'Game', id: 'id', column: 'dueAt' }, now, shards)).map(Number);
  }

  /** Takes a game that cannot be handled off the head of the queue, so that it does not block the rest. */
  async postponeDue(id: number, until: number): Promise<void> {
    await this.db.game.updateMany({ where: { id, dueAt: { lt: until } }, data: { dueAt: until } });
  }
}
