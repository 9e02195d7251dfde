import type { Database } from '../../db/database.js';
import { dueIds, type Shards, shardKeyOf } from '../../db/shards.js';
import { chunks } from '../../discord/kit/components.js';
import type { PersonalData } from '../../discord/kit/feature.js';
import { DAY, type Now } from '../../support/time.js';
import type { ViewedGame } from './viewed-game.js';

/** A menu holds a page, and an entry for the pages before and after it. */
export const GAMES_IN_A_PAGE = 23;
export const DAYS_KEPT = 30;

/** The page of a file that holds a given game. */
export interface ShelfPage {
  readonly viewId: string;
  readonly ownerId: string;
  readonly gameCount: number;
  /** The index, in the file, of this page's first game. */
  readonly first: number;
  readonly games: readonly ViewedGame[];
}

/** Pasted and uploaded games, kept for a while so that their buttons outlast a restart. */
export class Shelf {
  constructor(
    private readonly db: Database,
    private readonly now: Now,
  ) {}

  async put(viewId: string, ownerId: string, guildId: string, games: readonly ViewedGame[]): Promise<void> {
    const common = {
      viewId,
      ownerId,
      shardKey: shardKeyOf(guildId),
      gameCount: games.length,
      expiresAt: this.now() + DAYS_KEPT * DAY,
    };
    const data = chunks(games, GAMES_IN_A_PAGE).map((some, page) => ({
      ...common,
      page,
      games: JSON.stringify(some),
    }));
    await this.db.viewedPage.createMany({ data });
  }

  async pageWith(viewId: string, gameIndex: number): Promise<ShelfPage | undefined> {
    const page = Math.floor(gameIndex / GAMES_IN_A_PAGE);
    const row = await this.db.viewedPage.findUnique({ where: { viewId_page: { viewId, page } } });
    if (!row) return undefined;
    return {
      viewId,
      ownerId: row.ownerId,
      gameCount: row.gameCount,
      first: page * GAMES_IN_A_PAGE,
      games: JSON.parse(row.games) as ViewedGame[],
    };
  }

  /** The member's most recent file. */
  async latestOf(ownerId: string): Promise<string | undefined> {
    const row = await this.db.viewedPage.findFirst({
      where: { ownerId },
      orderBy: { expiresAt: 'desc' },
      select: { viewId: true },
    });
    return row?.viewId;
  }

  personalData(): PersonalData {
    return {
      export: async (ownerId) => {
        const pages = await this.db.viewedPage.findMany({
          where: { ownerId },
          orderBy: [{ viewId: 'asc' }, { page: 'asc' }],
        });
        return { viewedGames: pages.flatMap(({ games }) => JSON.parse(games) as ViewedGame[]) };
      },
      erase: async (tx, ownerId) => {
        await tx.viewedPage.deleteMany({ where: { ownerId } });
      },
    };
  }

  async clearExpired(shards: Shards): Promise<void> {
    const viewIds = await dueIds(
      this.db,
      { table: 'ViewedPage', id: 'viewId', column: 'expiresAt' },
      this.now(),
      shards,
    );
    if (viewIds.length > 0) await this.db.viewedPage.deleteMany({ where: { viewId: { in: viewIds } } });
  }
}
