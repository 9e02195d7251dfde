import { RESTJSONErrorCodes } from 'discord.js';
import { isFinalRefusal } from '../../../discord/kit/faults.js';
import type { RoleFault } from '../../../discord/kit/roles.js';
import { KeyedQueues } from '../../../support/keyed-queues.js';
import { codeOf } from '../../../support/user-error.js';
import type { Chore } from '../../../work/poller.js';
import type { Edge } from '../../edge-parts.js';
import type { Earners } from '../earners.js';
import type { Holders, Visit } from '../holders.js';
import type { RoleRules, Rule } from '../rules.js';

/** Then another server has its turn, and what was earned is worked out afresh. */
const VISITS_A_TURN = 50;

export interface GiverParts extends Edge<'roles' | 'courier' | 'settings' | 'memberData'> {
  readonly rules: RoleRules;
  readonly earners: Earners;
  readonly holders: Holders;
}

/** The roles that a round must leave alone, which grow as Discord refuses one. */
interface Limits {
  readonly ungivable: Set<string>;
  readonly untakable: Set<string>;
}

/** The role that makes an arbiter is a moderator's too, as far as Rookery goes. */
export async function faultOfRole(
  { roles, settings }: Edge<'roles' | 'settings'>,
  guildId: string,
  roleId: string,
): Promise<RoleFault | undefined> {
  const fault = roles.faultOf(guildId, roleId);
  const { arbiterRoleId } = await settings.club(guildId);
  return fault !== 'deleted' && roleId === arbiterRoleId ? 'has-powers' : fault;
}

/** Brings members' roles in Discord into line with what they have earned. It takes only a role that it has given. */
export class RoleGiver {
  readonly chore: Chore;
  private readonly members = new KeyedQueues();

  constructor(private readonly parts: GiverParts) {
    this.chore = parts.courier.runner<string>({
      name: 'round of roles',
      mostAtOnce: 2,
      due: (shards, except) => parts.holders.due(shards, except),
      pay: (guildId, stopping) => this.round(guildId, stopping),
    });
  }

  /** Before a member's data is deleted, after which nothing would know of their roles. */
  takeAll(userId: string): Promise<void> {
    return this.members.add(userId, async () => {
      for (const { guildId, roleIds } of await this.parts.holders.givenTo(userId))
        for (const roleId of roleIds) await this.change({ guildId, userId }, roleId, false);
    });
  }

  private async round(guildId: string, stopping: AbortSignal): Promise<void> {
    const { roles, rules, earners, holders } = this.parts;
    const version = await holders.roundOf(guildId);
    if (version === undefined) return;
    if (!roles.knows(guildId)) return holders.endRound(guildId, version, 'later');

    const limits: Limits = { ungivable: new Set(), untakable: new Set() };
    const standing = await rules.of(guildId);
    const inForce: Rule[] = [];
    for (const rule of standing) {
      const fault = await faultOfRole(this.parts, guildId, rule.roleId);
      if (fault === 'deleted') await rules.forget(guildId, rule.roleId);
      if (fault) limits.ungivable.add(rule.roleId);
      // A role can gain powers after it was named, and then nobody has earned it.
      if (fault !== 'deleted' && fault !== 'has-powers') inForce.push(rule);
    }
    const visits = await holders.visits(guildId, await earners.of(guildId, inForce));
    let made = 0;
    for (const visit of visits) {
      if (made === VISITS_A_TURN || stopping.aborted) return holders.endRound(guildId, version, 'more');
      if (await this.members.add(visit.userId, () => this.visit(visit, limits))) made++;
    }
    await holders.endRound(guildId, version, standing.length + visits.length === 0 ? 'never' : 'later');
  }

  /** Says whether it did all that was owed, so that a role which cannot be changed uses up no turn. */
  private async visit(visit: Visit, { ungivable, untakable }: Limits): Promise<boolean> {
    const { roles, holders, memberData } = this.parts;
    const { guildId, userId, recorded } = visit;
    const given = recorded.filter((id) => !visit.found.includes(id));
    const earned = visit.earned.filter((id) => recorded.includes(id) || !ungivable.has(id));
    const lost = given.filter((id) => !earned.includes(id));
    const isBlocked = earned.length < visit.earned.length || lost.some((id) => untakable.has(id));
    const hasWork = lost.some((id) => !untakable.has(id)) || earned.some((id) => !recorded.includes(id));
    if (isBlocked && !hasWork) return false;
    if (await memberData.isBeingErased(userId)) return false;

    const held = await roles.heldBy(guildId, userId);
    const kept = new Set([...given, ...earned]);
    const found = earned.filter((id) => !given.includes(id) && held?.includes(id));
    if (!(await holders.begin(visit, [...kept], found))) return false;
    for (const roleId of lost) {
      if (!held?.includes(roleId) || (await this.change(visit, roleId, false))) kept.delete(roleId);
      else untakable.add(roleId);
    }
    for (const roleId of earned.filter((id) => held && !held.includes(id)))
      if (ungivable.has(roleId) || !(await this.change(visit, roleId, true))) {
        ungivable.add(roleId);
        kept.delete(roleId);
      }
    await holders.finish(visit, [...kept]);
    return kept.size === visit.earned.length && visit.earned.every((id) => kept.has(id));
  }

  /** False if Discord refuses. A member who has just left needs nothing more. */
  private change(
    { guildId, userId }: Pick<Visit, 'guildId' | 'userId'>,
    roleId: string,
    isHeld: boolean,
  ): Promise<boolean> {
    return this.parts.roles.set(guildId, userId, roleId, isHeld).then(
      () => true,
      (error: unknown) => {
        if (!isFinalRefusal(error)) throw error;
        return codeOf(error) === RESTJSONErrorCodes.UnknownMember;
      },
    );
  }
}
