// The writes that members, organisers and the director have in common. Each follows `lockEvent` in one transaction.

import type { PersonalTransaction, Transaction } from '../../db/database.js';
import type { Prisma } from '../../db/generated/sqlite/client.js';
import { shardKeyOf } from '../../support/shards.js';
import { AT_ONCE } from '../../support/time.js';
import type { ClubEvent, Ending, Entrant, NewPairing, Team } from './event.js';
import type { News } from './news.js';
import { atEachOutlet, atOutlet } from './outlets.js';
import { eventOf, storeTerms } from './rows.js';

/** Set by every change: the event's next step and its messages are both looked at again. */
export const CHANGED = { version: { increment: 1 }, dueAt: AT_ONCE, showAt: AT_ONCE } as const;

export const NO_COUNTDOWN = { countdownFrom: null, countdownTo: null } as const;

export type NewEvent = Pick<
  ClubEvent,
  'guildId' | 'channelId' | 'name' | 'organiser' | 'terms' | 'startsAt'
> &
  Partial<Pick<ClubEvent, 'seriesId' | 'emptyRuns' | 'code'>> & {
    /** A match's sides. */
    readonly teams?: readonly Pick<Team, 'name' | 'roleId'>[];
    /** A simul's. */
    readonly host?: Pick<Entrant, 'userId' | 'name' | 'handle' | 'rating'> | undefined;
  };

/** Makes other changes to the event wait for the transaction, and returns it as it now is at the host's outlet. */
export async function lockEvent(tx: Transaction, id: number): Promise<ClubEvent> {
  return eventOf(await tx.event.update({ where: { id }, data: CHANGED }));
}

export async function changeEvent(
  tx: Transaction,
  { id }: ClubEvent,
  data: Prisma.EventUpdateManyMutationInput,
): Promise<void> {
  await tx.event.updateMany({ where: { id }, data });
}

export function countdown(steady: number, length: number): { countdownFrom: number; countdownTo: number } {
  return { countdownFrom: steady, countdownTo: steady + length };
}

export async function addEvent(
  tx: PersonalTransaction,
  {
    guildId,
    channelId,
    name,
    organiser,
    terms,
    startsAt,
    seriesId,
    emptyRuns,
    code,
    teams = [],
    host,
  }: NewEvent,
  { now, showAt }: { now: number; showAt: number },
): Promise<ClubEvent> {
  const data = {
    guildId,
    channelId,
    name,
    startsAt,
    seriesId,
    emptyRuns,
    code,
    shardKey: shardKeyOf(guildId),
    ownerId: organiser.id,
    ownerName: organiser.name,
    terms: storeTerms(terms),
    phase: 'open',
    createdAt: now,
    dueAt: showAt,
    showAt,
  };
  const event = eventOf(await tx.event.create({ data }));
  const eventId = event.id;
  for (const team of teams) await tx.team.create({ data: { eventId, name: team.name, roleId: team.roleId } });
  if (host) {
    const { userId, handle, rating } = host;
    await tx.entrant.create({
      data: { eventId, userId, name: host.name, handle, rating, status: 'ready', boardOrder: 0 },
    });
  }
  return event;
}

/** All that an event owes is paid by the process of its host. */
function shardKeyFor(event: ClubEvent): ReturnType<typeof shardKeyOf> {
  return shardKeyOf(atOutlet(event, 'host').guildId);
}

/** Their games are owed from `openAt`, and held if that is null. */
export async function addPairings(
  tx: Transaction,
  event: ClubEvent,
  pairings: readonly NewPairing[],
  { now, openAt = now }: { now: number; openAt?: number | null },
): Promise<void> {
  const common = { eventId: event.id, shardKey: shardKeyFor(event), pairedAt: now };
  await tx.pairing.createMany({
    data: pairings.map((pairing) => ({ ...pairing, ...common, openAt: pairing.bye ? null : openAt })),
  });
}

/** For each outlet, where it is worded by what is true there. */
export async function addBulletin(tx: Transaction, event: ClubEvent, news: News, now: number): Promise<void> {
  const common = {
    eventId: event.id,
    shardKey: shardKeyFor(event),
    news: JSON.stringify(news),
    createdAt: now,
    dueAt: AT_ONCE,
  };
  await tx.bulletin.createMany({ data: atEachOutlet(event).map(({ outlet }) => ({ ...common, outlet })) });
}

/** Games that have begun go on. No other is opened. */
export async function endEvent(
  tx: Transaction,
  event: ClubEvent,
  end: { phase: 'finished' | 'cancelled'; ending: Ending | undefined; endedAt: number },
): Promise<void> {
  await changeEvent(tx, event, { ...end, ...NO_COUNTDOWN, roundAt: null, trouble: null, code: null });
  await tx.entrant.updateMany({
    where: { eventId: event.id, formerHash: { not: null } },
    data: { formerHash: null },
  });
  await tx.eventThread.deleteMany({ where: { eventId: event.id } });
  await tx.availability.deleteMany({ where: { eventId: event.id } });
  await tx.pairing.deleteMany({ where: { eventId: event.id, gameId: null, result: null, bye: null } });
  await tx.pairing.updateMany({
    where: { eventId: event.id, openAt: { not: null } },
    data: { openAt: null },
  });
}

/** Before the start, one who withdraws leaves no trace. Byes that they had asked for lapse. */
export async function takeOut(
  tx: Transaction,
  event: ClubEvent,
  entrantId: number,
  status: 'withdrawn' | 'removed',
): Promise<void> {
  if (status === 'withdrawn') await tx.entrant.deleteMany({ where: { id: entrantId, isInField: false } });
  await tx.entrant.updateMany({ where: { id: entrantId, status: { not: 'removed' } }, data: { status } });
  await tx.pairing.deleteMany({ where: { eventId: event.id, round: { gt: event.round }, white: entrantId } });
  await tx.availability.deleteMany({ where: { eventId: event.id, entrant: entrantId } });
}
