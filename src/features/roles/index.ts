import type { LinkedAccounts } from '../accounts/accounts.js';
import type { Edge } from '../edge-parts.js';
import type { Feature } from '../feature.js';
import { roleCommands } from './chat/command.js';
import { RoleGiver } from './chat/giver.js';
import { type EarnerParts, Earners } from './earners.js';
import { Holders } from './holders.js';
import { RoleRules } from './rules.js';

export interface RolesNeeds
  extends EarnerParts,
    Edge<'memberData' | 'roles' | 'courier' | 'settings' | 'arbiters' | 'browsing' | 'sites'> {
  readonly accounts: LinkedAccounts;
}

/** Discord roles for ratings, and for events' winners. */
export function ratingRoles(needs: RolesNeeds): Feature {
  const holders = new Holders(needs);
  const parts = { ...needs, holders, rules: new RoleRules(needs), earners: new Earners(needs) };
  const giver = new RoleGiver(parts);
  needs.accounts.onChange(holders.accountsChanged);
  return {
    ...roleCommands(parts),
    topic: { name: 'ratings' },
    chores: [giver.chore],
    personalData: { ...holders.personalData(), windUp: (userId) => giver.takeAll(userId) },
  };
}
