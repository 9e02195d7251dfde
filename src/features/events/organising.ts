import type { Database, PersonalTransaction } from '../../db/database.js';
import { type BanRefusal, whyBanned } from '../../service/bans.js';
import type { MemberData } from '../../service/member-data.js';
import { recordRuling, type Verdict } from '../../service/ruling-book.js';
import { backgroundStep } from '../../support/background-step.js';
import { RateLimit, type RateRefusal } from '../../support/rate-limit.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { AT_ONCE, type Clocks, SECOND } from '../../support/time.js';
import { type EntryRequest, entrantIn } from './entries.js';
import { type ClubEvent, isOver, isYetToStart, type Pairing, UNFINISHED } from './event.js';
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
  takeOut,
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
        | 'not-entered'
        | 'already-removed'
        | 'not-removed'
        | 'remove-self'
        | 'own-game'
        | 'same-result'
        | 'long-over'
        | 'arbiter-ruled'
        | 'game-just-begun';
    };

type Act<Value> = Promise<Result<Value, OrganiserRefusal>>;

/** What an organiser or an arbiter does to an event. The caller has checked that they may. */
export class Organising {
  private readonly creations = new RateLimit({ limit: 10, what: 'new events', period: 'in ten minutes' });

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
      const waiting = { eventId: id, openAt: { gt: now() } };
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
      return this.record(tx, request, event, { verdict: { kind: 'cancel', event: id }, reason });
    });
  }

  /** One who is removed cannot return until that is undone. Their results stand. */
  remove(
    request: EntryRequest,
    id: number,
    { subjectId, isUndone, reason }: { subjectId: string; isUndone: boolean; reason: string | undefined },
  ): Act<undefined> {
    const write = async (tx: PersonalTransaction, event: ClubEvent): Act<undefined> => {
      if (subjectId === request.member.id) return refuse({ code: 'remove-self' });
      const entrant = await entrantIn(tx, id, subjectId);
      if (!entrant) return refuse({ code: 'not-entered' });
      if ((entrant.status === 'removed') !== isUndone)
        return refuse({ code: isUndone ? 'not-removed' : 'already-removed' });
      if (isUndone) await tx.entrant.updateMany({ where: { id: entrant.id }, data: { status: 'withdrawn' } });
      else await takeOut(tx, event, entrant.id, 'removed');
      const verdict = { kind: isUndone ? 'readmit' : 'remove', event: id } as const;
      return this.record(tx, request, event, { verdict, subjectId, reason });
    };
    return this.change(request, id, write, [subjectId]);
  }

  /** For a pairing whose game was never opened, or has been deleted. Any other gets its result from its game. */
  setResult(
    request: EntryRequest,
    pairing: Pairing,
    { result, reason }: { result: '1-0' | '0-1' | '1/2-1/2' | '*'; reason: string | undefined },
  ): Act<undefined> {
    const { id, eventId, round, board = 0, gameId = null } = pairing;
    return this.parts.memberData.storeFor(request, async (tx) => {
      const event = await lockEvent(tx, eventId);
      const own = await entrantIn(tx, eventId, request.member.id);
      if (own && (own.id === pairing.white || own.id === pairing.black)) return refuse({ code: 'own-game' });
      const stored = result === '*' ? 'void' : result;
      if (stored === pairing.result) return refuse({ code: 'same-result' });
      const data = { result: stored, openAt: null, endedAt: pairing.endedAt ?? this.parts.clocks.now() };
      if ((await tx.pairing.updateMany({ where: { id, gameId }, data })).count === 0)
        return refuse({ code: 'game-just-begun' });
      return this.record(tx, request, event, {
        verdict: { kind: 'board', event: eventId, round, board, result },
        reason,
      });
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
    others: readonly string[] = [],
  ): Act<Value> {
    const whileUnfinished = async (tx: PersonalTransaction): Act<Value> => {
      const event = await lockEvent(tx, id);
      return isOver(event) ? refuse({ code: 'event-over' }) : write(tx, event);
    };
    return this.parts.memberData.storeFor(request, whileUnfinished, others);
  }

  private async record(
    tx: PersonalTransaction,
    { member: by }: EntryRequest,
    { guildId }: ClubEvent,
    ruling: { verdict: Verdict; subjectId?: string; reason: string | undefined },
  ): Act<undefined> {
    await recordRuling(tx, { ...ruling, guildId, by, madeAt: this.parts.clocks.now() });
    return ok(undefined);
  }
}
