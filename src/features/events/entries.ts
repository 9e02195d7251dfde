import { createHash } from 'node:crypto';
import type { PersonalTransaction, Transaction } from '../../db/database.js';
import type { Pairing as PairingRow } from '../../db/generated/sqlite/client.js';
import type { Player } from '../../game/seat.js';
import { type BanRefusal, whyBanned } from '../../service/bans.js';
import type { MemberRequest } from '../../service/member-data.js';
import { RateLimit } from '../../support/rate-limit.js';
import type { RateRefusal } from '../../support/refusals.js';
import { ok, type Result, refuse } from '../../support/result.js';
import type { Core } from '../core-parts.js';
import type { RatingsOf } from '../ratings/rating-kind.js';
import { type ClubEvent, checkInOpensAt, type Entrant, isOver, isYetToStart, UNFINISHED } from './event.js';
import { stateWithin } from './event-store.js';
import { FORMAT, standingsOf } from './formats/index.js';
import { entrantOf } from './rows.js';
import { type Lack, lackOf, seedsOf } from './seeding.js';
import { addPairings, lockEvent, takeOut } from './writes.js';

export type EntryRefusal =
  | { readonly code: 'needs-site-rating'; readonly lack: Lack }
  | BanRefusal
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
        | 'no-byes'
        | 'no-round-left';
    }
  | { readonly code: 'out-of-range'; readonly rating: number }
  | { readonly code: 'no-such-round'; readonly first: number; readonly last: number }
  | { readonly code: 'bye-stands' | 'no-bye'; readonly round: number };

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
  /** The rounds for which they had asked for a bye. */
  readonly lapsedByes: readonly number[];
}

export type EntryRequest = MemberRequest & { readonly member: Player };

type Entry<Value> = Promise<Result<Value, EntryRefusal>>;

/** What a member does about their own part in an event. */
export class Entries {
  /** Each change makes the director think again, so one member must not keep a round from being paired. */
  private readonly changes = new RateLimit({ limit: 12, what: 'entry-changes', period: 'minute' });

  constructor(private readonly parts: Core<'db' | 'memberData' | 'now'> & { ratingsOf: RatingsOf }) {}

  /** Also checks in, and returns after a withdrawal. `handle` is the member's username. */
  async join(request: EntryRequest, chosen: ClubEvent, handle: string): Entry<Joining> {
    const { member } = request;
    const { id, guildId } = chosen;
    const rating = (await seedsOf(this.parts, chosen, [member.id])).get(member.id);
    return this.change(request, id, async (tx, event, own) => {
      const now = this.parts.now();
      const banned = await whyBanned(tx, { guildId, memberId: member.id }, now);
      if (banned) return refuse(banned);
      if (own?.status === 'removed') return refuse({ code: 'removed' });
      if (await tx.entrant.count({ where: { eventId: id, formerHash: formerHashOf(id, member.id) } }))
        return refuse({ code: 'entered-before' });
      if (own && (await isKnockedOut(tx, event, own))) return refuse({ code: 'knocked-out' });
      if (own?.status === 'ready') return refuse({ code: 'already-in' });
      const needsCheckIn = event.phase === 'open' && now < (checkInOpensAt(event) ?? 0);
      if (own?.isInField || own?.status === 'entered') {
        if (needsCheckIn) return refuse({ code: 'check-in-not-open' });
        await tx.entrant.updateMany({ where: { id: own.id }, data: { status: 'ready' } });
        return ok(own.isInField ? 'returned' : 'checked-in');
      }
      if (rating === undefined)
        return refuse({ code: 'needs-site-rating', lack: await lackOf(tx, event, member.id) });
      const closed = await whyClosed(tx, event, rating);
      if (closed) return refuse(closed);
      const isLate = !isYetToStart(event);
      if (isLate && member.id === event.organiser.id && (await hasOrganiserRuled(tx, id)))
        return refuse({ code: 'has-ruled' });
      const data = {
        name: member.name,
        handle,
        rating,
        status: needsCheckIn ? 'entered' : 'ready',
        isInField: isLate,
      };
      const entrant = await tx.entrant.upsert({
        where: { eventId_userId: { eventId: id, userId: member.id } },
        create: { eventId: id, userId: member.id, ...data },
        update: data,
      });
      if (!isLate) return ok(needsCheckIn ? 'entered' : 'joined');
      if (event.terms.format !== 'swiss' || event.round === 0) return ok('late');
      await addPairings(tx, event, [{ round: 1, board: undefined, white: entrant.id, bye: 'half' }], { now });
      return ok('late-with-half');
    });
  }

