import type { Color } from '../chess/color.js';
import type { Move } from '../chess/move.js';
import { storeMoves } from '../chess/notation/stored-history.js';
import type { Dialect, OpenDatabase, PersonalTransaction, Transaction } from '../db/database.js';
import { type Database } from '../db/database.js';
import type { Game as GameRow, Prisma } from '../db/generated/sqlite/client.js';
import { SQL_HOME } from '../db/outlets.js';
import { dueIds, sqlIds, sqlInShards } from '../db/shards.js';
import type { Line } from '../game/conditional-lines.js';
import { COMPUTER_IDS } from '../game/seat.js';
import { parseTimeControl } from '../game/time-control.js';
import { unwrap } from '../support/result.js';
import type { Shards } from '../support/shards.js';
import { NO_SERVER } from '../support/shards.js';
import type { AwaitedTurn, GamePulse } from './game-record.js';
import { changingColumns, clockStartColumns, type GameRecord, recordOf } from './game-record.js';
import type { GameSummary } from './game-summary.js';
import { SUMMARY, summaryOf } from './game-summary.js';
import type { Venue } from './outlets.js';
import { boardColumns, isDirect, seatingColumns, seatingOf, seenIn, slotOf } from './outlets.js';
import { storeLines } from './stored-values.js';

const MOST_TURNS = 500;

export interface AwaitedGames {
  /** They are awaited although their board is owed. */
  readonly quiet: readonly number[];
  readonly except: readonly number[];
  /** How many the caller may pass over. So many more are read. */
  readonly spare: number;
}

const SELECT_GAME = 'SELECT * FROM "Game"';

/** The game service's queries. */
export class GameStore {
  private readonly db: Database;
  private readonly dialect: Dialect;

  constructor({ db, dialect }: Pick<OpenDatabase, 'db' | 'dialect'>) {
    this.db = db;
    this.dialect = dialect;
  }

  async byId(id: number): Promise<GameRecord | undefined> {
    const [row] = await this.db.$plain.select<GameRow>(`${SELECT_GAME} WHERE "id" = ?`, id);
    return row ? recordOf(row) : undefined;
  }

  /** The one that changed last comes first. Only direct messages hold more than one. */
  async ongoing(channelId: string): Promise<GameRecord[]> {
    const rows = await this.db.$plain.select<GameRow>(
      `${SELECT_GAME} WHERE "activeChannelId" = ? OR ("blackChannelId" = ? AND "reason" IS NULL)`,
      channelId,
      channelId,
    );
    return rows.map((row) => seenIn(recordOf(row), channelId)).sort(byLatestChange);
  }

  /** The game whose board is lowest in the channel: its ongoing one, or else its last. With `playerId`, only theirs count. */
  async latest(channelId: string, playerId?: string): Promise<GameRecord | undefined> {
    const played = playerId === undefined ? '' : 'AND ? IN ("whiteId", "blackId")';
    const args = playerId === undefined ? [channelId] : [channelId, playerId];
    const newest = (column: string, order: string): string =>
      `SELECT * FROM (${SELECT_GAME} WHERE "${column}" = ? ${played} ORDER BY ${order} DESC LIMIT 1) AS "${column}"`;
    const last = async (order: string): Promise<GameRecord[]> => {
      const sql =
        `SELECT * FROM (${newest('channelId', order)} UNION ALL ${newest('blackChannelId', order)}) AS games` as const;
      const rows = await this.db.$plain.select<GameRow>(sql, ...args, ...args);
      return rows.map((row) => seenIn(recordOf(row), channelId));
    };
    const [record] = (await last('"id"')).sort((a, b) => b.id - a.id);
    return record && isDirect(record)
      ? (await last('"changedAt" DESC, "id"')).sort(byLatestChange)[0]
      : record;
  }

  /** The ongoing games of a server, or of a channel and its threads. */
  async ongoingIn(place: { guildId: string } | { channelId: string }): Promise<GameSummary[]> {
    const live = { activeChannelId: { not: null } };
    const OR =
      'guildId' in place
        ? [
            { ...place, ...live },
            { whiteGuildId: place.guildId, reason: null },
            { blackGuildId: place.guildId, reason: null },
          ]
        : [
            { activeChannelId: place.channelId },
            { parentChannelId: place.channelId, ...live },
            { blackChannelId: place.channelId, reason: null },
            { guildId: NO_SERVER, ...live, blackParentChannelId: place.channelId },
          ];
    return (await this.db.game.findMany({ where: { OR }, select: SUMMARY })).map(summaryOf);
  }

