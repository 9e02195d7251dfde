import { randomInt } from 'node:crypto';
import type { PersonalTransaction } from '../../db/database.js';
import type { AccountClaim } from '../../db/generated/sqlite/client.js';
import { dueIds } from '../../db/shards.js';
import type { MemberRequest } from '../../service/member-data.js';
import { type Asking, type ReadProfile, SITE, SITES, type Site, type SiteFault } from '../../sites/site.js';
import { clamp } from '../../support/clamp.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { NO_SERVER, shardKeyOf } from '../../support/shards.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../support/time.js';
import type { Debt } from '../../work/runner.js';
import type { Core } from '../core-parts.js';
import type { Outbox } from '../outbox/outbox.js';
import { columnsOf, type LinkedAccounts } from './accounts.js';

export const CHECK_EVERY = 10 * SECOND;
/** Chess.com may take half of this to show a change. */
const CODE_LIFE = DAY;
/** No letter or digit that is taken for another. */
const CODE_SIGNS = 'abcdefghjkmnpqrstuvwxyz23456789';
const CODE_LENGTH = 8;

export interface Claim {
  readonly site: Site;
  readonly name: string;
  readonly code: string;
  readonly expiresAt: number;
}

export type ClaimRefusal =
  | SiteFault
  | { readonly code: 'no-claim' }
  | { readonly code: 'account-closed'; readonly site: Site }
  | { readonly code: 'checked-just-now'; readonly retryAt: number }
  | { readonly code: 'code-not-seen'; readonly claim: Claim };

export type LinkRequest = MemberRequest & { readonly guildId: string };

export interface ClaimParts extends Core<'db' | 'memberData' | 'sites' | 'now'> {
  readonly accounts: LinkedAccounts;
  readonly outbox: Outbox;
}

/** A member proves an account by putting a code in its profile, which only its owner can do. */
export class Claims {
  /** Looks unasked, less and less often, so that nobody has to come back and tap. */
  readonly debt: Debt<number> = {
    name: "look for a link's code",
    mostAtOnce: 1,
    due: async (shards, except) => {
      const due = { table: 'AccountClaim', id: 'id', column: 'lookAt', except };
      return (await dueIds(this.parts.db, due, this.parts.now(), shards)).map(Number);
    },
    pay: (id) => this.lookUnasked(id),
  };

  constructor(private readonly parts: ClaimParts) {}

  async of(userId: string): Promise<Claim[]> {
    const where = { userId, expiresAt: { gt: this.parts.now() } };
    return (await this.parts.db.accountClaim.findMany({ where, orderBy: { site: 'desc' } })).map(claimOf);
  }

  /** It replaces the member's claim on that site, and leaves their link until this one is proved. */
  async make(request: LinkRequest, site: Site, name: string): Promise<Result<Claim, ClaimRefusal>> {
    const { sites, memberData, now } = this.parts;
    const profile = await sites.of(site).profile(name, request);
    if (!profile.ok) return profile;
    if (profile.value.standing === 'closed') return refuse({ code: 'account-closed', site });
    const { guildId } = request;
    const userId = request.member.id;
    const signs = Array.from({ length: CODE_LENGTH }, () => CODE_SIGNS[randomInt(CODE_SIGNS.length)]);
    return memberData.storeFor(request, async (tx) => {
      await tx.accountClaim.deleteMany({ where: { userId, site } });
      const made = await tx.accountClaim.create({
        data: {
          userId,
          site,
          guildId,
          name: profile.value.name,
          code: `rookery-${signs.join('')}`,
          shardKey: shardKeyOf(guildId),
          lookAt: now() + MINUTE,
          expiresAt: now() + CODE_LIFE,
        },
      });
      return ok(claimOf(made));
    });
  }

  async check(request: LinkRequest, site: Site): Promise<Result<undefined, ClaimRefusal>> {
    const { db, now } = this.parts;
    const where = { userId: request.member.id, site, expiresAt: { gt: now() } };
    const row = await db.accountClaim.findFirst({ where });
    if (!row) return refuse({ code: 'no-claim' });
    const { id, checkedAt } = row;
    const isTooSoon = Math.abs(now() - Number(checkedAt)) < CHECK_EVERY;
    if (
      isTooSoon ||
      !(await db.accountClaim.updateMany({ where: { id, checkedAt }, data: { checkedAt: now() } })).count
    )
      return refuse({
        code: 'checked-just-now',
        retryAt: (isTooSoon ? Number(checkedAt) : now()) + CHECK_EVERY,
      });
    return this.look(row, request);
  }

