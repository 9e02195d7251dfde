import type { Database } from '../../db/database.js';
import { PROVISIONAL_DEVIATION } from '../../support/glicko.js';
import type { Now } from '../../support/time.js';
import { PUZZLE_MODES, type PuzzleMode } from './values.js';

/** Four lists share one message. */
export const LEADERS_A_PAGE = 5;

export const PUZZLE_LISTS = ['rating', ...PUZZLE_MODES] as const;
export type PuzzleList = (typeof PUZZLE_LISTS)[number];

export interface Leader {
  readonly name: string;
  readonly rank: number;
  readonly value: number;
  readonly deviation: number;
}

export interface Leaders {
  readonly list: PuzzleList;
  readonly total: number;
  readonly rows: readonly Leader[];
  readonly own: Leader | undefined;
}

type LeaderRow = { userId: string; name: string } & Record<
  'rank' | 'place' | 'total' | 'value' | 'deviation',
  unknown
>;

/** Who is best at puzzles in a server. Banned members are left out. */
export class PuzzleLeaderboard {
  constructor(
    private readonly db: Database,
    private readonly now: Now,
  ) {}

  async page(guildId: string, askerId: string, page: number): Promise<Leaders[]> {
    const lists: Leaders[] = [];
    for (const list of PUZZLE_LISTS) lists.push(await this.leaders(list, guildId, askerId, page));
    return lists;
  }

  /** A member's best scores, wherever they were made. */
  async bestsOf(userId: string): Promise<Record<PuzzleMode, number>> {
    const _max = { streak: true, storm: true, race: true } as const;
    const { streak, storm, race } = (await this.db.puzzleScore.aggregate({ where: { userId }, _max }))._max;
    return { streak: streak ?? 0, storm: storm ?? 0, race: race ?? 0 };
  }

  private async leaders(list: PuzzleList, guildId: string, askerId: string, page: number): Promise<Leaders> {
    const isRating = list === 'rating';
    const value = isRating ? 'solver."rating"' : `score."${list}"`;
    const order = `${isRating ? `solver."deviation" >= ${PROVISIONAL_DEVIATION}, ` : ''}${value} DESC`;
    const [first, last] = [(page - 1) * LEADERS_A_PAGE + 1, page * LEADERS_A_PAGE];
    // The first place always comes, for the total.
    const found = await this.db.$plain.select<LeaderRow>(
      `SELECT * FROM (
        SELECT score."userId", "name", ${value} AS "value", solver."deviation", COUNT(*) OVER () AS "total",
          RANK() OVER (ORDER BY ${order}) AS "rank", ROW_NUMBER() OVER (ORDER BY ${order}, score."userId") AS "place"
        FROM "PuzzleScore" score LEFT JOIN "Solver" solver ON solver."userId" = score."userId"
        WHERE score."guildId" = ? AND ${isRating ? 'solver."solved"' : value} > 0 AND NOT EXISTS (
          SELECT 1 FROM "Ban" ban WHERE ban."guildId" = score."guildId" AND "bannedId" = score."userId"
          AND ("until" IS NULL OR "until" > ?))
      ) ranked WHERE "place" = 1 OR "place" BETWEEN ? AND ? OR "userId" = ? ORDER BY "place"`,
      guildId,
      this.now(),
      first,
      last,
      askerId,
    );
    const own = found.find(({ userId }) => userId === askerId);
    return {
      list,
      total: Number(found[0]?.total ?? 0),
      rows: found.filter(({ place }) => Number(place) >= first && Number(place) <= last).map(leaderOf),
      own: own && leaderOf(own),
    };
  }
}

function leaderOf({ name, rank, value, deviation }: LeaderRow): Leader {
  return { name, rank: Number(rank), value: Number(value), deviation: Number(deviation) };
}
