// Which team a member joins. Both follow `lockEvent` in one transaction.

import type { Transaction } from '../../db/database.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { type ClubEvent, type Entrant, hasTeams, isListed, isYetToStart, type Team } from './event.js';
import { stateWithin } from './event-store.js';
import { mostInTeam, rosterOf, teamOfEntrant } from './teams.js';

export type TeamEntryRefusal =
  | { readonly code: 'no-teams' | 'no-such-team' }
  | { readonly code: 'field-closed' }
  | { readonly code: 'team-fixed' | 'team-full'; readonly team: Team }
  | { readonly code: 'which-team'; readonly teams: readonly Team[] }
  | { readonly code: 'needs-role'; readonly roleIds: readonly string[] };

/** The one that they name, else their own, else the one side of a match that is open to them. None without teams. */
export async function teamToJoin(
  tx: Transaction,
  event: ClubEvent,
  own: Entrant | undefined,
  { teamId, roleIds }: { teamId?: number | undefined; roleIds: readonly string[] },
): Promise<Result<Team | undefined, TeamEntryRefusal>> {
  if (!hasTeams(event.terms)) return teamId === undefined ? ok(undefined) : refuse({ code: 'no-teams' });
  const state = await stateWithin(tx, event);
  const here = state.teams.filter(({ outlet }) => outlet === event.outlet);
  const present = isListed(own) ? teamOfEntrant(state, own) : undefined;
  const named = here.find(({ id }) => id === teamId);
  if (teamId !== undefined && !named) return refuse({ code: 'no-such-team' });
  if (present && here.includes(present) && (named ?? present) === present) return ok(present);
  if (present && own?.isInField) return refuse({ code: 'team-fixed', team: present });
  if (event.terms.format === 'match' && !isYetToStart(event)) return refuse({ code: 'field-closed' });

  // A side with no role is for those who have not the other's.
  const byRole = here.filter(({ roleId }) => roleId && roleIds.includes(roleId));
  const open = byRole.length > 0 ? byRole : here.filter(({ roleId }) => !roleId);
  const team = named ?? (event.terms.format === 'match' && open.length === 1 ? open[0] : undefined);
  const lacking = (team ? [team] : here).flatMap(({ roleId }) => roleId ?? []);
  if (team ? team.roleId && !open.includes(team) : lacking.length > 0 && open.length === 0)
    return refuse({ code: 'needs-role', roleIds: lacking });
  if (!team) return refuse({ code: 'which-team', teams: open });
  return rosterOf(state, team).length < mostInTeam(event.terms)
    ? ok(team)
    : refuse({ code: 'team-full', team });
}

/** The first to join a team is its captain. */
export async function keepCaptain(
  tx: Transaction,
  eventId: number,
  { id }: Team,
  joinerId: number,
): Promise<void> {
  const others = await tx.entrant.count({
    where: { eventId, teamId: id, id: { not: joinerId }, status: { in: ['entered', 'ready'] } },
  });
  if (others === 0) await tx.team.updateMany({ where: { id }, data: { captain: joinerId } });
}
