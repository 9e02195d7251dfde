import type { Database } from '../../db/database.js';
import type { Rating, RatingEntry } from '../../db/generated/sqlite/client.js';
import type { Player } from '../../game/seat.js';
import { ANONYMOUS } from '../../game/seat.js';
import type { Tally } from '../../service/archive.js';
import { Archive } from '../../service/archive.js';
import type { Audience } from '../../service/audience.js';
import { NEWCOMER } from '../../support/glicko.js';

const GAMES_IN_GRAPH = 100;
const WINS_CONSIDERED = 100;

export interface Ranked extends Rating {
  /** From 1. */
  readonly rank: number;
}

export interface Profile {
  readonly rating: Ranked;
  readonly tally: Tally;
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

  /** Whole numbers. A member with no rated game has a newcomer's. */
  async ratingsOf(guildId: string, userIds: readonly string[]): Promise<Map<string, number>> {
    const rows = await this.db.rating.findMany({
      where: { guildId, userId: { in: [...userIds] } },
      select: { userId: true, rating: true },
    });
    return new Map([
      ...userIds.map((userId) => [userId, NEWCOMER.rating] as const),
      ...rows.map(({ userId, rating }) => [userId, Math.round(rating)] as const),
    ]);
  }

  count(guildId: string): Promise<number> {
    return this.db.rating.count({ where: { guildId } });
  }

  async isBeingRecalculated(guildId: string): Promise<boolean> {
    return (await this.db.recalculation.count({ where: { guildId } })) > 0;
  }

  async top(guildId: string, skip: number, take: number): Promise<Ranked[]> {
    const rows = await this.db.rating.findMany({
      where: { guildId },
      orderBy: [{ rating: 'desc' }, { userId: 'asc' }],
      skip,
      take,
    });
    return rows.map((row, index) => ({ ...row, rank: skip + index + 1 }));
  }

  async ranked(guildId: string, userId: string): Promise<Ranked | undefined> {
    const row = await this.db.rating.findUnique({ where: { guildId_userId: { guildId, userId } } });
    if (!row) return undefined;
    const { rating } = row;
    const ahead = await this.db.rating.count({
      where: { guildId, OR: [{ rating: { gt: rating } }, { rating, userId: { lt: userId } }] },
    });
    return { ...row, rank: ahead + 1 };
  }

  async profile(audience: Audience, userId: string): Promise<Profile | undefined> {
    const { guildId } = audience;
    const rating = await this.ranked(guildId, userId);
    if (!rating) return undefined;
    const where = { guildId, userId, counts: true };
    const scores = await this.db.ratingEntry.groupBy({ by: ['score'], where, _count: true });
    const [wins = 0, draws = 0, losses = 0] = [1, 0.5, 0].map(
      (score) => scores.find((group) => group.score === score)?._count,
    );
    const recent = await this.db.ratingEntry.findMany({
      where,
      orderBy: [{ playedAt: 'desc' }, { id: 'desc' }],
      take: GAMES_IN_GRAPH,
    });
    return {
      rating,
      tally: { wins, draws, losses },
      bestWin: await this.bestWin(audience, userId),
      recent: recent.reverse(),
    };
  }

  /** Among the games that the audience may see. */
  private async bestWin(audience: Audience, userId: string): Promise<Profile['bestWin']> {
    const { guildId } = audience;
    const wins = await this.db.ratingEntry.findMany({
      where: { guildId, userId, counts: true, score: 1 },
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
      where: { guildId_userId: { guildId, userId: win.opponentId } },
    });
    return { ...win, opponent: beaten ? { id: beaten.userId, name: beaten.name } : ANONYMOUS };
  }
}
