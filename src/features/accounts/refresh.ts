import type { Prisma } from '../../db/generated/sqlite/client.js';
import { MOST_IDS_AT_ONCE } from '../../sites/lichess.js';
import { type Profile, SITE, SITES, type Site, type SiteFault } from '../../sites/site.js';
import { backgroundStep } from '../../support/background-step.js';
import { chunks } from '../../support/chunks.js';
import { DAY, MINUTE } from '../../support/time.js';
import type { Debt } from '../../work/runner.js';
import type { Core } from '../core-parts.js';
import { type Account, accountOf, columnsOf, type LinkedAccounts, REFRESH_EVERY } from './accounts.js';

/** Lichess allows 8,000 in this time. */
const LICHESS_ALLOWANCE = { accounts: 6000, within: 10 * MINUTE };
/** An account that could not be read goes behind the others. */
const AGAIN_AFTER = 30 * MINUTE;
/** A site says "not found" in error now and then, and a wrong base address says it of everybody. */
export const MISSING_AFTER = 7 * DAY;
const ACCOUNTS_A_STEP = 50;

type Columns = Prisma.LinkedAccountUpdateManyMutationInput;

/** What is to be written of an account. */
type Finding = readonly [Account, Columns];

class SiteFailed extends Error {
  override name = 'SiteFailed';

  constructor(readonly fault: SiteFault) {
    super(`${fault.site}: ${fault.code}`);
  }
}

export interface RefreshParts extends Core<'db' | 'sites' | 'now'> {
  readonly accounts: LinkedAccounts;
}

/** Keeps linked accounts current, in the process of shard 0. Only an answer about an account ever changes it. */
export class Refresher {
  readonly debt: Debt<string> = {
    name: 'refresh of linked accounts',
    longestPause: 15 * MINUTE,
    due: async ({ ids }, except) => (ids.includes(0) ? this.dueSites(except) : []),
    pay: async (site, stopping) => {
      while (!stopping.aborted && (await (site === 'lichess' ? this.lichess() : this.chesscom())));
    },
    judge: (error) => {
      if (!(error instanceof SiteFailed)) return undefined;
      const { fault } = error;
      return {
        isRefusal: true,
        retryAfter: 'retryAt' in fault ? fault.retryAt - this.parts.now() : undefined,
      };
    },
  };

  /** When the allowance was last found to be spent. It is counted again a minute later. */
  private spentAt = 0;

  constructor(private readonly parts: RefreshParts) {}

  private async dueSites(except: readonly string[]): Promise<Site[]> {
    const { db, sites, now } = this.parts;
    const isResting = (site: Site): boolean => site === 'lichess' && Math.abs(this.spentAt - now()) < MINUTE;
    const open = SITES.filter((site) => sites.of(site).isOn && !except.includes(site) && !isResting(site));
    if (open.length === 0) return [];
    const rows = await db.$plain.select<{ site: string }>(
      `SELECT "site" FROM (${open.map((site) => `SELECT '${site}' AS "site"`).join(' UNION ')}) AS open
      WHERE EXISTS (SELECT 1 FROM "LinkedAccount" WHERE "site" = open."site" AND "refreshAt" <= ?)`,
      now(),
    );
    return rows.map(({ site }) => SITE.parse(site));
  }

  /** Each of these two says whether there may be more to do. */
  private async lichess(): Promise<boolean> {
    const { db, sites, now } = this.parts;
    const site = 'lichess';
    if ((await this.next(site, now(), 1)).length === 0) return false;
    const askedAt = { gt: now() - LICHESS_ALLOWANCE.within, lte: now() };
    const asked = await db.linkedAccount.count({ where: { site, askedAt } });
    if (asked + MOST_IDS_AT_ONCE > LICHESS_ALLOWANCE.accounts) {
      this.spentAt = now();
      return false;
    }
    // Those that are due soon ride along, so that requests stay few however the members came.
    const batch = await this.next(site, now() + REFRESH_EVERY / 2, MOST_IDS_AT_ONCE, askedAt.gt);
    const ids = batch.map(({ id }) => id);
    if (ids.length === 0) return false;
    await db.linkedAccount.updateMany({
      where: { site, accountId: { in: ids } },
      data: { askedAt: now(), refreshAt: now() + AGAIN_AFTER },
    });
    const profiles = await sites.lichess.profiles(ids, 'background');
    if (!profiles.ok) throw new SiteFailed(profiles.refusal);
    const byId = new Map(profiles.value.map((profile) => [profile.id, profile]));
    await this.store(batch.map((account) => [account, this.judged(account, byId.get(account.id))]));
    return true;
  }

  private async chesscom(): Promise<boolean> {
    const { sites, now } = this.parts;
    const batch = await this.next('chesscom', now(), ACCOUNTS_A_STEP);
    const findings: Finding[] = [];
    try {
      for (const account of batch) {
        const { standing } = account;
        const known = standing === 'missing' ? undefined : { ...account, standing };
        const profile = await sites.chesscom.profile(account.name, 'background', known);
        if (profile.ok || profile.refusal.code === 'site-not-found')
          findings.push([account, this.judged(account, profile.ok ? profile.value : undefined)]);
        else if (profile.refusal.code === 'site-gone')
          findings.push([
            account,
            { standing: standing === 'marked' ? standing : 'closed', refreshAt: null },
          ]);
        else {
          findings.push([account, { refreshAt: now() + AGAIN_AFTER }]);
          throw new SiteFailed(profile.refusal);
        }
      }
    } finally {
      await this.store(findings);
    }
    return batch.length > 0;
  }

  private async next(site: Site, dueBy: number, take: number, askedBy?: number): Promise<Account[]> {
    const rows = await backgroundStep(() =>
      this.parts.db.linkedAccount.findMany({
        where: { site, refreshAt: { lte: dueBy }, askedAt: { lte: askedBy } },
        orderBy: { refreshAt: 'asc' },
        take,
      }),
    );
    return rows.map(accountOf);
  }

  private judged(account: Account, profile: Profile | undefined): Columns {
    const now = this.parts.now();
    if (profile?.id === account.id) return columnsOf(profile, now);
    // A profile with another id is a stranger's, who has taken the name.
    const isLost = account.standing === 'good' && (profile || now - account.confirmedAt >= MISSING_AFTER);
    return { refreshAt: now + REFRESH_EVERY, ...(isLost && { standing: 'missing' }) };
  }

  private async store(findings: readonly Finding[]): Promise<void> {
    const { db, accounts } = this.parts;
    for (const some of chunks(findings, ACCOUNTS_A_STEP))
      await backgroundStep(() =>
        db.$transaction(async (tx) => {
          for (const [{ userId, site, id: accountId }, data] of some)
            await tx.linkedAccount.updateMany({ where: { userId, site, accountId }, data });
          const changed = some.filter(isChange).map(([{ userId }]) => userId);
          if (changed.length > 0) await accounts.changed(tx, changed, 'site');
        }),
      );
  }
}

function isChange([account, { standing = account.standing, ratings }]: Finding): boolean {
  return (
    standing !== account.standing || (ratings !== undefined && ratings !== JSON.stringify(account.ratings))
  );
}
