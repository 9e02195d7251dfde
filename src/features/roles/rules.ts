import { z } from 'zod';
import type { Transaction } from '../../db/database.js';
import type { Prisma } from '../../db/generated/sqlite/client.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { shardKeyOf } from '../../support/shards.js';
import { AT_ONCE } from '../../support/time.js';
import { SITE_RATINGS } from '../accounts/site-ratings.js';
import type { Core } from '../core-parts.js';

export const ROLE_RATINGS = ['live', 'correspondence', 'puzzle', ...SITE_RATINGS] as const;
export type RoleRating = (typeof ROLE_RATINGS)[number];

/** A `winner` has won the last event that named the role as its prize. */
const BASIS = z.enum([...ROLE_RATINGS, 'winner']);
export type Basis = z.infer<typeof BASIS>;

export const MOST_RULES = 100;

/** Both ends of the range are within it. A role may have several rules, and any one of them earns it. */
export interface Rule {
  readonly roleId: string;
  readonly basis: Basis;
  readonly least: number | null;
  readonly most: number | null;
}

export type RuleRefusal = { readonly code: 'empty-range' | 'too-many-rules' | 'no-such-rule' | 'promised' };

/** What events say of the roles that are their prizes. */
export interface Prizes {
  /** Those who have won the last event that had it. */
  winnersOf(guildId: string, roleId: string): Promise<string[]>;
  /** An event that has yet to end has it. */
  isPromised(guildId: string, roleId: string): Promise<boolean>;
}

/** Which roles a server gives, and for what. The caller has checked the role. */
export class RoleRules {
  constructor(private readonly parts: Core<'db' | 'memberData'> & { readonly prizes: Prizes }) {}

  async of(guildId: string): Promise<Rule[]> {
    const rows = await this.parts.db.roleRule.findMany({ where: { guildId } });
    return rows
      .map(({ roleId, basis, least, most }) => ({ roleId, basis: BASIS.parse(basis), least, most }))
      .sort((a, b) => a.basis.localeCompare(b.basis) || (a.least ?? 0) - (b.least ?? 0));
  }

  /** It replaces the role's rule for that rating. */
  async set(guildId: string, rule: Rule): Promise<Result<undefined, RuleRefusal>> {
    if ((rule.least ?? 0) > (rule.most ?? Number.POSITIVE_INFINITY)) return refuse({ code: 'empty-range' });
    return this.parts.memberData.whileLocked([`roles ${guildId}`], async (tx) => {
      await storeRule(tx, guildId, rule);
      const isOver = (await tx.roleRule.count({ where: { guildId } })) > MOST_RULES;
      return isOver ? refuse({ code: 'too-many-rules' }) : ok(undefined);
    });
  }

  /** With no rating named, its rules for ratings. Only a role that has none stops being a prize. */
  async remove(
    guildId: string,
    roleId: string,
    rating: RoleRating | undefined,
  ): Promise<Result<'rating' | 'prize', RuleRefusal>> {
    if (await this.forget(guildId, roleId, rating ?? { not: 'winner' })) return ok('rating');
    if (rating) return refuse({ code: 'no-such-rule' });
    if (await this.parts.prizes.isPromised(guildId, roleId)) return refuse({ code: 'promised' });
    return (await this.forget(guildId, roleId)) ? ok('prize') : refuse({ code: 'no-such-rule' });
  }

  /** Says whether there was such a rule. */
  forget(guildId: string, roleId: string, basis?: Basis | { not: Basis }): Promise<boolean> {
    return this.parts.db.$transaction(async (tx) => {
      const { count } = await tx.roleRule.deleteMany({ where: { guildId, roleId, basis } });
      if (count > 0) await oweRoles(tx, { guildId });
      return count > 0;
    });
  }

  /** For a moderator who may just have mended the bot's permissions. */
  hurry(guildId: string): Promise<void> {
    return oweRoles(this.parts.db, { guildId });
  }
}

const OWED = { version: { increment: 1 }, dueAt: AT_ONCE } as const;

export async function storeRule(tx: Transaction, guildId: string, rule: Rule): Promise<void> {
  const { roleId, basis } = rule;
  await tx.roleRule.upsert({
    where: { guildId_roleId_basis: { guildId, roleId, basis } },
    create: { guildId, ...rule },
    update: rule,
  });
  await tx.roleRound.upsert({
    where: { guildId },
    create: { guildId, shardKey: shardKeyOf(guildId), dueAt: AT_ONCE },
    update: OWED,
  });
}

/** Has these servers' roles looked at now, and not at their next round. One that gives none is passed over. */
export async function oweRoles(tx: Transaction, where: Prisma.RoleRoundWhereInput): Promise<void> {
  await tx.roleRound.updateMany({ where, data: OWED });
}