  /** Where the side to move plays, for each ongoing game that has its home in a server. */
  ongoingVenues(shards: Shards): Promise<Pick<Venue, 'guildId' | 'channelId'>[]> {
    return this.db.$plain.select(
      `SELECT ${SQL_HOME.guildId} AS "guildId", ${SQL_HOME.channelId} AS "channelId" FROM "Game"
      WHERE "activeChannelId" > '' AND ${sqlInShards(shards)} AND ${SQL_HOME.guildId} <> ?`,
      NO_SERVER,
    );
  }

  /** Longest waiting first. */
  awaitingComputer(shards: Shards, { quiet, except, spare }: AwaitedGames): Promise<AwaitedTurn[]> {
    // A range can use the index, and one between letters holds under any collation.
    // COALESCE keeps the planner off that column's index, where nearly every row is null.
    return this.db.$plain.select<AwaitedTurn>(
      `SELECT "id", "version", "positionVersion", "guildId", CASE WHEN "whiteId" = "awaitingId" THEN "blackId" ELSE "whiteId" END AS "opponentId"
      FROM "Game" WHERE "awaitingId" > ? AND "awaitingId" < ? AND ${sqlInShards(shards)}
      AND (COALESCE("boardOwedAt", 0) = 0 OR "id" + 0 IN ${sqlIds(quiet)}) AND "id" + 0 NOT IN ${sqlIds(except)}
      ORDER BY "changedAt" LIMIT ?`,
      COMPUTER_IDS.all,
      `${COMPUTER_IDS.all}z`,
      MOST_TURNS + spare,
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

  /** Those of these places that hold an ongoing game. The others stay free until the transaction ends. */
  async taken(tx: Transaction, venues: readonly Venue[]): Promise<Venue[]> {
    const single = venues.filter((venue) => !isDirect(venue));
    await this.dialect.lock(
      tx,
      single.map(({ channelId }) => `channel ${channelId}`),
    );
    const found: Venue[] = [];
    for (const venue of single) {
      const OR = [{ activeChannelId: venue.channelId }, { blackChannelId: venue.channelId, reason: null }];
      if ((await tx.game.count({ where: { OR } })) > 0) found.push(venue);
    }
    return found;
  }

  async create(tx: PersonalTransaction, data: Prisma.GameCreateManyInput): Promise<GameRecord> {
    return recordOf(await tx.game.create({ data }));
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

  /** False if the position has had one, or is past. The version stays, as no other write has these columns. */
  async saveHint({ id, positionVersion }: GameRecord, move: Move): Promise<boolean> {
    const { count } = await this.db.game.updateMany({
      where: {
        id,
        positionVersion,
        reason: null,
        OR: [{ hintVersion: null }, { hintVersion: { not: positionVersion } }],
      },
      data: { hintMove: storeMoves([move]), hintVersion: positionVersion, wasHelped: true },
    });
    return count === 1;
  }

  /** As `save`, for a game that goes on in another place, which `next` is at. */
  saveRevived(next: GameRecord, lostId: string): Promise<'saved' | 'raced' | 'taken'> {
    const { channelId } = next;
    return this.db.$transaction(async (tx) => {
      if ((await this.taken(tx, [next])).length > 0) return 'taken';
      const places = seatingColumns(seatingOf(next));
      const data = {
        ...changingColumns(next),
        ...places,
        activeChannelId: places.channelId,
        [boardColumns(slotOf(next)).messageId]: null,
      };
      const { count } = await tx.game.updateMany({ where: { id: next.id, version: next.version - 1 }, data });
      if (count === 0) return 'raced';
      await tx.voteGame.updateMany({ where: { gameId: next.id }, data: { channelId } });
      const atRival = await tx.pairing.updateMany({
        where: { gameId: next.id, rivalThreadId: lostId },
        data: { rivalThreadId: channelId },
      });
      if (atRival.count === 0)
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

function byLatestChange(a: GameRecord, b: GameRecord): number {
  return b.changedAt - a.changedAt || b.id - a.id;
}
