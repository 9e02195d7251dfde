import type { PersonalTransaction, Transaction } from '../../db/database.js';
import type { Prisma } from '../../db/generated/sqlite/client.js';
import type { Player } from '../../game/seat.js';
import { whyBanned } from '../../service/bans.js';
import type { MemberData } from '../../service/member-data.js';
import { RateLimit } from '../../support/rate-limit.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { type Clocks, MINUTE } from '../../support/time.js';
import type { Moment } from '../../text/moment.js';
import { storeRule } from '../roles/rules.js';
import type { Clocked } from './arrangement.js';
import { type EntryRequest, entrantIn } from './entry-changes.js';
import {
  type ClubEvent,
  checkInOpensAt,
  type EventTerms,
  hasTeams,
  isOpenFormat,
  isOver,
  isYetToStart,
  type Ruler,
} from './event.js';
import { FORMAT } from './formats/index.js';
import { isNameInUse, isOrganisingTooMany, type OrganiserRefusal } from './organising.js';
import { atOutlet, outletColumns } from './outlets.js';
import { storeTerms } from './rows.js';
import { type AskedTerms, type TermsFault, termsOf } from './terms.js';
import { addBulletin, changeEvent, lockEvent, NO_COUNTDOWN } from './writes.js';

export interface Edit {
  readonly name: string | undefined;
  /** Null for a start by hand. Once the event has begun, it is the next round's. */
  readonly start: Moment | null | undefined;
  readonly organiser: Player | undefined;
  readonly terms: AskedTerms;
}

export type EditRefusal =
  | TermsFault
  | OrganiserRefusal
  | { readonly code: 'fixed-by-start' | 'for-the-host'; readonly option: string }
  | { readonly code: 'too-many-for-format'; readonly most: number }
  | { readonly code: 'rounds-played'; readonly round: number }
  | { readonly code: 'only-later'; readonly time: number }
  | {
      readonly code:
        | 'format-fixed'
        | 'nothing-to-postpone'
        | 'arena-over-by-then'
        | 'own-interest'
        | 'heir-banned'
        | 'heir-too-busy'
        | 'host-stays'
        | 'rulings-in-name'
        | 'nothing-changed';
    };

/** Its games, or its draw, rest on these. */
const FIXED_BY_START = [
  'format',
  'time',
  'variant',
  'rated',
  'double',
  'away',
  'rating',
  'boards',
  'color',
  'extra',
] as const;

/** They change nothing of how those who have joined will play. */
const QUIET_TERMS: readonly (keyof EventTerms)[] = [
  'minRating',
  'maxRating',
  'forRoleId',
  'prizeRoleId',
  'repeat',
  'pause',
];

type Change = Result<Prisma.EventUpdateManyMutationInput, EditRefusal>;

/** Changes to an announced event. The caller has checked who is making them. */
export class Editing {
  /** Most edits notify every entrant. */
  private readonly edits = new RateLimit({ limit: 20, what: 'edits', period: 'ten-minutes' });

  constructor(private readonly parts: { memberData: MemberData; clocks: Clocks }) {}

