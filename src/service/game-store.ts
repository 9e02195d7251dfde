import type { Color } from '../chess/color.js';
import type { PersonalTransaction, Transaction } from '../db/database.js';
import { type Database, isUniqueViolation } from '../db/database.js';
import type { Game as GameRow, Prisma } from '../db/generated/sqlite/client.js';
import { dueIds, sqlIds, sqlInShards } from '../db/shards.js';
import type { Line } from '../game/conditional-lines.js';
import { parseTimeControl } from '../game/time-control.js';
import { unwrap } from '../support/result.js';
import type { Shards } from '../support/shards.js';
import type { AwaitedTurn, GamePulse, Venue } from './game-record.js';
import { changingColumns, clockStartColumns, type GameRecord, recordOf } from './game-record.js';
import { storeLines } from './stored-values.js';

const MOST_TURNS = 500;

/** The games that are awaited although their board is owed, and those to leave out. */
export type AwaitedGames = Record<'quiet' | 'except', readonly number[]>;
const SELECT_GAME = 'SELECT * FROM "Game"';

/** The game service's queries. */
export class GameStore {
  constructor(private readonly db: Database) {}

  async byId(id: number): Promise<GameRecord | undefined> {
    const [row] = await this.db.$plain.select<GameRow>(`${SELECT_GAME} WHERE "id" = ?`, id);
    return row ? recordOf(row) : undefined;
  }

  async ongoing(channelId: string): Promise<GameRecord | undefined> {
    const [row] = await this.db.$plain.select<GameRow>(
      `${SELECT_GAME} WHERE "activeChannelId" = ?`,
      channelId,
    );
    return row ? recordOf(row) : undefined;
  }

  /** The channel's ongoing game, or else its last one. With `playerId`, only theirs count. */
  async latest(channelId: string, playerId?: string): Promise<GameRecord | undefined> {
    const played = playerId === undefined ? {} : { OR: [{ whiteId: playerId }, { blackId: playerId }] };
    const row = await this.db.game.findFirst({ where: { channelId, ...played }, orderBy: { id: 'desc' } });
    return row ? recordOf(row) : undefined;
  }

  /** The ongoing games of a server, or of a channel and its threads. */
  async ongoingIds(place: { guildId: string } | { channelId: string }): Promise<number[]> {
    const live = { activeChannelId: { not: null } };
    const rows = await this.db.game.findMany({
      where:
        'guildId' in place
          ? { ...place, ...live }
          : { OR: [{ activeChannelId: place.channelId }, { parentChannelId: place.channelId, ...live }] },
      select: { id: true },
    });
    return rows.map(({ id }) => id);
  }

  ongoingVenues(shards: Shards): Promise<Pick<Venue, 'guildId' | 'channelId'>[]> {
    return this.db.$plain.select(
      `SELECT "guildId", "channelId" FROM "Game" WHERE "activeChannelId" > '' AND ${sqlInShards(shards)}`,
    );
  }

  /** Longest waiting first. Of the games whose board is still owed, only those in `despiteBoard`. */
  awaiting(
    seatIds: readonly string[],
    shards: Shards,
    { quiet, except }: AwaitedGames,
  ): Promise<AwaitedTurn[]> {
    // COALESCE keeps the planner off that column's index, where nearly every row is null.
    return this.db.$plain.select<AwaitedTurn>(
      `SELECT "id", "positionVersion", "guildId", CASE WHEN "whiteId" = "awaitingId" THEN "blackId" ELSE "whiteId" END AS "opponentId"
      FROM "Game" WHERE "awaitingId" IN (${seatIds.map(() => '?').join(', ')}) AND ${sqlInShards(shards)}
      AND (COALESCE("boardOwedAt", 0) = 0 OR "id" + 0 IN ${sqlIds(quiet)}) AND "id" + 0 NOT IN ${sqlIds(except)}
      ORDER BY "changedAt" LIMIT ${MOST_TURNS}`,
      ...seatIds,
    );
  }

