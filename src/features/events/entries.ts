import { createHash } from 'node:crypto';
import type { PersonalTransaction, Transaction } from '../../db/database.js';
import type { Pairing as PairingRow } from '../../db/generated/sqlite/client.js';
import { type BanRefusal, whyBanned } from '../../service/bans.js';
import type { RateRefusal } from '../../support/refusals.js';
import { ok, type Result, refuse } from '../../support/result.js';
import type { Core } from '../core-parts.js';
import type { RatingsOf } from '../ratings/rating-kind.js';
import type { EntryChanges, EntryRequest } from './entry-changes.js';
import {
  type ClubEvent,
  checkInOpensAt,
  type Entrant,
  isHost,
  isIn,
  isListed,
  isYetToStart,
  type Team,
  UNFINISHED,
} from './event.js';
import { stateWithin } from './event-store.js';
import { FORMAT, standingsOf } from './formats/index.js';
import { type Lack, lackOf, seedsOf } from './seeding.js';
import { keepCaptain, type TeamEntryRefusal, teamToJoin } from './team-entry.js';
import { addPairings, lockEvent, takeOut } from './writes.js';

export type EntryRefusal =
  | { readonly code: 'needs-site-rating'; readonly lack: Lack }
  | BanRefusal
  | TeamEntryRefusal
  | RateRefusal
  | {
      readonly code:
        | 'event-over'
        | 'already-in'
        | 'check-in-not-open'
        | 'not-in'
        | 'removed'
        | 'entered-before'
        | 'has-ruled'
        | 'event-full'
        | 'field-closed'
        | 'knocked-out'
        | 'is-host'
        | 'no-byes'
        | 'no-round-left';
    }
  | { readonly code: 'out-of-range'; readonly rating: number }
  | { readonly code: 'no-such-round'; readonly first: number; readonly last: number }
  | { readonly code: 'bye-stands' | 'no-bye' | 'gives-game-up'; readonly round: number };

export type Joining = 'entered' | 'joined' | 'checked-in' | 'late' | 'late-with-half' | 'returned';

/** One that is taken back has no `bye`, and its half point goes to the bye in round `halfTo`. */
export interface GrantedBye {
  readonly round: number;
  readonly bye: 'half' | 'zero' | undefined;
  readonly halfTo?: number | undefined;
}

export interface Withdrawal {
  /** A game of theirs is under way, and goes on. */
  readonly isPlaying: boolean;
  /** The round of a game that they were arranging. */
  readonly givenUp: number | undefined;
  /** The rounds for which they had asked for a bye. */
  readonly lapsedByes: readonly number[];
}

type Entry<Value> = Promise<Result<Value, EntryRefusal>>;

/** Who wants to join, beside their name. */
export interface Applicant {
  /** Their username. */
  readonly handle: string;
  readonly roleIds: readonly string[];
  readonly teamId?: number | undefined;
}

export interface Joined {
  readonly how: Joining;
  readonly team: Team | undefined;
  /** They were in another team until now. */
  readonly isSwitch?: boolean;
}

/** What a member does about their own part in an event. */
export class Entries {
  constructor(private readonly parts: Core<'db' | 'now'> & { ratingsOf: RatingsOf; changes: EntryChanges }) {}

  /** Also checks in, returns after a withdrawal, and changes teams before the start. */
  async join(request: EntryRequest, chosen: ClubEvent, applicant: Applicant): Entry<Joined> {
    const enter = await this.entering(request, chosen);
    return this.parts.changes.make(request, chosen, (tx, event, own) => enter(tx, event, own, applicant));
  }