  /** All of it or none. Returns the event as it then is. */
  async edit(
    request: EntryRequest,
    chosen: ClubEvent,
    ruler: Ruler,
    edit: Edit,
  ): Promise<Result<ClubEvent, EditRefusal>> {
    const { memberData, clocks } = this.parts;
    const tooOften = await this.edits.take(request.member.id);
    if (tooOften) return refuse(tooOften);
    const write = async (tx: PersonalTransaction): Promise<Result<ClubEvent, EditRefusal>> => {
      const clocked = { now: clocks.now(), steady: clocks.steady() };
      const event = atOutlet(await lockEvent(tx, chosen.id), chosen.outlet);
      const forbidden =
        whyNotNow(event, edit) ?? (await whyNotHandedOver(tx, event, edit.organiser, clocked.now));
      if (forbidden) return refuse(forbidden);
      const { name = event.name, organiser } = edit;
      if (name !== event.name && (await isNameInUse(tx, { ...event, name })))
        return refuse({ code: 'name-in-use' });
      const terms = editedTerms(event, edit);
      if (!terms.ok) return terms;
      const isPlaying =
        ruler === 'organiser' && (await entrantIn(tx, event.id, request.member.id))?.isInField;
      if (isPlaying && couldHelp(event, edit)) return refuse({ code: 'own-interest' });
      const change = isYetToStart(event)
        ? await beforeStart(tx, event, terms.value, edit.start, clocked)
        : underWay(event, terms.value, edit.start, clocked);
      if (!change.ok) return change;

      await changeEvent(tx, event, {
        ...change.value,
        ...outletColumns(event, { organiser }),
        name,
        terms: storeTerms(terms.value),
      });
      const roleId = edit.terms.prize;
      if (roleId) await storeRule(tx, event.guildId, { roleId, basis: 'winner', least: null, most: null });
      const after = atOutlet(await lockEvent(tx, event.id), event.outlet);
      const isHandedOver = after.organiser.id !== event.organiser.id;
      const isNews = concernOf(after) !== concernOf(event);
      if (
        !isNews &&
        !isHandedOver &&
        name === event.name &&
        storeTerms(after.terms) === storeTerms(event.terms)
      )
        return refuse({ code: 'nothing-changed' });
      if (isNews) await addBulletin(tx, event, { kind: 'edited' }, clocked.now);
      if (isHandedOver)
        await addBulletin(tx, event, { kind: 'handed-over', outlet: event.outlet }, clocked.now);
      return ok(after);
    };
    return memberData.storeFor(request, write, edit.organiser ? [edit.organiser.id] : []);
  }
}

/** What those who have joined have planned by, so that a change to it notifies them. */
function concernOf({ startsAt, roundAt, terms }: ClubEvent): string {
  const ofPlay = Object.entries(terms).filter(([term]) => !QUIET_TERMS.some((quiet) => quiet === term));
  return JSON.stringify([startsAt, roundAt, ofPlay]);
}

/** Whoever leads could end it there. One who is losing could put a forfeit off, or have a friend cancel a match. */
function couldHelp({ terms }: ClubEvent, { start, organiser, terms: asked }: Edit): boolean {
  if (asked.rounds ?? asked.minutes) return true;
  return hasTeams(terms) ? Boolean(start ?? organiser) : Boolean(start && terms.agreesTimes);
}

function whyNotNow(event: ClubEvent, { name, start, terms }: Edit): EditRefusal | undefined {
  if (isOver(event)) return { code: 'event-over' };
  const given = Object.entries({ name, start, ...terms }).flatMap(([option, value]) =>
    value === undefined ? [] : option,
  );
  if (event.outlet === 'rival' && given[0]) return { code: 'for-the-host', option: given[0] };
  if (isYetToStart(event))
    return terms.format && !isOpenFormat(event.terms.format) ? { code: 'format-fixed' } : undefined;
  // What two servers have begun, one does not change.
  const option = given.find((one) =>
    event.facing ? one !== 'name' : FIXED_BY_START.some((fixed) => fixed === one),
  );
  return option === undefined ? undefined : { code: 'fixed-by-start', option };
}

async function whyNotHandedOver(
  tx: Transaction,
  event: ClubEvent,
  heir: Player | undefined,
  now: number,
): Promise<EditRefusal | undefined> {
  const { id: eventId, guildId, terms, organiser } = event;
  if (!heir || heir.id === organiser.id) return undefined;
  if (terms.format === 'simul') return { code: 'host-stays' };
  if (await whyBanned(tx, { guildId, memberId: heir.id }, now)) return { code: 'heir-banned' };
  if (await isOrganisingTooMany(tx, guildId, heir.id)) return { code: 'heir-too-busy' };
  // The table credits them to whoever organises it.
  return (await tx.pairing.count({ where: { eventId, ruler: 'organiser' } })) > 0
    ? { code: 'rulings-in-name' }
    : undefined;
}

