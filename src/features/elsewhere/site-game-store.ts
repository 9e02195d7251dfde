import type { Color } from '../../chess/color.js';
import type { Transaction } from '../../db/database.js';
import type { SiteGame as Row } from '../../db/generated/sqlite/client.js';
import { firstToFindRows, type PersonalData, ROWS_A_STEP } from '../../service/personal-data.js';
import { SITE, type Site } from '../../sites/site.js';
import { backgroundStep } from '../../support/background-step.js';
import { type Account, storeIfLinked } from '../accounts/accounts.js';
import type { Core } from '../core-parts.js';
import { OUTLINE, type Outline } from './outline.js';

export const GAMES_AN_ACCOUNT = 200;

export interface SiteGame {
  readonly site: Site;
  readonly url: string;
  readonly playedAt: number;
  readonly outline: Outline;
}

export interface Fetch {
  /** Where the next one begins. */
  readonly since: number;
  readonly fetchedAt: number;
}

/** The latest games of each linked account, and how far they have been fetched. */
export class SiteGameStore {
  constructor(private readonly parts: Core<'db' | 'memberData'>) {}

  /** Newest first. */
  async of(userId: string, sites: readonly Site[], color?: Color, take?: number): Promise<SiteGame[]> {
    if (sites.length === 0) return [];
    const where = { userId, site: { in: [...sites] }, color };
    return backgroundStep(async () =>
      (await this.parts.db.siteGame.findMany({ where, orderBy: { playedAt: 'desc' }, take })).map(gameOf),
    );
  }

  async lastFetch({ userId, site }: Account): Promise<Fetch | undefined> {
    const row = await this.parts.db.siteFetch.findUnique({ where: { userId_site: { userId, site } } });
    return row ? { since: Number(row.since), fetchedAt: Number(row.fetchedAt) } : undefined;
  }

  async add(account: Account, games: readonly SiteGame[], fetch: Fetch): Promise<void> {
    const own = { userId: account.userId, site: account.site };
    const data = games.map(({ url, playedAt, outline }) => ({
      ...own,
      url,
      playedAt,
      color: outline.color,
      outline: JSON.stringify(outline),
    }));
    await storeIfLinked(this.parts.memberData, account, async (tx) => {
      await tx.siteGame.deleteMany({ where: { ...own, url: { in: data.map(({ url }) => url) } } });
      await tx.siteGame.createMany({ data });
      const old = await tx.siteGame.findMany({
        where: own,
        select: { url: true },
        orderBy: { playedAt: 'desc' },
        skip: GAMES_AN_ACCOUNT,
      });
      await tx.siteGame.deleteMany({ where: { ...own, url: { in: old.map(({ url }) => url) } } });
      await tx.siteFetch.upsert({ where: { userId_site: own }, create: { ...own, ...fetch }, update: fetch });
    });
  }

  async remove(tx: Transaction, userId: string, site: Site): Promise<void> {
    await tx.siteGame.deleteMany({ where: { userId, site } });
    await tx.siteFetch.deleteMany({ where: { userId, site } });
  }

  personalData(): PersonalData {
    return {
      export: async (userId) => ({
        siteGames: (await this.of(userId, SITE.options)).map(({ outline, playedAt, ...game }) => ({
          ...game,
          playedAt: new Date(playedAt).toISOString(),
          ...outline,
        })),
        siteFetches: (await this.parts.db.siteFetch.findMany({ where: { userId } })).map(
          ({ site, fetchedAt }) => ({ site, fetchedAt: new Date(Number(fetchedAt)).toISOString() }),
        ),
      }),
      eraseSome: (tx, userId) =>
        firstToFindRows(
          () => tx.siteGame.deleteMany({ where: { userId }, limit: ROWS_A_STEP }),
          () => tx.siteFetch.deleteMany({ where: { userId } }),
        ),
    };
  }
}

function gameOf({ site, url, playedAt, outline }: Row): SiteGame {
  return {
    site: SITE.parse(site),
    url,
    playedAt: Number(playedAt),
    outline: OUTLINE.parse(JSON.parse(outline)),
  };
}