  withdraw(request: EntryRequest, { id }: ClubEvent): Entry<Withdrawal> {
    return this.change(request, id, async (tx, event, own) => {
      if (!isIn(own)) return refuse({ code: 'not-in' });
      if (await isKnockedOut(tx, event, own)) return refuse({ code: 'knocked-out' });
      const byes = await askedByes(tx, id, own.id);
      await takeOut(tx, event, own.id, 'withdrawn');
      const seats = [{ white: own.id }, { black: own.id }];
      const games = await tx.pairing.count({
        where: { eventId: id, OR: seats, result: null, gameId: { not: null } },
      });
      return ok({
        isPlaying: games > 0,
        lapsedByes: byes.map(({ round }) => round).filter((round) => round > event.round),
      });
    });
  }

  /** A player's first bye is worth half a point, unless it is in the last round or a late entry has had that half. */
  bye(
    request: EntryRequest,
    { id }: ClubEvent,
    asked: { round: number | undefined; isCancelled: boolean },
  ): Entry<GrantedBye> {
    return this.change<GrantedBye>(request, id, async (tx, event, own) => {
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

  private async change<Value>(
    request: EntryRequest,
    eventId: number,
    write: (tx: PersonalTransaction, event: ClubEvent, own: Entrant | undefined) => Entry<Value>,
  ): Entry<Value> {
    const userId = request.member.id;
    const tooOften = await this.changes.take(userId);
    if (tooOften) return refuse(tooOften);
    return this.parts.memberData.storeFor(request, async (tx) => {
      const event = await lockEvent(tx, eventId);
      if (isOver(event)) return refuse({ code: 'event-over' });
      return write(tx, event, await entrantIn(tx, eventId, userId));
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

export async function entrantIn(
  tx: Transaction,
  eventId: number,
  userId: string,
): Promise<Entrant | undefined> {
  const row = await tx.entrant.findUnique({ where: { eventId_userId: { eventId, userId } } });
  return row ? entrantOf(row) : undefined;
}

/** Withdraws a member from every unfinished event, in one server or in all. */
export async function withdrawEverywhere(
  tx: Transaction,
  guildId: string | undefined,
  userId: string,
): Promise<number> {
  const entries = await tx.entrant.findMany({
    where: { userId, place: null, status: { in: ['entered', 'ready'] } },
  });
  const events = await tx.event.findMany({
    where: { id: { in: entries.map(({ eventId }) => eventId) }, guildId, phase: { in: [...UNFINISHED] } },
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

function isIn(entrant: Entrant | undefined): entrant is Entrant {
  return entrant?.status === 'entered' || entrant?.status === 'ready';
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
    format === 'arena' || (format === 'swiss' && 2 * event.round <= (event.rounds ?? 0));
  if (!isYetToStart(event) && !takesLateEntries) return { code: 'field-closed' };
  if (rating < minRating || rating > maxRating) return { code: 'out-of-range', rating };
  const OR = [{ isInField: true }, { status: { in: ['entered', 'ready'] } }];
  const taken = await tx.entrant.count({ where: { eventId: event.id, OR } });
  return taken >= FORMAT[format].mostPlayers ? { code: 'event-full' } : undefined;
}