  async newestId(): Promise<number> {
    return (await this.db.game.findFirst({ select: { id: true }, orderBy: { id: 'desc' } }))?.id ?? 0;
  }

  /** The games on a live clock that is running for a player who has a link to its page. */
  async runningForLinkHolders(shards: Shards): Promise<number[]> {
    const rows = await this.db.$plain.select<{ id: number; timeControl: string }>(
      `SELECT "id", "timeControl" FROM "Game" WHERE "dueAt" >= 0 AND ${sqlInShards(shards)}
      AND EXISTS (SELECT 1 FROM "LiveLink" WHERE "targetId" = "Game"."id" AND "kind" = 'game' AND "userId" = "awaitingId")`,
    );
    return rows
      .filter((row) => unwrap(parseTimeControl(row.timeControl)).kind === 'minutes')
      .map(({ id }) => id);
  }

  pulses(ids: readonly number[]): Promise<GamePulse[]> {
    return this.db.$plain.select<GamePulse>(
      `SELECT "Game"."id", "Game"."version", "Rematch"."id" AS "rematchId"
      FROM "Game" LEFT JOIN "Game" AS "Rematch" ON "Rematch"."rematchOf" = "Game"."id" WHERE "Game"."id" IN ${sqlIds(ids)}`,
    );
  }

  async hasRematch(rematchOf: number, tx: Transaction = this.db): Promise<boolean> {
    return (await tx.game.count({ where: { rematchOf } })) > 0;
  }

  /** Undefined if the channel has an ongoing game. The transaction must then be rolled back. */
  async create(tx: PersonalTransaction, data: Prisma.GameCreateManyInput): Promise<GameRecord | undefined> {
    try {
      return recordOf(await tx.game.create({ data }));
    } catch (error) {
      if (isUniqueViolation(error)) return undefined;
      throw error;
    }
  }

  /** Writes `next` over the version before it. False means that another write came first. */
  async save(next: GameRecord, tx?: Transaction): Promise<boolean> {
    const write = { where: { id: next.id, version: next.version - 1 }, data: changingColumns(next) };
    const count = tx ? (await tx.game.updateMany(write)).count : await this.db.$plain.update('Game', write);
    return count === 1;
  }

  /** Changes nothing else, so that no board is owed and nothing that the opponent can see is touched. */
  async saveLines({ id, version }: GameRecord, color: Color, lines: readonly Line[]): Promise<boolean> {
    const data = { [`${color}Lines`]: storeLines(lines), version: version + 1 };
    return (await this.db.$plain.update('Game', { where: { id, version }, data })) === 1;
  }

  /** As `save`, for a game that goes on in another place. */
  saveRevived(next: GameRecord, venue: Venue, lostId: string): Promise<'saved' | 'raced' | 'taken'> {
    const { channelId } = venue;
    return this.db.$transaction(async (tx) => {
      if ((await tx.game.count({ where: { activeChannelId: channelId } })) > 0) return 'taken';
      const data = { ...changingColumns(next), ...venue, activeChannelId: channelId, boardMessageId: null };
      const { count } = await tx.game.updateMany({ where: { id: next.id, version: next.version - 1 }, data });
      if (count === 0) return 'raced';
      await tx.voteGame.updateMany({ where: { gameId: next.id }, data: { channelId } });
      await tx.pairing.updateMany({ where: { gameId: next.id }, data: { threadId: channelId } });
      await tx.eventThread.deleteMany({ where: { threadId: lostId } });
      return 'saved';
    });
  }

  /** False means that another write came first. */
  async startClock(record: GameRecord, now: number): Promise<boolean> {
    const where = { id: record.id, version: record.version };
    return (await this.db.$plain.update('Game', { where, data: clockStartColumns(record, now) })) === 1;
  }

  async due(now: number, shards: Shards, except: readonly number[]): Promise<number[]> {
    return (await dueIds(this.db, { table: 'Game', id: 'id', column: 'dueAt', except }, now, shards)).map(
      Number,
    );
  }
}
