import type { Database, Transaction } from '../../db/database.js';
import type { LinkedAccount } from '../../db/generated/sqlite/client.js';
import { type Profile, SITE, type Site, type SiteRatings } from '../../sites/site.js';

/** A `missing` account is no longer to be found under its name. */
export type Standing = Profile['standing'] | 'missing';

export interface Account extends Omit<Profile, 'standing'> {
  readonly userId: string;
  readonly site: Site;
  readonly standing: Standing;
  readonly confirmedAt: number;
}

/** Runs in the transaction that ends a link, as the account is removed, replaced or proved by someone else. */
export type Unlinked = (tx: Transaction, userId: string, site: Site) => Promise<unknown>;

/** Members' accounts on the chess sites, as they were last seen. Reading them contacts no site. */
export class LinkedAccounts {
  private readonly followers: Unlinked[] = [];

  constructor(private readonly db: Database) {}

  /** For what the member alone sees. */
  async of(userId: string): Promise<Account[]> {
    const rows = await this.db.linkedAccount.findMany({ where: { userId }, orderBy: { site: 'desc' } });
    return rows.map(accountOf);
  }

  /** For what others see, and what a server goes by. */
  async shownIn(guildId: string, userId: string, tx: Transaction = this.db): Promise<Account[]> {
    return shownAccounts(tx, guildId, [userId]);
  }

  onUnlink(follower: Unlinked): void {
    this.followers.push(follower);
  }

  async unlink(tx: Transaction, userId: string, site: Site): Promise<void> {
    for (const follower of this.followers) await follower(tx, userId, site);
    await tx.shownAccount.deleteMany({ where: { userId, site } });
    await tx.linkedAccount.deleteMany({ where: { userId, site } });
  }
}

export async function shownAccounts(
  tx: Transaction,
  guildId: string,
  userIds: readonly string[],
): Promise<Account[]> {
  const shown = await tx.shownAccount.findMany({ where: { guildId, userId: { in: [...userIds] } } });
  if (shown.length === 0) return [];
  const rows = await tx.linkedAccount.findMany({
    where: { userId: { in: shown.map(({ userId }) => userId) } },
    orderBy: { site: 'desc' },
  });
  const keys = new Set(shown.map(({ userId, site }) => userId + site));
  return rows.filter(({ userId, site }) => keys.has(userId + site)).map(accountOf);
}

export function accountOf(row: LinkedAccount): Account {
  const { userId, name, etags } = row;
  return {
    userId,
    name,
    etags,
    site: SITE.parse(row.site),
    id: row.accountId,
    standing: row.standing as Standing,
    ratings: JSON.parse(row.ratings) as SiteRatings,
    confirmedAt: Number(row.confirmedAt),
  };
}
