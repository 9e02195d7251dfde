import { z } from 'zod';
import type { TimeControl } from '../../game/time-control.js';

/** A member has one rating of each kind in a server. These names are stored, and posted buttons hold them. */
export const RATING_KINDS = ['correspondence', 'live'] as const;
export type RatingKind = (typeof RATING_KINDS)[number];

export const RATING_KIND = z.enum(RATING_KINDS);

/** The rating that a member's first game of a kind starts from. With none named, they start as a newcomer. */
export const STARTS_FROM: Readonly<Partial<Record<RatingKind, RatingKind>>> = { live: 'correspondence' };

/** The rating that a new game counts for. One that has been entered keeps the kind of its entries. */
export function ratingKindOf(timeControl: TimeControl): RatingKind {
  return timeControl.kind === 'minutes' ? 'live' : 'correspondence';
}
