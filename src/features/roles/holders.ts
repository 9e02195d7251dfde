import type { Transaction } from '../../db/database.js';
import type { RoleHolder } from '../../db/generated/sqlite/client.js';
import { dueIds } from '../../db/shards.js';
import { inSteps, type PersonalData, ROWS_A_STEP } from '../../service/personal-data.js';
import type { Shards } from '../../support/shards.js';
import { HOUR } from '../../support/time.js';
import type { Changed } from '../accounts/accounts.js';
import type { Core } from '../core-parts.js';
import { oweRoles } from './rules.js';

/** Ratings here, bans and their ends reach the roles by this. */
const ROUND_EVERY = HOUR;
/** Discord is asked again after this long, since a member who leaves and returns has lost their roles. */
const TRUSTED_FOR = 23 * HOUR;

/** A member whose roles have to be looked at. */
export interface Visit {
  readonly guildId: string;
  readonly userId: string;
  /** What they had earned at the last visit. */
  readonly recorded: readonly string[];
  /** Those of them that somebody else had given. */
  readonly found: readonly string[];
  readonly earned: readonly string[];
}

/** The record of the roles that Rookery has given, and of when each server is next to be gone through. */
export class Holders {
  constructor(private readonly parts: Core<'db' | 'memberData' | 'now'>) {}

  due(shards: Shards, except: readonly string[]): Promise<string[]> {
    const due = { table: 'RoleRound', id: 'guildId', column: 'dueAt', except };
    return dueIds(this.parts.db, due, this.parts.now(), shards);
  }

  async roundOf(guildId: string): Promise<number | undefined> {
    return (await this.parts.db.roleRound.findUnique({ where: { guildId } }))?.version;
  }

  /** A round that has more to do goes behind the other servers'. One with nothing to keep is the last. */
  async endRound(guildId: string, version: number, next: 'more' | 'later' | 'never'): Promise<void> {
    const { db, now } = this.parts;
    const where = { guildId, version };
    if (next === 'never') await db.roleRound.deleteMany({ where });
    else
      await db.roleRound.updateMany({ where, data: { dueAt: now() + (next === 'more' ? 0 : ROUND_EVERY) } });
  }

  /** Changes come before mere checks. */
  async visits(guildId: string, earners: ReadonlyMap<string, ReadonlySet<string>>): Promise<Visit[]> {
    const { db, now } = this.parts;
    const unseen = new Map(earners);
    const [changes, checks]: [Visit[], Visit[]] = [[], []];
    const rows = inSteps<RoleHolder>((last) =>
      db.roleHolder.findMany({
        where: { guildId, userId: { gt: last?.userId } },
        orderBy: { userId: 'asc' },
        take: ROWS_A_STEP,
      }),
    );
    for await (const row of rows) {
      const visit = { ...visitOf(row), earned: [...(earners.get(row.userId) ?? [])] };
      unseen.delete(row.userId);
      if (row.roleIds !== stored(visit.earned) || row.lookedAt === 0n) changes.push(visit);
      else if (Math.abs(now() - Number(row.lookedAt)) >= TRUSTED_FOR) checks.push(visit);
    }
    const newcomers = [...unseen].map(([userId, earned]) => ({
      guildId,
      userId,
      recorded: [],
      found: [],
      earned: [...earned],
    }));
    return [...changes, ...newcomers, ...checks];
  }

  /** The roles that Rookery itself has given a member, in each server. */
  async givenTo(userId: string): Promise<{ guildId: string; roleIds: string[] }[]> {
    const rows = await this.parts.db.roleHolder.findMany({ where: { userId } });
    return rows.map(visitOf).map(({ guildId, recorded, found }) => ({
      guildId,
      roleIds: recorded.filter((id) => !found.includes(id)),
    }));
  }

  /** Before a role is given, so that no crash can leave one that Rookery does not know for its own. */
  begin({ guildId, userId }: Visit, roleIds: readonly string[], found: readonly string[]): Promise<boolean> {
    const { memberData } = this.parts;
    const data = { roleIds: stored(roleIds), foundIds: stored(found), lookedAt: 0 };
    return memberData.whileLocked([userId], async (tx) => {
      if (await memberData.isBeingErased(userId, tx)) return false;
      const where = { guildId_userId: { guildId, userId } };
      await tx.roleHolder.upsert({ where, create: { guildId, userId, ...data }, update: data });
      return true;
    });
  }

  async finish({ guildId, userId }: Visit, roleIds: readonly string[]): Promise<void> {
    const { db, now } = this.parts;
    const where = { guildId, userId };
    if (roleIds.length === 0) await db.roleHolder.deleteMany({ where });
    else await db.roleHolder.updateMany({ where, data: { roleIds: stored(roleIds), lookedAt: now() } });
  }

  /** A member who turns to their link may have just come back to a server, so their roles are looked at afresh. */
  readonly accountsChanged: Changed = async (tx, userIds, by) => {
    const where = { userId: { in: [...userIds] } };
    if (by === 'member') await tx.roleHolder.updateMany({ where, data: { lookedAt: 0 } });
    const shown = await tx.shownAccount.groupBy({ by: ['guildId'], where });
    await oweRoles(tx, { guildId: { in: shown.map(({ guildId }) => guildId) } });
  };

  personalData(): PersonalData {
    return {
      export: async (userId) => ({ rolesGiven: await this.givenTo(userId) }),
      eraseSome: async (tx: Transaction, userId) =>
        (await tx.roleHolder.deleteMany({ where: { userId } })).count,
    };
  }
}

function visitOf({ guildId, userId, roleIds, foundIds }: RoleHolder): Visit {
  const listed = (ids: string): string[] => ids.split(' ').filter(Boolean);
  return { guildId, userId, recorded: listed(roleIds), found: listed(foundIds), earned: [] };
}

function stored(roleIds: readonly string[]): string {
  return [...new Set(roleIds)].sort().join(' ');
}
