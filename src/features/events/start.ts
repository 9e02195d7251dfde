import type { PersonalTransaction } from '../../db/database.js';
import { valuesOf } from '../../db/sql-values.js';
import { sum } from '../../tournament/sum.js';
import type { Core } from '../core-parts.js';
import type { Outbox } from '../outbox/outbox.js';
import type { RatingsOf } from '../ratings/rating-kind.js';
import type { Clocked } from './arrangement.js';
import { type Entrant, type EventState, hasTeams, isHost, type Team } from './event.js';
import { FORMAT } from './formats/index.js';
import { atEachOutlet, outletOf } from './outlets.js';
import { addNextEdition } from './seasons.js';
import { seedsOf } from './seeding.js';
import { rosterOf } from './teams.js';
import { addBulletin, changeEvent, countdown, endEvent, NO_COUNTDOWN } from './writes.js';

export interface StartParts extends Core<'db'> {
  readonly ratingsOf: RatingsOf;
  readonly outbox: Outbox;
}

/** Why these players could not begin the event, if they could not. */
export function whyTooFew(
  { event, teams }: EventState,
  field: readonly Entrant[],
): 'too-few' | 'too-few-teams' | undefined {
  if (hasTeams(event.terms))
    return teams.filter(({ id }) => field.some(({ teamId }) => teamId === id)).length < 2
      ? 'too-few-teams'
      : undefined;
  return field.length < 2 || (event.terms.format === 'simul' && !field.some(isHost)) ? 'too-few' : undefined;
}

/** Those who have checked in become the field, seeded by today's ratings. One who no longer has one is left out. */
export async function planStart(
  parts: StartParts,
  state: EventState,
  { now, steady }: Clocked,
): Promise<(tx: PersonalTransaction) => Promise<void>> {
  const { event } = state;
  const { id: eventId, terms } = event;
  const field: Entrant[] = [];
  const leftOut: { userId: string; guildId: string }[] = [];
  for (const there of atEachOutlet(event)) {
    const ready = state.entrants.filter(
      (one) => one.status === 'ready' && outletOf(state, one) === there.outlet,
    );
    const ratings = await seedsOf(
      parts,
      there,
      ready.flatMap(({ userId }) => userId ?? []),
    );
    for (const entrant of ready) {
      const { userId } = entrant;
      if (userId && !ratings.has(userId) && !isHost(entrant))
        leftOut.push({ userId, guildId: there.guildId });
      else field.push({ ...entrant, rating: ratings.get(userId ?? '') ?? entrant.rating });
    }
  }
  const tellLeftOut = async (tx: PersonalTransaction): Promise<void> => {
    for (const { userId, guildId } of leftOut)
      await parts.outbox.add(tx, { userId, kind: 'left-out', aboutId: eventId }, guildId);
  };

  const ending = whyTooFew(state, field);
  if (ending)
    return async (tx) => {
      await tellLeftOut(tx);
      await endEvent(tx, event, { phase: 'cancelled', ending, endedAt: now });
      await addBulletin(tx, event, { kind: 'cancelled' }, now);
      await addNextEdition(tx, event, { now, wasPlayed: false });
    };

  const teams = seeded({ ...state, entrants: field });
  const orders = new Map(teams.flatMap(({ roster }) => roster.map(({ id }, index) => [id, index + 1])));
  const seeds = field.map(({ id, rating }) => [id, rating, orders.get(id) ?? 0]);
  return async (tx) => {
    await tx.$executeRaw`
      UPDATE "Entrant" SET "isInField" = TRUE, "rating" = CAST(column2 AS INTEGER),
        "boardOrder" = COALESCE(NULLIF(CAST(column3 AS INTEGER), 0), "boardOrder")
      FROM (VALUES ${valuesOf(seeds)}) AS seeds WHERE "id" = CAST(column1 AS INTEGER)`;
    await tx.entrant.updateMany({
      where: { eventId, isInField: false, status: { in: ['entered', 'ready'] } },
      data: { status: 'withdrawn', boardOrder: null },
    });
    for (const [index, { team }] of teams.entries())
      await tx.team.updateMany({ where: { id: team.id }, data: { seed: index + 1 } });
    await tx.team.deleteMany({ where: { eventId, seed: null } });
    await tellLeftOut(tx);
    await tx.pairing.deleteMany({ where: { eventId, white: { notIn: field.map(({ id }) => id) } } });
    await changeEvent(tx, event, {
      phase: 'running',
      rounds: FORMAT[terms.format].roundsFor(hasTeams(terms) ? teams.length : field.length, terms),
      ...(terms.length ? countdown(steady, terms.length) : NO_COUNTDOWN),
    });
    if (terms.format === 'arena') await addBulletin(tx, event, { kind: 'round', round: 0 }, now);
  };
}

/** A league's teams go by the ratings of their boards. A match's stay as they were named, as two servers' do not compare. */
function seeded(state: EventState): { team: Team; roster: Entrant[] }[] {
  const { format, boards } = state.event.terms;
  const strength = (roster: readonly Entrant[]): number =>
    format === 'league' ? sum(roster.slice(0, boards).map(({ rating }) => rating)) : 0;
  return state.teams
    .map((team) => ({ team, roster: rosterOf(state, team) }))
    .filter(({ roster }) => roster.length > 0)
    .sort((a, b) => strength(b.roster) - strength(a.roster));
}
