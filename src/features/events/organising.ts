import type { Database, PersonalTransaction, Transaction } from '../../db/database.js';
import { type BanRefusal, whyBanned } from '../../service/bans.js';
import type { MemberData } from '../../service/member-data.js';
import { recordRuling } from '../../service/ruling-book.js';
import { backgroundStep } from '../../support/background-step.js';
import { RateLimit } from '../../support/rate-limit.js';
import type { RateRefusal } from '../../support/refusals.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { AT_ONCE, type Clocks, SECOND } from '../../support/time.js';
import { storeRule } from '../roles/rules.js';
import { type EntryRequest, entrantIn } from './entry-changes.js';
import {
  type ClubEvent,
  isIn,
  isOpenFormat,
  isOver,
  isYetToStart,
  type Ruler,
  UNFINISHED,
  whereHeld,
} from './event.js';
import { stateWithin } from './event-store.js';
import { loseOutlet } from './lost-outlets.js';
import { isRoundOver } from './next-step.js';
import { atEachOutlet, atOutlet } from './outlets.js';
import { whyTooFew } from './start.js';
import {
  addBulletin,
  addEvent,
  changeEvent,
  countdown,
  endEvent,
  lockEvent,
  type NewEvent,
} from './writes.js';

export const MOST_EVENTS = { organiser: 3, server: 25 };

/** For this long after an event, its organiser can still correct it. */
export const ORGANISER_DAYS = 7;

/** The command posts the card. After this long the poll does. */
const CARD_GRACE = 2 * SECOND;

export type OrganiserRefusal =
  | BanRefusal
  | RateRefusal
  | {
      readonly code:
        | 'event-over'
        | 'name-in-use'
        | 'too-many-own-events'
        | 'too-many-events'
        | 'too-few-to-start'
        | 'awaits-rival'
        | 'host-starts'
        | 'match-begun'
        | 'own-match'
        | 'under-way'
        | 'long-over';
    };

type Act<Value> = Promise<Result<Value, OrganiserRefusal>>;

/** Creating, starting and cancelling an event. The caller has checked that they may. */
export class Organising {
  private readonly creations = new RateLimit({ limit: 10, what: 'events', period: 'ten-minutes' });

  constructor(private readonly parts: { db: Database; memberData: MemberData; clocks: Clocks }) {}

  async create(request: EntryRequest, wanted: NewEvent, isArbiter: boolean): Act<ClubEvent> {
    const { guildId, organiser } = wanted;
    const tooOften = await this.creations.take(organiser.id);
    if (tooOften) return refuse(tooOften);
    const now = this.parts.clocks.now();
    return this.parts.memberData.storeFor(request, async (tx) => {
      const banned = await whyBanned(tx, { guildId, memberId: organiser.id }, now);
      if (banned) return refuse(banned);
      if (await isNameInUse(tx, wanted)) return refuse({ code: 'name-in-use' });
      const full = await whyNoRoom(tx, guildId, isArbiter ? undefined : organiser.id);
      if (full) return refuse(full);
      const { prizeRoleId: roleId } = wanted.terms;
      if (roleId) await storeRule(tx, guildId, { roleId, basis: 'winner', least: null, most: null });
      return ok(await addEvent(tx, wanted, { now, showAt: now + CARD_GRACE }));
    });
  }

  /** Ends whatever the event is waiting for, unless that is a game. */
  start(request: EntryRequest, chosen: ClubEvent): Act<'event' | 'round' | 'games'> {
    const { now, steady } = this.parts.clocks;
    const { id } = chosen;
    return this.change(request, chosen, async (tx, event) => {
      if (event.outlet === 'rival' && !event.trouble) return refuse({ code: 'host-starts' });
      if (isYetToStart(event)) {
        if (event.code) return refuse({ code: 'awaits-rival' });
        const state = await stateWithin(tx, event);
        if (whyTooFew(state, state.entrants.filter(isIn))) return refuse({ code: 'too-few-to-start' });
        await tx.entrant.updateMany({ where: { eventId: id, status: 'entered' }, data: { status: 'ready' } });
        await changeEvent(tx, event, { phase: 'check-in', ...countdown(steady(), 0) });
        return ok('event');
      }
      const waiting = { eventId: id, openAt: { gt: event.trouble ? 0 : now() } };
      if ((await tx.pairing.updateMany({ where: waiting, data: { openAt: AT_ONCE } })).count > 0)
        return ok('games');
      const { round, rounds = 0, roundAt } = event;
      if (round === 0 || round >= rounds || !isRoundOver(await stateWithin(tx, event)))
        return refuse({ code: 'under-way' });
      await changeEvent(tx, event, { ...countdown(steady(), 0), roundAt: roundAt && now() });
      return ok('round');
    });
  }

