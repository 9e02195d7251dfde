import type { Database, PersonalTransaction, Transaction } from '../../db/database.js';
import type { LinkedAccount, Prisma } from '../../db/generated/sqlite/client.js';
import type { MemberData } from '../../service/member-data.js';
import { type Profile, SITE, type Site, type SiteRatings } from '../../sites/site.js';
import { HOUR } from '../../support/time.js';

/** Chess.com's own data may be as old again, and roles are to be current within a day. */
export const REFRESH_EVERY = 12 * HOUR;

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

/** Runs in the transaction that changes what these members' accounts say, or where they show. */
export type Changed = (
  tx: Transaction,
  userIds: readonly string[],
  by: 'member' | 'site',
) => Promise<unknown>;

/** Members' accounts on the chess sites, as they were last seen. Reading them contacts no site. */
export class LinkedAccounts {
  private readonly followers: Unlinked[] = [];
  private readonly watchers: Changed[] = [];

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

  onChange(watcher: Changed): void {
    this.watchers.push(watcher);
  }

  readonly changed: Changed = async (...change) => {
    for (const watcher of this.watchers) await watcher(...change);
  };

  /** The accounts that show in a server and are not in good standing, for its arbiters. */
  async flaggedIn(guildId: string): Promise<Account[]> {
    const rows = await this.db.$plain.select<LinkedAccount>(
      `SELECT account.* FROM "ShownAccount" shown JOIN "LinkedAccount" account USING ("userId", "site")
      WHERE "guildId" = ? AND "standing" <> 'good' ORDER BY "standing" <> 'marked', "name"`,
      guildId,
    );
    return rows.map(accountOf);
  }

  async unlink(tx: Transaction, userId: string, site: Site): Promise<void> {
    await this.changed(tx, [userId], 'member');
    for (const follower of this.followers) await follower(tx, userId, site);
    await tx.shownAccount.deleteMany({ where: { userId, site } });
    await tx.linkedAccount.deleteMany({ where: { userId, site } });
  }
}

/** Stores what a site has told of an account, unless the link has ended or its member's data is being deleted by now. */
export function storeIfLinked(
  memberData: MemberData,
  { userId, site, id: accountId }: Account,
  write: (tx: PersonalTransaction) => Promise<void>,
): Promise<void> {
  return memberData.whileLocked([userId], async (tx) => {
    const isLinked = await tx.linkedAccount.count({ where: { userId, site, accountId } });
    if (isLinked && !(await memberData.isBeingErased(userId, tx))) await write(tx);
  });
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

/** What a site has just told of an account, as its row holds it. */
export function columnsOf(
  { id, name, standing, ratings, etags }: Profile,
  now: number,
): Omit<Prisma.LinkedAccountCreateInput, 'userId' | 'site'> {
  const times = { confirmedAt: now, refreshAt: now + REFRESH_EVERY };
  return { accountId: id, name, standing, etags, ratings: JSON.stringify(ratings), ...times };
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
