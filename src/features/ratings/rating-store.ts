import type { Database } from '../../db/database.js';
import type { Rating, RatingEntry } from '../../db/generated/sqlite/client.js';
import type { SqlValue } from '../../db/plain-sql.js';
import { ANONYMOUS, type Player } from '../../game/seat.js';
import { Archive, type Tally } from '../../service/archive.js';
import type { Audience } from '../../service/audience.js';
import { backgroundStep } from '../../support/background-step.js';
import { type Glicko, IDLE_GROWTH, NEWCOMER, PROVISIONAL_DEVIATION } from '../../support/glicko.js';
import { isPaceKind, RATING_KIND, RATING_KINDS, type RatingKind } from './rating-kind.js';
import { standingsOf } from './standings.js';

const GAMES_IN_GRAPH = 100;
const WINS_CONSIDERED = 100;

/** With fewer games, one upset can put a provisional rating above any record. */
export const FEW_GAMES = 5;

/** The leaderboard's parts, from the top, and last those whom it leaves out. Each is in order of rating. */
const TIERS = ['established', 'provisional', 'new', 'banned'] as const;
const BANNED = TIERS.indexOf('banned');
export type Tier = (typeof TIERS)[number];

/** It takes the time. */
const RATINGS_AT = '"Rating", (SELECT CAST(? AS DOUBLE PRECISION) AS "now") AS "clock"';
const IS_BANNED = `EXISTS (
  SELECT 1 FROM "Ban" WHERE "Ban"."guildId" = "Rating"."guildId" AND "bannedId" = "userId"
  AND ("until" IS NULL OR "until" > "now"))`;

/**
 * A ladder's ratings, each with its index in `TIERS`. It takes the time, the server and the kind.
 * This is `afterIdling` in SQL, so that a page does not load every member.
 */
const TIERED = `(
  SELECT "userId", "rating", CASE
    WHEN ${IS_BANNED} THEN ${BANNED}
    WHEN "deviation" * "deviation"
      + CASE WHEN "now" > "ratedAt" THEN "now" - "ratedAt" ELSE 0 END * ${IDLE_GROWTH} * "volatility" * "volatility"
      < ${PROVISIONAL_DEVIATION ** 2} THEN 0
    WHEN "games" >= ${FEW_GAMES} THEN 1
    ELSE 2 END AS "tier"
  FROM ${RATINGS_AT}
  WHERE "guildId" = ? AND "kind" = ?
) AS "tiered"`;

/** A server's ratings of one kind, which are ranked together. */
interface Ladder {
  readonly guildId: string;
  readonly kind: RatingKind;
}

interface Tiered extends Pick<Rating, 'userId' | 'rating'> {
  readonly tier: number;
}

export interface Ranked extends Rating {
  readonly tier: Tier;
  /** From 1. It says nothing of a banned member. */
  readonly rank: number;
}

/** A member's record in one kind of rating. */
export interface RatingRecord {
  readonly kind: RatingKind;
  readonly rating: Ranked;
  readonly tally: Tally;
}

/** The same, with what `/profile` adds for a rating that it shows in full. */
export interface Profile extends RatingRecord {
  readonly bestWin:
    | { readonly gameId: number; readonly opponent: Player; readonly opponentRating: number }
    | undefined;
  /** Oldest first. */
  readonly recent: readonly RatingEntry[];
}

/** Reads ratings. The ledger and the recalculation write them. */
export class RatingStore {
  constructor(
    private readonly db: Database,
    private readonly archive: Archive,
  ) {}

  entriesOf(gameId: number): Promise<RatingEntry[]> {
    return this.db.ratingEntry.findMany({ where: { gameId } });
  }

  /** What each member would take into a game of this kind, as a whole number. */
  async ratingsOf(
    guildId: string,
    userIds: readonly string[],
    kind: RatingKind,
    now: number,
  ): Promise<Map<string, number>> {
    const standings = await standingsOf(this.db, guildId, userIds);
    return new Map(
      userIds.map((userId) => [
        userId,
        Math.round((standings.ratingAt(kind, userId, now) ?? NEWCOMER).rating),
      ]),
    );
  }

  /** The surest of the member's ratings under the standard rules, a site's among them, if they have one. */
  async surestOf(guildId: string, userId: string, now: number): Promise<Glicko | undefined> {
    const standings = await standingsOf(this.db, guildId, [userId]);
    return RATING_KINDS.filter(isPaceKind)
      .flatMap((kind) => standings.ratingAt(kind, userId, now) ?? [])
      .concat(standings.fromSite(userId) ?? [])
      .sort((a, b) => a.deviation - b.deviation)[0];
  }

  /** How many members each leaderboard lists. A kind that has nobody is left out. */
  async counts(guildId: string, now: number): Promise<Map<RatingKind, number>> {
    const groups = await this.scan<{ kind: string; members: number | bigint }>(
      `SELECT "kind", COUNT(*) AS "members" FROM ${RATINGS_AT} WHERE "guildId" = ? AND NOT ${IS_BANNED} GROUP BY "kind"`,
      now,
      guildId,
    );
    return new Map(groups.map(({ kind, members }) => [RATING_KIND.parse(kind), Number(members)]));
  }

