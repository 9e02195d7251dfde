import { z } from 'zod';
import { RULED_RESULTS } from '../../game/outcome.js';
import { OUTLETS, RULERS } from './event.js';

/** Why a board was forfeited with no game. */
const LAPSES = ['missed', 'unanswered', 'gave-up', 'no-effort', 'level', 'no-reserve', 'withdrawn'] as const;

export type Lapse = (typeof LAPSES)[number];

const MOTION = z.object({ from: z.enum(OUTLETS), result: z.enum([...RULED_RESULTS, 'void']) });

/** A result that one server's arbiter has asked for. */
export type Motion = z.infer<typeof MOTION>;

const NEWS = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['check-in', 'trouble', 'accepted', 'outlet-lost', 'edited']) }),
  z.object({ kind: z.literal('handed-over'), outlet: z.enum(OUTLETS) }),
  z.object({ kind: z.literal('cancelled'), reason: z.string().optional(), from: z.enum(OUTLETS).optional() }),
  z.object({ kind: z.literal('walkover'), pairing: z.number() }),
  z.object({
    kind: z.literal('ruling'),
    pairing: z.number(),
    ruler: z.enum(RULERS),
    isOngoing: z.boolean().optional(),
  }),
  z.object({ kind: z.enum(['removal', 'dropped']), entrant: z.number() }),
  // `was` are the entrants who had been first.
  z.object({ kind: z.literal('winners'), was: z.array(z.number()) }),
  z.object({ kind: z.literal('round'), round: z.number() }),
  z.object({ kind: z.literal('reserve-wanted'), round: z.number(), entrant: z.number() }),
  z.object({ kind: z.literal('unplayed'), pairing: z.number(), lapse: z.enum(LAPSES) }),
  MOTION.extend({ kind: z.literal('motion'), pairing: z.number(), reason: z.string().optional() }),
  // These two are for a board's thread.
  z.object({ kind: z.literal('call'), pairing: z.number() }),
  z.object({ kind: z.literal('effort'), pairing: z.number(), effort: z.number() }),
]);

/** What an event has to tell its channel. The words come from the event as it is when they are posted. */
export type News = z.infer<typeof NEWS>;

export function parseNews(json: string): News {
  return NEWS.parse(JSON.parse(json));
}