  /** The write that joins. What it needs from outside its transaction is read first. */
  async entering(
    { member }: EntryRequest,
    chosen: ClubEvent,
  ): Promise<
    (
      tx: PersonalTransaction,
      event: ClubEvent,
      own: Entrant | undefined,
      applicant: Applicant,
    ) => Entry<Joined>
  > {
    const rating = (await seedsOf(this.parts, chosen, [member.id])).get(member.id);
    return async (tx, event, own, applicant) => {
      const now = this.parts.now();
      const barred = await whyBarred(tx, event, member.id, own, now);
      if (barred) return refuse(barred);
      const place = await teamToJoin(tx, event, own, applicant);
      if (!place.ok) return place;
      const team = place.value;
      const needsCheckIn = event.phase === 'open' && now < (checkInOpensAt(event) ?? 0);
      if (own && own.teamId === team?.id && isListed(own)) {
        if (own.status === 'ready') return refuse({ code: 'already-in' });
        if (needsCheckIn) return refuse({ code: 'check-in-not-open' });
        await tx.entrant.updateMany({ where: { id: own.id }, data: { status: 'ready' } });
        return ok({ how: own.isInField ? 'returned' : 'checked-in', team });
      }
      const { id: eventId, terms, outlet } = event;
      if (terms.forRoleId && outlet === 'host' && !applicant.roleIds.includes(terms.forRoleId))
        return refuse({ code: 'needs-role', roleIds: [terms.forRoleId] });
      if (rating === undefined)
        return refuse({ code: 'needs-site-rating', lack: await lackOf(tx, event, member.id) });
      const closed = await whyClosed(tx, event, rating);
      if (closed) return refuse(closed);
      const isLate = !isYetToStart(event);
      if (isLate && member.id === event.organiser.id && (await hasOrganiserRuled(tx, eventId)))
        return refuse({ code: 'has-ruled' });
      const data = {
        name: member.name,
        handle: applicant.handle,
        rating,
        status: needsCheckIn ? 'entered' : 'ready',
        isInField: isLate,
        teamId: team?.id,
        boardOrder: null,
      };
      const { id } = await tx.entrant.upsert({
        where: { eventId_userId: { eventId, userId: member.id } },
        create: { eventId, userId: member.id, ...data },
        update: data,
      });
      if (team) await keepCaptain(tx, eventId, team, id);
      if (!isLate) return ok({ how: needsCheckIn ? 'entered' : 'joined', team, isSwitch: isIn(own) });
      if (terms.format !== 'swiss' || event.round === 0) return ok({ how: 'late', team });
      await addPairings(tx, event, [{ round: 1, board: undefined, white: id, bye: 'half' }], { now });
      return ok({ how: 'late-with-half', team });
    };
  }

  /** A game that is being arranged is lost by it, so the player has to be sure. */
  withdraw(request: EntryRequest, chosen: ClubEvent, isSure: boolean): Entry<Withdrawal> {
    const { id } = chosen;
    return this.parts.changes.make(request, chosen, async (tx, event, own): Entry<Withdrawal> => {
      if (!isIn(own)) return refuse({ code: 'not-in' });
      if (isHost(own)) return refuse({ code: 'is-host' });
      if (await isKnockedOut(tx, event, own)) return refuse({ code: 'knocked-out' });
      const byes = await askedByes(tx, id, own.id);
      const seats = [{ white: own.id }, { black: own.id }];
      const called = { eventId: id, OR: seats, calledAt: { not: null }, gameId: null, result: null };
      const givenUp = (await tx.pairing.findFirst({ where: called }))?.round;
      if (givenUp && !isSure) return refuse({ code: 'gives-game-up', round: givenUp });
      await takeOut(tx, event, own.id, 'withdrawn');
      const games = await tx.pairing.count({
        where: { eventId: id, OR: seats, result: null, gameId: { not: null } },
      });
      return ok({
        givenUp,
        isPlaying: games > 0,
        lapsedByes: byes.map(({ round }) => round).filter((round) => round > event.round),
      });
    });
  }

  /** A player's first bye is worth half a point, unless it is in the last round or a late entry has had that half. */
  bye(
    request: EntryRequest,
    chosen: ClubEvent,
    asked: { round: number | undefined; isCancelled: boolean },
  ): Entry<GrantedBye> {
    const { id } = chosen;
    return this.parts.changes.make(request, chosen, async (tx, event, own): Entry<GrantedBye> => {
      if (event.terms.format !== 'swiss') return refuse({ code: 'no-byes' });
      if (!isIn(own)) return refuse({ code: 'not-in' });
      const planned = event.rounds ?? event.terms.rounds;
      const [first, last] = [event.round + 1, planned ?? 1];
      if (first > last) return refuse({ code: 'no-round-left' });
      const byes = await askedByes(tx, id, own.id);
      const soonest = Math.min(...byes.map((bye) => bye.round).filter((round) => round >= first));
      const round = asked.round ?? (asked.isCancelled && soonest <= last ? soonest : first);
      if (round < first || round > last) return refuse({ code: 'no-such-round', first, last });
      const standing = byes.find((bye) => bye.round === round);
      if (asked.isCancelled) {
        if (!standing) return refuse({ code: 'no-bye', round });
        await tx.pairing.deleteMany({ where: { id: standing.id } });
        const heir =
          standing.bye === 'half'
            ? byes.find((other) => other !== standing && other.round >= first && other.round !== planned)
            : undefined;
        if (heir) await tx.pairing.updateMany({ where: { id: heir.id }, data: { bye: 'half' } });
        return ok({ round, bye: undefined, halfTo: heir?.round });
      }
      if (standing) return refuse({ code: 'bye-stands', round });
      const bye = round === planned || byes.some((other) => other.bye === 'half') ? 'zero' : 'half';
      await addPairings(tx, event, [{ round, board: undefined, white: own.id, bye }], {
        now: this.parts.now(),
      });
      return ok({ round, bye });
    });
  }
}