  private async lookUnasked(id: number): Promise<void> {
    const { db, now } = this.parts;
    const row = await db.accountClaim.findFirst({ where: { id, lookAt: { lte: now() } } });
    if (!row) return;
    const expiresAt = Number(row.expiresAt);
    if (expiresAt <= now()) {
      await db.accountClaim.deleteMany({ where: { id } });
      return;
    }
    const age = now() - (expiresAt - CODE_LIFE);
    const lookAt = Math.min(now() + clamp(age, MINUTE, HOUR), expiresAt);
    await db.accountClaim.updateMany({ where: { id }, data: { lookAt } });
    await this.look(row, 'background');
  }

  private async look(row: AccountClaim, asking: Asking): Promise<Result<undefined, ClaimRefusal>> {
    const { db, sites, memberData, outbox } = this.parts;
    const { id, userId, guildId } = row;
    const claim = claimOf(row);
    const profile = await sites.of(claim.site).profile(claim.name, asking);
    if (!profile.ok) return profile;
    if (!bare(profile.value.text).includes(bare(claim.code))) return refuse({ code: 'code-not-seen', claim });
    const aboutId = SITES.indexOf(claim.site);
    const former = await db.linkedAccount.findFirst({
      where: { site: claim.site, accountId: profile.value.id, userId: { not: userId } },
    });
    return memberData.whileLocked(former ? [userId, former.userId] : [userId], async (tx) => {
      // The member may have withdrawn it meanwhile, or asked for their data to be deleted.
      const isStanding = (await tx.accountClaim.deleteMany({ where: { id } })).count > 0;
      if (!isStanding || (await memberData.isBeingErased(userId, tx))) return refuse({ code: 'no-claim' });
      const isTakenOver =
        former &&
        (await tx.linkedAccount.count({ where: { userId: former.userId, site: claim.site } })) > 0 &&
        !(await memberData.isBeingErased(former.userId, tx));
      await this.link(tx, row, profile.value);
      if (asking === 'background') await outbox.add(tx, { userId, kind: 'linked', aboutId }, guildId);
      if (isTakenOver) await outbox.add(tx, { userId: former.userId, kind: 'displaced', aboutId }, guildId);
      return ok(undefined);
    });
  }

  /** An account belongs to whoever proved it last, so one who has lost their Discord account is not locked out. */
  private async link(tx: PersonalTransaction, row: AccountClaim, profile: ReadProfile): Promise<void> {
    const { memberData, accounts, now } = this.parts;
    const { userId, guildId } = row;
    const site = SITE.parse(row.site);
    const accountId = profile.id;
    await memberData.alsoLock(tx, `${site} ${accountId}`);
    const displaced = await tx.linkedAccount.findMany({
      where: { site, OR: [{ userId }, { accountId }], NOT: { userId, accountId } },
    });
    for (const other of displaced) await accounts.unlink(tx, other.userId, site);
    const columns = columnsOf(profile, now());
    await tx.linkedAccount.upsert({
      where: { userId_site: { userId, site } },
      create: { userId, site, ...columns },
      update: columns,
    });
    if (guildId !== NO_SERVER) await show(tx, { guildId, userId, site });
    await accounts.changed(tx, [userId], 'member');
  }
}

export async function show(
  tx: PersonalTransaction,
  shown: { guildId: string; userId: string; site: Site },
): Promise<void> {
  await tx.shownAccount.upsert({ where: { guildId_userId_site: shown }, create: shown, update: {} });
}

function claimOf({ site, name, code, expiresAt }: AccountClaim): Claim {
  return { site: SITE.parse(site), name, code, expiresAt: Number(expiresAt) };
}

/** A phone may have given the code a capital, a longer dash or a space. */
function bare(text: string): string {
  return text.toLowerCase().replace(/[^a-z\d]/g, '');
}
