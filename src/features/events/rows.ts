// From stored rows to the event's own types. A row that says anything else is an error, and is never guessed at.

import { z } from 'zod';
import type {
  Availability as AvailabilityRow,
  Effort as EffortRow,
  Entrant as EntrantRow,
  Event as EventRow,
  Pairing as PairingRow,
  Team as TeamRow,
} from '../../db/generated/sqlite/client.js';
import { makeTimeControl, parseTimeControl } from '../../game/time-control.js';
import { COLOR, parseColors, VARIANT } from '../../service/stored-values.js';
import { unwrap } from '../../support/result.js';
import { BOARD_RESULTS } from '../../tournament/board-result.js';
import { SITE_RATINGS } from '../accounts/site-ratings.js';
import type {
  Availability,
  ClubEvent,
  Effort,
  Entrant,
  EventOutlet,
  EventTerms,
  Pairing,
  Team,
} from './event.js';
import {
  ANSWERS,
  EFFORTS,
  ENDINGS,
  FORMATS,
  OUTLETS,
  PHASES,
  REPEATS,
  RULERS,
  STATUSES,
  TROUBLES,
} from './event.js';

const NUMBER = z.number().optional();

const TERMS = z.object({
  format: z.enum(FORMATS),
  time: z.string().transform((text) => unwrap(parseTimeControl(text))),
  variant: VARIANT,
  isRated: z.boolean(),
  rounds: NUMBER,
  length: NUMBER,
  isDouble: z.boolean(),
  forbidsAway: z.boolean().optional(),
  every: NUMBER,
  agreesTimes: z.boolean().optional(),
  boards: NUMBER,
  isBetweenServers: z.boolean().optional(),
  hostColor: COLOR.optional(),
  extra: NUMBER,
  forRoleId: z.string().optional(),
  pause: z.number(),
  minRating: NUMBER,
  maxRating: NUMBER,
  siteRating: z.enum(SITE_RATINGS).optional(),
  roleId: z.string().optional(),
  prizeRoleId: z.string().optional(),
  repeat: z.object({ interval: z.enum(REPEATS), zone: z.string(), firstStart: z.number() }).optional(),
});

const PHASE = z.enum(PHASES);
const ENDING = z.enum(ENDINGS).optional();
const TROUBLE = z.enum(TROUBLES).optional();
export const OUTLET = z.enum(OUTLETS);
const ANSWER = z.enum(ANSWERS);
const EFFORT = z.enum(EFFORTS);
const STATUS = z.enum(STATUSES);
const RULER = z.enum(RULERS).optional();
const RESULT = z.enum(BOARD_RESULTS).optional();
const BYE = z.enum(['pairing', 'full', 'half', 'zero']).optional();

export function storeTerms(terms: EventTerms): string {
  return JSON.stringify({ ...terms, time: makeTimeControl(terms.time) });
}

/** At the host's outlet. */
export function eventOf(row: EventRow): ClubEvent {
  const { id, guildId, channelId, name, emptyRuns, round, version, isFinalShown } = row;
  return {
    id,
    guildId,
    channelId,
    name,
    emptyRuns,
    round,
    version,
    isFinalShown,
    outlet: 'host',
    facing: rivalOf(row),
    lostOutlet: row.lostOutlet === null ? undefined : OUTLET.parse(row.lostOutlet),
    code: row.code ?? undefined,
    organiser: { id: row.ownerId, name: row.ownerName },
    terms: TERMS.parse(JSON.parse(row.terms)),
    seriesId: row.seriesId ?? id,
    createdAt: Number(row.createdAt),
    phase: PHASE.parse(row.phase),
    ending: ENDING.parse(row.ending ?? undefined),
    startsAt: timeOf(row.startsAt),
    rounds: row.rounds ?? undefined,
    roundAt: timeOf(row.roundAt),
    endedAt: timeOf(row.endedAt),
    countdown:
      row.countdownTo === null ? undefined : { from: Number(row.countdownFrom), to: Number(row.countdownTo) },
    cardId: row.cardId ?? undefined,
    standingsId: row.standingsId ?? undefined,
    trouble: TROUBLE.parse(row.trouble ?? undefined),
    troubleAt: OUTLET.parse(row.troubleAt ?? 'host'),
  };
}

function rivalOf(row: EventRow): EventOutlet | undefined {
  if (row.rivalGuildId === null) return undefined;
  return {
    outlet: 'rival',
    guildId: row.rivalGuildId,
    channelId: row.rivalChannelId!,
    organiser: { id: row.rivalOwnerId!, name: row.rivalOwnerName! },
    cardId: row.rivalCardId ?? undefined,
    standingsId: row.rivalStandingsId ?? undefined,
    isFinalShown: Boolean(row.isRivalFinalShown),
  };
}

export function teamOf({ id, name, roleId, outlet, captain, seed }: TeamRow): Team {
  return {
    id,
    name,
    roleId: roleId ?? undefined,
    outlet: OUTLET.parse(outlet),
    captain: captain ?? undefined,
    seed: seed ?? undefined,
  };
}

export function availabilityOf({ round, entrant, answer, givenAt }: AvailabilityRow): Availability {
  return { round, entrant, answer: ANSWER.parse(answer), givenAt: Number(givenAt) };
}

export function effortOf({ id, pairingId, entrant, kind, time, madeAt, elapsed }: EffortRow): Effort {
  return {
    id,
    pairingId,
    entrant: entrant ?? undefined,
    kind: EFFORT.parse(kind),
    time: Number(time),
    madeAt: Number(madeAt),
    elapsed: Number(elapsed),
  };
}

export function entrantOf({
  id,
  userId,
  name,
  handle,
  rating,
  status,
  ruler,
  isInField,
  place,
  points,
  teamId,
  boardOrder,
}: EntrantRow): Entrant {
  return {
    id,
    name,
    handle,
    rating,
    isInField,
    userId: userId ?? undefined,
    status: STATUS.parse(status),
    ruler: RULER.parse(ruler ?? undefined),
    place: place ?? undefined,
    points: points ?? undefined,
    teamId: teamId ?? undefined,
    boardOrder: boardOrder ?? undefined,
  };
}

export function pairingOf(row: PairingRow): Pairing {
  const { id, eventId, round, leg, white, isDecider, plies } = row;
  return {
    id,
    eventId,
    round,
    leg,
    white,
    isDecider,
    plies,
    board: row.board ?? undefined,
    black: row.black ?? undefined,
    bye: BYE.parse(row.bye ?? undefined),
    pairedAt: Number(row.pairedAt),
    threads: { host: row.threadId ?? undefined, rival: row.rivalThreadId ?? undefined },
    isHeld: [row.bye, row.result, row.gameId, row.openAt].every((column) => column === null),
    calledAt: timeOf(row.calledAt),
    gameId: row.gameId ?? undefined,
    result: RESULT.parse(row.result ?? undefined),
    ruler: RULER.parse(row.ruler ?? undefined),
    berserk: parseColors(row.berserk),
    endedAt: timeOf(row.endedAt),
  };
}

function timeOf(stored: bigint | null): number | undefined {
  return stored === null ? undefined : Number(stored);
}