/** Stands for one who has had their data deleted. It differs from event to event, so it links nothing. */
export function formerHashOf(eventId: number, userId: string): string {
  return createHash('sha256').update(`${eventId} ${userId}`).digest('base64url');
}

/** Since the start. One who could then enter would get round the limits on an organiser who plays. */
async function hasOrganiserRuled(tx: Transaction, eventId: number): Promise<boolean> {
  const where = { eventId, ruler: 'organiser' };
  return (
    (await tx.pairing.count({ where })) + (await tx.entrant.count({ where: { ...where, isInField: true } })) >
    0
  );
}

/** By round. A late entry's half point is among them. */
function askedByes(tx: Transaction, eventId: number, entrantId: number): Promise<PairingRow[]> {
  return tx.pairing.findMany({
    where: { eventId, white: entrantId, board: null },
    orderBy: { round: 'asc' },
  });
}

/** Withdraws a member from every unfinished event, in all servers or where they play for this one. */
export async function withdrawEverywhere(
  tx: Transaction,
  guildId: string | undefined,
  userId: string,
): Promise<number> {
  const entries = await tx.entrant.findMany({
    where: { userId, place: null, status: { in: ['entered', 'ready'] } },
  });
  const visiting = await tx.team.findMany({
    where: { id: { in: entries.flatMap(({ teamId }) => teamId ?? []) }, outlet: 'rival' },
  });
  const asRival = visiting.map(({ eventId }) => eventId);
  const events = await tx.event.findMany({
    where: {
      id: { in: entries.map(({ eventId }) => eventId) },
      phase: { in: [...UNFINISHED] },
      OR: [
        { guildId, id: { notIn: asRival } },
        { rivalGuildId: guildId, id: { in: asRival } },
      ],
    },
    orderBy: { id: 'asc' },
    select: { id: true },
  });
  for (const { id } of events)
    await takeOut(
      tx,
      await lockEvent(tx, id),
      entries.find(({ eventId }) => eventId === id)!.id,
      'withdrawn',
    );
  return events.length;
}

async function whyBarred(
  tx: Transaction,
  event: ClubEvent,
  memberId: string,
  own: Entrant | undefined,
  now: number,
): Promise<EntryRefusal | undefined> {
  const { id: eventId, guildId } = event;
  const banned = await whyBanned(tx, { guildId, memberId }, now);
  if (banned) return banned;
  if (own?.status === 'removed') return { code: 'removed' };
  if (await tx.entrant.count({ where: { eventId, formerHash: formerHashOf(eventId, memberId) } }))
    return { code: 'entered-before' };
  return own && (await isKnockedOut(tx, event, own)) ? { code: 'knocked-out' } : undefined;
}

async function isKnockedOut(tx: Transaction, event: ClubEvent, { id, isInField }: Entrant): Promise<boolean> {
  if (event.terms.format !== 'knockout' || !isInField) return false;
  return standingsOf(await stateWithin(tx, event)).some(({ entrant, isOut }) => entrant.id === id && isOut);
}

async function whyClosed(
  tx: Transaction,
  event: ClubEvent,
  rating: number,
): Promise<EntryRefusal | undefined> {
  const { format, minRating = rating, maxRating = rating } = event.terms;
  const takesLateEntries =
    format === 'arena' ||
    format === 'league' ||
    (format === 'swiss' && 2 * event.round <= (event.rounds ?? 0));
  if (!isYetToStart(event) && !takesLateEntries) return { code: 'field-closed' };
  if (rating < minRating || rating > maxRating) return { code: 'out-of-range', rating };
  const OR = [{ isInField: true }, { status: { in: ['entered', 'ready'] } }];
  const taken = await tx.entrant.count({ where: { eventId: event.id, OR } });
  return taken >= FORMAT[format].mostPlayers ? { code: 'event-full' } : undefined;
}