  async isBeingRecalculated(guildId: string): Promise<boolean> {
    return (await this.db.recalculation.count({ where: { guildId } })) > 0;
  }

  async top(ladder: Ladder, skip: number, take: number, now: number): Promise<Ranked[]> {
    const places = await this.scan<Tiered>(
      `SELECT * FROM ${TIERED} WHERE "tier" < ${BANNED} ORDER BY "tier", "rating" DESC, "userId" LIMIT ? OFFSET ?`,
      now,
      ladder.guildId,
      ladder.kind,
      take,
      skip,
    );
    return this.withRatings(ladder, places, skip + 1);
  }

  async ranked(ladder: Ladder, userId: string, now: number): Promise<Ranked | undefined> {
    const [own] = await this.db.$plain.select<Tiered>(
      `SELECT * FROM ${TIERED} WHERE "userId" = ?`,
      now,
      ladder.guildId,
      ladder.kind,
      userId,
    );
    if (!own) return undefined;
    const [ahead] = await this.scan<{ members: number | bigint }>(
      `SELECT COUNT(*) AS "members" FROM ${TIERED} WHERE ("tier", -"rating", "userId") < (?, ?, ?)`,
      now,
      ladder.guildId,
      ladder.kind,
      own.tier,
      -own.rating,
      userId,
    );
    return (await this.withRatings(ladder, [own], Number(ahead?.members) + 1))[0];
  }

  /** For a query that reads all of a server's ratings. SQLite does that on the event loop, so they take turns. */
  private scan<Row>(sql: `SELECT ${string}`, ...args: SqlValue[]): Promise<Row[]> {
    return backgroundStep(() => this.db.$plain.select<Row>(sql, ...args));
  }

  /** The whole rows for places that follow one another. A member may have been deleted since. */
  private async withRatings(ladder: Ladder, places: readonly Tiered[], firstRank: number): Promise<Ranked[]> {
    const rows = await this.db.rating.findMany({
      where: { ...ladder, userId: { in: places.map(({ userId }) => userId) } },
    });
    return places.flatMap(({ userId, tier }, index) => {
      const row = rows.find((one) => one.userId === userId);
      return row ? { ...row, tier: TIERS[tier]!, rank: firstRank + index } : [];
    });
  }

  /** One for each of these kinds that the member has. */
  async records(
    guildId: string,
    userId: string,
    kinds: readonly RatingKind[],
    now: number,
  ): Promise<RatingRecord[]> {
    const held = await this.db.rating.findMany({ where: { guildId, userId }, select: { kind: true } });
    const records: RatingRecord[] = [];
    for (const kind of kinds.filter((wanted) => held.some((row) => row.kind === wanted))) {
      const rating = await this.ranked({ guildId, kind }, userId, now);
      if (rating) records.push({ kind, rating, tally: await this.tally({ guildId, kind }, userId) });
    }
    return records;
  }

  private async tally(ladder: Ladder, userId: string): Promise<Tally> {
    const where = { ...ladder, userId, counts: true };
    const scores = await this.db.ratingEntry.groupBy({ by: ['score'], where, _count: true });
    const [wins = 0, draws = 0, losses = 0] = [1, 0.5, 0].map(
      (score) => scores.find((group) => group.score === score)?._count,
    );
    return { wins, draws, losses };
  }

  async profile(audience: Audience, record: RatingRecord): Promise<Profile> {
    const {
      kind,
      rating: { guildId, userId },
    } = record;
    const recent = await this.db.ratingEntry.findMany({
      where: { guildId, userId, kind, counts: true },
      orderBy: [{ playedAt: 'desc' }, { id: 'desc' }],
      take: GAMES_IN_GRAPH,
    });
    return { ...record, bestWin: await this.bestWin(audience, kind, userId), recent: recent.reverse() };
  }

  /** Among the games that the audience may see. */
  private async bestWin(audience: Audience, kind: RatingKind, userId: string): Promise<Profile['bestWin']> {
    const { guildId } = audience;
    const wins = await this.db.ratingEntry.findMany({
      where: { guildId, userId, kind, counts: true, score: 1 },
      select: { gameId: true, opponentId: true, opponentRating: true },
      orderBy: { opponentRating: 'desc' },
      take: WINS_CONSIDERED,
    });
    const [game] = await this.archive.summaries(
      audience,
      wins.map(({ gameId }) => gameId),
    );
    const win = wins.find(({ gameId }) => gameId === game?.id);
    if (!win) return undefined;
    const beaten = await this.db.rating.findUnique({
      where: { guildId_userId_kind: { guildId, userId: win.opponentId, kind } },
    });
    return { ...win, opponent: beaten ? { id: beaten.userId, name: beaten.name } : ANONYMOUS };
  }
}
