import { z } from 'zod';
import { RULERS } from './event.js';

const NEWS = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['check-in', 'trouble']) }),
  z.object({ kind: z.literal('cancelled'), reason: z.string().optional() }),
  z.object({ kind: z.literal('walkover'), pairing: z.number() }),
  z.object({
    kind: z.literal('ruling'),
    pairing: z.number(),
    ruler: z.enum(RULERS),
    isOngoing: z.boolean().optional(),
  }),
  z.object({ kind: z.literal('removal'), entrant: z.number() }),
  // `was` are the entrants who had been first.
  z.object({ kind: z.literal('winners'), was: z.array(z.number()) }),
  z.object({ kind: z.literal('round'), round: z.number() }),
]);

/** What an event has to tell its channel. The words come from the event as it is when they are posted. */
export type News = z.infer<typeof NEWS>;

export function parseNews(json: string): News {
  return NEWS.parse(JSON.parse(json));
}
