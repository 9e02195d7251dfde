import { z } from 'zod';

export const SERIES = z.object({
  channelId: z.string(),
  /** Each week is due at the same time of day there. */
  zone: z.string(),
  notifiesRole: z.boolean(),
  reminds: z.boolean(),
  /** Left out, a lesson is followed by the next, and anything else is set again. */
  puzzles: z.object({ theme: z.string(), rating: z.int(), count: z.int() }).optional(),
});

/** How each week of a homework that repeats is set. */
export type Series = z.infer<typeof SERIES>;

/** It ends once so many weeks running have had no pupil. */
export const EMPTY_WEEKS = 4;

/** The same for all its weeks. */
export function seriesIdOf({ id, seriesId }: { id: number; seriesId: number | null }): number {
  return seriesId ?? id;
}
