import type { Transaction } from '../../db/database.js';
import { type BanRefusal, whyBanned } from '../../service/bans.js';
import { ok, type Result, refuse } from '../../support/result.js';
import type { Now } from '../../support/time.js';
import type { Applicant, Entries, EntryRefusal, Joined } from './entries.js';
import type { EntryChanges, EntryRequest } from './entry-changes.js';
import {
  type ClubEvent,
  type EventState,
  hasTeams,
  isIn,
  isListed,
  isYetToStart,
  type Team,
} from './event.js';
import { stateWithin } from './event-store.js';
import { teamOf } from './rows.js';
import { captainOf, isSameName, rosterOf, TEAM_LIMITS, teamOfEntrant } from './teams.js';
import { addBulletin } from './writes.js';

export type CaptainRefusal =
  | BanRefusal
  | {
      readonly code:
        | 'no-teams'
        | 'sides-given'
        | 'teams-closed'
        | 'too-many-teams'
        | 'not-in-team'
        | 'order-fixed';
    }
  | { readonly code: 'team-exists' | 'not-captain'; readonly team: Team }
  | { readonly code: 'no-such-place'; readonly team: Team; readonly last: number };

/** What is to change of one player's team. */
export interface TeamOrder {
  readonly subjectId: string;
  readonly board: number | undefined;
  readonly isCaptain: boolean;
  readonly isDropped: boolean;
  readonly name: string | undefined;
}

type Act<Value> = Promise<Result<Value, CaptainRefusal | EntryRefusal>>;

/** Making a team, and what its captain decides. */
export class Captains {
  constructor(private readonly parts: { changes: EntryChanges; entries: Entries; now: Now }) {}

  /** Its maker joins it as captain, unless they have a team already. */
  async makeTeam(
    request: EntryRequest,
    chosen: ClubEvent,
    name: string,
    applicant: Applicant,
  ): Act<Team | Joined> {
    const enter = await this.parts.entries.entering(request, chosen);
    return this.parts.changes.make(request, chosen, async (tx, event, own): Act<Team | Joined> => {
      if (event.terms.format !== 'league')
        return refuse({ code: hasTeams(event.terms) ? 'sides-given' : 'no-teams' });
      if (!isYetToStart(event)) return refuse({ code: 'teams-closed' });
      const state = await stateWithin(tx, event);
      const namesake = state.teams.find((team) => isSameName(team.name, name));
      if (namesake) return refuse({ code: 'team-exists', team: namesake });
      if (state.teams.length >= TEAM_LIMITS.teams) {
        // Or one member could fill the league with empty teams.
        const empty = state.teams.findLast((team) => rosterOf(state, team).length === 0);
        if (!empty) return refuse({ code: 'too-many-teams' });
        await tx.team.deleteMany({ where: { id: empty.id } });
      }
      const team = teamOf(await tx.team.create({ data: { eventId: event.id, name } }));
      return isIn(own) ? ok(team) : enter(tx, event, own, { ...applicant, teamId: team.id });
    });
  }

  /** For the captain. The organiser and the arbiters of its server, who `mayGovern`, can too unless they play against it. */
  order(
    request: EntryRequest,
    chosen: ClubEvent,
    order: TeamOrder,
    mayGovern: boolean,
  ): Act<{ state: EventState; team: Team }> {
    return this.parts.changes.make(
      request,
      chosen,
      async (tx, event, own): Act<{ state: EventState; team: Team }> => {
        if (!hasTeams(event.terms)) return refuse({ code: 'no-teams' });
        const now = this.parts.now();
        const banned = await whyBanned(tx, { guildId: event.guildId, memberId: request.member.id }, now);
        if (banned) return refuse(banned);
        const state = await stateWithin(tx, event);
        const subject = state.entrants.find(({ userId }) => userId === order.subjectId);
        const team = teamOfEntrant(state, subject);
        const roster = team ? rosterOf(state, team) : [];
        if (!subject || team?.outlet !== event.outlet || !roster.includes(subject))
          return refuse({ code: 'not-in-team' });
        const isOpponent = isListed(own) && own?.teamId !== team.id;
        const isCaptain = own !== undefined && own.id === captainOf(state, team)?.id;
        if (!isCaptain && (!mayGovern || isOpponent)) return refuse({ code: 'not-captain', team });

        const { board, name } = order;
        const isFixed = order.isDropped || (board !== undefined && event.terms.format === 'match');
        if (isFixed && !isYetToStart(event)) return refuse({ code: 'order-fixed' });
        if (order.isCaptain && !isIn(subject)) return refuse({ code: 'not-in-team' });
        if ((board ?? 0) > roster.length) return refuse({ code: 'no-such-place', team, last: roster.length });
        const namesake = state.teams.find((other) => other !== team && name && isSameName(other.name, name));
        if (namesake) return refuse({ code: 'team-exists', team: namesake });

        if (board)
          await storeOrder(tx, roster.filter((one) => one !== subject).toSpliced(board - 1, 0, subject));
        const captain = order.isCaptain ? subject.id : team.captain;
        await tx.team.updateMany({ where: { id: team.id }, data: { name, captain: captain ?? null } });
        if (order.isDropped) {
          await tx.entrant.updateMany({
            where: { id: subject.id },
            data: { status: 'withdrawn', teamId: null },
          });
          await addBulletin(tx, event, { kind: 'dropped', entrant: subject.id }, now);
        }
        const after = await stateWithin(tx, event);
        return ok({ state: after, team: after.teams.find(({ id }) => id === team.id)! });
      },
    );
  }
}

async function storeOrder(tx: Transaction, roster: readonly { id: number }[]): Promise<void> {
  for (const [index, { id }] of roster.entries())
    await tx.entrant.updateMany({ where: { id }, data: { boardOrder: index + 1 } });
}