/** A later edition that is put off leaves the series on its dates, unless `repeat` is given anew. */
function editedTerms(event: ClubEvent, { start, terms: asked }: Edit): Result<EventTerms, EditRefusal> {
  const { id, seriesId, startsAt, terms: base } = event;
  const newStart = isYetToStart(event) ? start : undefined;
  const present = startsAt === undefined ? undefined : { at: startsAt, zone: undefined };
  const setsDates = asked.repeat !== undefined || (id === seriesId && newStart);
  const terms = termsOf(asked, setsDates ? (newStart ?? present) : undefined, base);
  if (!terms.ok) return terms;
  if (newStart === null && terms.value.repeat) return refuse({ code: 'repeat-needs-start' });
  const { every, agreesTimes } = terms.value;
  // How its games begin follows from these two, and no other edit changes it.
  const isTimed = (asked.every ?? asked.time) !== undefined;
  if (isYetToStart(event))
    return isTimed ? terms : ok({ ...terms.value, agreesTimes: agreesTimes && base.agreesTimes });
  // Nor can it change between one round and the next.
  const isRecast =
    Boolean(agreesTimes) !== Boolean(base.agreesTimes) || Boolean(every) !== Boolean(base.every);
  if (asked.every !== undefined && (isRecast || event.round >= (event.rounds ?? 0)))
    return refuse({ code: 'fixed-by-start', option: 'every' });
  return ok({ ...terms.value, agreesTimes: base.agreesTimes });
}

async function beforeStart(
  tx: Transaction,
  event: ClubEvent,
  terms: EventTerms,
  start: Edit['start'],
  { now }: Clocked,
): Promise<Change> {
  const eventId = event.id;
  const most = FORMAT[terms.format].mostPlayers;
  if ((await tx.entrant.count({ where: { eventId, status: { in: ['entered', 'ready'] } } })) > most)
    return refuse({ code: 'too-many-for-format', most });
  const kept = terms.format === 'swiss' ? (terms.rounds ?? 1) : 0;
  await tx.pairing.deleteMany({ where: { eventId, round: { gt: kept } } });
  if (terms.rounds)
    await tx.pairing.updateMany({ where: { eventId, round: terms.rounds }, data: { bye: 'zero' } });

  const startsAt = start === undefined ? event.startsAt : start?.at;
  if (startsAt === event.startsAt) return ok({});
  // Being there for one time says nothing of another.
  const needsCheckIn = now < (checkInOpensAt({ startsAt, terms }) ?? 0);
  const guests = { eventId, OR: [{ boardOrder: null }, { boardOrder: { gt: 0 } }] };
  if (needsCheckIn)
    await tx.entrant.updateMany({ where: { ...guests, status: 'ready' }, data: { status: 'entered' } });
  return ok({ startsAt: startsAt ?? null, phase: 'open', ...NO_COUNTDOWN });
}

function underWay(
  event: ClubEvent,
  terms: EventTerms,
  start: Edit['start'],
  { now, steady }: Clocked,
): Change {
  const { round, roundAt = now, countdown } = event;
  const rounds = terms.rounds ?? event.rounds ?? 0;
  if (rounds < round && terms.format === 'swiss') return refuse({ code: 'rounds-played', round });
  const longer = (terms.length ?? 0) - (event.terms.length ?? 0);
  if (longer < 0 && countdown && countdown.to + longer < steady + MINUTE)
    return refuse({ code: 'arena-over-by-then' });
  const data = { rounds: terms.rounds, ...(longer !== 0 && { countdownTo: { increment: longer } }) };
  if (start === undefined) return ok(data);
  if (!start || terms.format === 'arena' || (round >= rounds && !terms.agreesTimes))
    return refuse({ code: 'nothing-to-postpone' });
  if (!terms.agreesTimes || !countdown) return ok({ ...data, roundAt: start.at });
  // The players have been told how long they have.
  const delay = start.at - Math.max(roundAt, now + countdown.to - steady);
  if (delay <= 0) return refuse({ code: 'only-later', time: start.at - delay });
  return ok({ ...data, roundAt: start.at, countdownTo: Math.round(steady + start.at - now) });
}
