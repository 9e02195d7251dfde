// From stored rows to the event's own types. A row that says anything else is an error, and is never guessed at.

import { z } from 'zod';
import type {
  Entrant as EntrantRow,
  Event as EventRow,
  Pairing as PairingRow,
} from '../../db/generated/sqlite/client.js';
import { makeTimeControl, parseTimeControl } from '../../game/time-control.js';
import { parseColors, VARIANT } from '../../service/stored-values.js';
import { unwrap } from '../../support/result.js';
import { BOARD_RESULTS } from '../../tournament/board-result.js';
import { SITE_RATINGS } from '../accounts/site-ratings.js';
import type { ClubEvent, Entrant, EventTerms, Pairing } from './event.js';
import { ENDINGS, FORMATS, PHASES, REPEATS, RULERS, STATUSES, TROUBLES } from './event.js';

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
const STATUS = z.enum(STATUSES);
const RULER = z.enum(RULERS).optional();
const RESULT = z.enum(BOARD_RESULTS).optional();
const BYE = z.enum(['pairing', 'full', 'half', 'zero']).optional();

export function storeTerms(terms: EventTerms): string {
  return JSON.stringify({ ...terms, time: makeTimeControl(terms.time) });
}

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
    threadId: row.threadId ?? undefined,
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