  /** A side that is losing cannot call it off, whether by its server or as its organiser. One that is kept from playing can. */
  cancel(
    request: EntryRequest,
    { event: chosen, ruler }: { event: ClubEvent; ruler: Ruler },
    reason: string | undefined,
  ): Act<undefined> {
    const now = this.parts.clocks.now();
    const { id } = chosen;
    return this.change(request, chosen, async (tx, event) => {
      const isStalled = event.trouble && event.trouble !== 'thread-wait' && event.troubleAt !== event.outlet;
      const begun = { eventId: id, OR: [{ threadId: { not: null } }, { result: { not: null } }] };
      const isPlaying = ruler === 'organiser' && (await entrantIn(tx, id, request.member.id))?.isInField;
      const isOneSide = event.facing ?? (isPlaying && !isOpenFormat(event.terms.format));
      if (isOneSide && !isStalled && (await tx.pairing.count({ where: begun })) > 0)
        return refuse({ code: event.facing ? 'match-begun' : 'own-match' });
      await endEvent(tx, event, { phase: 'cancelled', ending: 'by-organiser', endedAt: now });
      await addBulletin(tx, event, { kind: 'cancelled', reason, from: event.outlet }, now);
      const verdict = { kind: 'cancel', event: id } as const;
      await recordRuling(tx, { ...whereHeld(event), by: request.member, verdict, reason, madeAt: now });
      return ok(undefined);
    });
  }

  /** Cancels the events of a channel or a server that the bot will not see again. */
  async abandon(place: { guildId: string } | { channelId: string }): Promise<void> {
    const { db, clocks } = this.parts;
    const [lostId, asRival] =
      'guildId' in place
        ? [place.guildId, { rivalGuildId: place.guildId }]
        : [place.channelId, { rivalChannelId: place.channelId }];
    for (const { id } of await db.event.findMany({
      where: { OR: [place, asRival], phase: { in: [...UNFINISHED] } },
    }))
      await backgroundStep(() =>
        db.$transaction(async (tx) => {
          const outlets = atEachOutlet(await lockEvent(tx, id));
          const lost = outlets.find(({ guildId, channelId }) => lostId === guildId || lostId === channelId);
          if (lost && !isOver(lost)) await loseOutlet(tx, lost, clocks.now());
        }),
      );
  }

  private change<Value>(
    request: EntryRequest,
    { id, outlet }: ClubEvent,
    write: (tx: PersonalTransaction, event: ClubEvent) => Act<Value>,
  ): Act<Value> {
    const whileUnfinished = async (tx: PersonalTransaction): Act<Value> => {
      const event = atOutlet(await lockEvent(tx, id), outlet);
      return isOver(event) ? refuse({ code: 'event-over' }) : write(tx, event);
    };
    return this.parts.memberData.storeFor(request, whileUnfinished);
  }
}

const UNFINISHED_EVENTS = { phase: { in: [...UNFINISHED] } };

export async function isNameInUse(
  tx: Transaction,
  { channelId, name }: Pick<ClubEvent, 'channelId' | 'name'>,
): Promise<boolean> {
  return (await tx.event.count({ where: { ...UNFINISHED_EVENTS, channelId, name } })) > 0;
}

export async function isOrganisingTooMany(
  tx: Transaction,
  guildId: string,
  ownerId: string,
): Promise<boolean> {
  const OR = [
    { guildId, ownerId },
    { rivalGuildId: guildId, rivalOwnerId: ownerId },
  ];
  return (await tx.event.count({ where: { ...UNFINISHED_EVENTS, OR } })) >= MOST_EVENTS.organiser;
}

/** `ownerId` is left out for an arbiter, who has no limit of their own. */
export async function whyNoRoom(
  tx: Transaction,
  guildId: string,
  ownerId: string | undefined,
): Promise<OrganiserRefusal | undefined> {
  const OR = [{ guildId }, { rivalGuildId: guildId }];
  if ((await tx.event.count({ where: { ...UNFINISHED_EVENTS, OR } })) >= MOST_EVENTS.server)
    return { code: 'too-many-events' };
  return ownerId && (await isOrganisingTooMany(tx, guildId, ownerId))
    ? { code: 'too-many-own-events' }
    : undefined;
}
