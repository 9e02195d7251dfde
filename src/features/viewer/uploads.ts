import type { Database } from '../../db/database.js';
import { dueIds } from '../../db/shards.js';
import { MemberData, type MemberRequest } from '../../service/member-data.js';
import { inSteps, type PersonalData } from '../../service/personal-data.js';
import { backgroundStep } from '../../support/background-step.js';
import { clamp } from '../../support/clamp.js';
import type { Requester } from '../../support/fair-queue.js';
import { type Shards, shardKeyOf } from '../../support/shards.js';
import { DAY, type Now } from '../../support/time.js';
import { GAMES_IN_A_PAGE, type PgnFile } from './pgn-file.js';
import { parsePage, type ViewedGame } from './stored-page.js';

export const DAYS_KEPT = 30;

/** What is kept for one member. Their oldest files make room for a new one. */
export const QUOTA = { files: 100, megabytes: 20 } as const;

const BYTES_A_STEP = 2 ** 18;
const PAGES_DELETED_A_STEP = 25;
const PAGES_EXPORTED_A_STEP = 5;

/** The page of a file that holds a given game. */
export interface UploadPage {
  readonly viewId: string;
  readonly ownerId: string;
  readonly gameCount: number;
  /** The index, in the file, of this page's first game. */
  readonly first: number;
  readonly games: readonly ViewedGame[];
}

/** Pasted and uploaded games, kept for a while so that their buttons outlast a restart. */
export class Uploads {
  constructor(
    private readonly db: Database,
    private readonly memberData: MemberData,
    private readonly now: Now,
  ) {}

  /** Keeps the file under the request's id. Returns how many older ones had to go. */
  async put(request: MemberRequest & Requester, { pages, gameCount }: PgnFile): Promise<number> {
    const ownerId = request.member.id;
    const common = {
      viewId: request.requestId,
      ownerId,
      shardKey: shardKeyOf(request.guildId),
      gameCount,
      expiresAt: this.now() + DAYS_KEPT * DAY,
    };
    const rows = pages.map((games, page) => ({ ...common, page, games, size: games.length }));
    while (rows.length > 0) {
      const data = rows.splice(0, Math.max(1, countWithin(rows, BYTES_A_STEP)));
      await backgroundStep(() =>
        this.memberData.storeFor(request, (tx) => tx.viewedPage.createMany({ data })),
      );
    }
    const files = await this.filesOf(ownerId);
    const kept = clamp(countWithin(files, QUOTA.megabytes * 2 ** 20), 1, QUOTA.files);
    const dropped = files.slice(kept).filter(({ viewId }) => viewId !== request.requestId);
    for (const { viewId } of dropped) await this.remove(viewId);
    return dropped.length;
  }

  async pageWith(viewId: string, gameIndex: number): Promise<UploadPage | undefined> {
    const page = Math.floor(gameIndex / GAMES_IN_A_PAGE);
    const row = await this.db.viewedPage.findUnique({ where: { viewId_page: { viewId, page } } });
    if (!row) return undefined;
    return {
      viewId,
      ownerId: row.ownerId,
      gameCount: row.gameCount,
      first: page * GAMES_IN_A_PAGE,
      games: parsePage(row.games),
    };
  }

  /** The member's most recent file. */
  async latestOf(ownerId: string): Promise<string | undefined> {
    return (await this.filesOf(ownerId))[0]?.viewId;
  }

  personalData(): PersonalData {
    return {
      export: async (ownerId) => ({ viewedGames: this.gamesOf(ownerId) }),
      eraseSome: async (tx, ownerId) =>
        (await tx.viewedPage.deleteMany({ where: { ownerId }, limit: PAGES_DELETED_A_STEP })).count,
    };
  }

  async clearExpired(shards: Shards): Promise<boolean> {
    const viewIds = await dueIds(
      this.db,
      { table: 'ViewedPage', id: 'viewId', column: 'expiresAt' },
      this.now(),
      shards,
    );
    for (const viewId of new Set(viewIds)) await this.remove(viewId);
    return viewIds.length > 0;
  }

  /** Newest first. */
  private async filesOf(ownerId: string): Promise<{ viewId: string; size: number }[]> {
    const files = await this.db.viewedPage.groupBy({
      by: ['expiresAt', 'viewId'],
      where: { ownerId },
      _sum: { size: true },
      orderBy: [{ expiresAt: 'desc' }, { viewId: 'desc' }],
    });
    return files.map(({ viewId, _sum }) => ({ viewId, size: _sum.size ?? 0 }));
  }

  private async remove(viewId: string): Promise<void> {
    const step = (): Promise<{ count: number }> =>
      this.db.viewedPage.deleteMany({ where: { viewId }, limit: PAGES_DELETED_A_STEP });
    while ((await backgroundStep(step)).count === PAGES_DELETED_A_STEP);
  }

  private async *gamesOf(ownerId: string): AsyncGenerator<object> {
    for (const { viewId } of (await this.filesOf(ownerId)).reverse()) {
      const pages = inSteps<{ page: number; games: string }>((last) =>
        this.db.viewedPage.findMany({
          where: { viewId, page: { gt: last?.page ?? -1 } },
          orderBy: { page: 'asc' },
          take: PAGES_EXPORTED_A_STEP,
        }),
      );
      for await (const { games } of pages)
        yield* parsePage(games).map(({ checkpoints: _checkpoints, ...game }) => game);
    }
  }
}

/** How many from the start fit into so many bytes. */
function countWithin(items: readonly { size: number }[], bytes: number): number {
  let total = 0;
  const over = items.findIndex(({ size }) => (total += size) > bytes);
  return over < 0 ? items.length : over;
}
