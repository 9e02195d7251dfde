import type { Database, PersonalTransaction } from '../../db/database.js';
import { type BanRefusal, whyBanned } from '../../service/bans.js';
import type { MemberData } from '../../service/member-data.js';
import { recordRuling } from '../../service/ruling-book.js';
import { backgroundStep } from '../../support/background-step.js';
import { RateLimit } from '../../support/rate-limit.js';
import type { RateRefusal } from '../../support/refusals.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { AT_ONCE, type Clocks, SECOND } from '../../support/time.js';
import { storeRule } from '../roles/rules.js';
import type { EntryRequest } from './entries.js';
import { type ClubEvent, isOver, isYetToStart, UNFINISHED, whereHeld } from './event.js';
import { stateWithin } from './event-store.js';
import { isRoundOver } from './next-step.js';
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
        | 'under-way'
        | 'long-over';
    };

type Act<Value> = Promise<Result<Value, OrganiserRefusal>>;

/** Creating, starting and cancelling an event. The caller has checked that they may. */
export class Organising {
  private readonly creations = new RateLimit({ limit: 10, what: 'events', period: 'ten-minutes' });

  constructor(private readonly parts: { db: Database; memberData: MemberData; clocks: Clocks }) {}

  async create(request: EntryRequest, wanted: NewEvent, isArbiter: boolean): Act<ClubEvent> {
    const { guildId, channelId, name, organiser } = wanted;
    const tooOften = await this.creations.take(organiser.id);
    if (tooOften) return refuse(tooOften);
    const now = this.parts.clocks.now();
    return this.parts.memberData.storeFor(request, async (tx) => {
      const banned = await whyBanned(tx, { guildId, memberId: organiser.id }, now);
      if (banned) return refuse(banned);
      const others = await tx.event.findMany({ where: { guildId, phase: { in: [...UNFINISHED] } } });
      if (others.some((other) => other.channelId === channelId && other.name === name))
        return refuse({ code: 'name-in-use' });
      if (others.length >= MOST_EVENTS.server) return refuse({ code: 'too-many-events' });
      if (
        !isArbiter &&
        others.filter(({ ownerId }) => ownerId === organiser.id).length >= MOST_EVENTS.organiser
      )
        return refuse({ code: 'too-many-own-events' });
      const { prizeRoleId: roleId } = wanted.terms;
      if (roleId) await storeRule(tx, guildId, { roleId, basis: 'winner', least: null, most: null });
      return ok(await addEvent(tx, wanted, { now, showAt: now + CARD_GRACE }));
    });
  }

  /** Ends whatever the event is waiting for, unless that is a game. */
  start(request: EntryRequest, id: number): Act<'event' | 'round' | 'games'> {
    const { now, steady } = this.parts.clocks;
    return this.change(request, id, async (tx, event) => {
      if (isYetToStart(event)) {
        await tx.entrant.updateMany({ where: { eventId: id, status: 'entered' }, data: { status: 'ready' } });
        if ((await tx.entrant.count({ where: { eventId: id, status: 'ready' } })) < 2)
          return refuse({ code: 'too-few-to-start' });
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

  cancel(request: EntryRequest, id: number, reason: string | undefined): Act<undefined> {
    const now = this.parts.clocks.now();
    return this.change(request, id, async (tx, event) => {
      await endEvent(tx, event, { phase: 'cancelled', ending: 'by-organiser', endedAt: now });
      await addBulletin(tx, event, { kind: 'cancelled', reason }, now);
      const verdict = { kind: 'cancel', event: id } as const;
      await recordRuling(tx, { ...whereHeld(event), by: request.member, verdict, reason, madeAt: now });
      return ok(undefined);
    });
  }

  /** Cancels the events of a channel or a server that the bot will not see again. */
  async abandon(place: { guildId: string } | { channelId: string }): Promise<void> {
    const { db, clocks } = this.parts;
    for (const { id } of await db.event.findMany({ where: { ...place, phase: { in: [...UNFINISHED] } } }))
      await backgroundStep(() =>
        db.$transaction(async (tx) => {
          const event = await lockEvent(tx, id);
          if (!isOver(event))
            await endEvent(tx, event, { phase: 'cancelled', ending: 'place-gone', endedAt: clocks.now() });
        }),
      );
  }

  private change<Value>(
    request: EntryRequest,
    id: number,
    write: (tx: PersonalTransaction, event: ClubEvent) => Act<Value>,
  ): Act<Value> {
    const whileUnfinished = async (tx: PersonalTransaction): Act<Value> => {
      const event = await lockEvent(tx, id);
      return isOver(event) ? refuse({ code: 'event-over' }) : write(tx, event);
    };
    return this.parts.memberData.storeFor(request, whileUnfinished);
  }
}
