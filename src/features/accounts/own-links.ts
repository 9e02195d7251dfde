import { SITE, type Site, type SiteFault } from '../../sites/site.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { NO_SERVER } from '../../support/shards.js';
import type { Core } from '../core-parts.js';
import { type Account, columnsOf, type LinkedAccounts } from './accounts.js';
import { CHECK_EVERY, type Claim, type Claims, type LinkRequest, show } from './claims.js';

export interface OwnAccount extends Account {
  /** The servers in which it shows. */
  readonly guildIds: readonly string[];
}

export interface Overview {
  readonly accounts: readonly OwnAccount[];
  readonly claims: readonly Claim[];
}

type NotLinked = { readonly code: 'not-linked'; readonly site: Site };
export type OwnLinkRefusal =
  NotLinked | SiteFault | { readonly code: 'name-taken-over'; readonly site: Site };

export interface OwnLinkParts extends Core<'db' | 'memberData' | 'sites' | 'now'> {
  readonly accounts: LinkedAccounts;
  readonly claims: Claims;
}

/** What a member does about the accounts that they have linked. */
export class OwnLinks {
  constructor(private readonly parts: OwnLinkParts) {}

  async overview(userId: string): Promise<Overview> {
    const { db, accounts, claims } = this.parts;
    const shown = await db.shownAccount.findMany({ where: { userId } });
    return {
      accounts: (await accounts.of(userId)).map((account) => ({
        ...account,
        guildIds: shown.filter(({ site }) => SITE.parse(site) === account.site).map(({ guildId }) => guildId),
      })),
      claims: await claims.of(userId),
    };
  }

  /** `NO_SERVER` hides it in all, and so in those that the member has left. */
  setShown(
    request: LinkRequest,
    site: Site,
    guildId: string,
    isShown: boolean,
  ): Promise<Result<undefined, NotLinked>> {
    const { memberData, accounts } = this.parts;
    const userId = request.member.id;
    return memberData.storeFor(request, async (tx) => {
      if (!(await tx.linkedAccount.count({ where: { userId, site } })))
        return refuse({ code: 'not-linked', site });
      if (isShown) await show(tx, { guildId, userId, site });
      await accounts.changed(tx, [userId], 'member');
      if (!isShown)
        await tx.shownAccount.deleteMany({
          where: { userId, site, ...(guildId !== NO_SERVER && { guildId }) },
        });
      return ok(undefined);
    });
  }

  /** Also withdraws a claim on that site. It says whether there was a link. */
  remove(request: LinkRequest, site: Site): Promise<Result<'unlinked' | 'withdrawn', NotLinked>> {
    const where = { userId: request.member.id, site };
    return this.parts.memberData.storeFor(request, async (tx) => {
      const claims = await tx.accountClaim.deleteMany({ where });
      if (!(await tx.linkedAccount.count({ where })))
        return claims.count > 0 ? ok('withdrawn') : refuse({ code: 'not-linked', site });
      await this.parts.accounts.unlink(tx, where.userId, site);
      return ok('unlinked');
    });
  }

  /** Says whether there was one. */
  async withdrawClaim({ member }: LinkRequest, site: Site): Promise<boolean> {
    return (await this.parts.db.accountClaim.deleteMany({ where: { userId: member.id, site } })).count > 0;
  }

  /** Reads the ratings now, for a member who has just earned a role. */
  async refresh(request: LinkRequest, site: Site): Promise<Result<undefined, OwnLinkRefusal>> {
    const { sites, memberData, accounts, now } = this.parts;
    const userId = request.member.id;
    const account = (await accounts.of(userId)).find((one) => one.site === site);
    if (!account) return refuse({ code: 'not-linked', site });
    if (Math.abs(now() - account.confirmedAt) < CHECK_EVERY) return ok(undefined);
    const profile = await sites.of(site).profile(account.name, request);
    if (!profile.ok) return profile;
    if (profile.value.id !== account.id) return refuse({ code: 'name-taken-over', site });
    return memberData.storeFor(request, async (tx) => {
      const where = { userId, site, accountId: account.id };
      await tx.linkedAccount.updateMany({ where, data: columnsOf(profile.value, now()) });
      await accounts.changed(tx, [userId], 'member');
      return ok(undefined);
    });
  }
}
