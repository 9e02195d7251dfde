import type { Database } from '../../db/database.js';
import { siteRatingsOf } from '../accounts/site-ratings.js';
import type { RatingsOf } from '../ratings/rating-kind.js';
import type { ClubEvent } from './event.js';

/**
 * The ratings by which an event admits and seeds these members. By a site's, one who lacks it is left out, since two
 * scales must not be mixed. A provisional one could be anything, so it gets nobody past a limit.
 */
export async function seedsOf(
  { db, ratingsOf }: { db: Database; ratingsOf: RatingsOf },
  { guildId, terms }: ClubEvent,
  userIds: readonly string[],
): Promise<Map<string, number>> {
  if (!terms.siteRating) return ratingsOf(guildId, userIds, terms.variant, terms.time);
  const hasLimit = (terms.minRating ?? terms.maxRating) !== undefined;
  const ratings = [...(await siteRatingsOf(db, guildId, userIds, terms.siteRating))];
  return new Map(
    ratings.flatMap(([userId, { rating, isProvisional }]) =>
      hasLimit && isProvisional ? [] : [[userId, rating]],
    ),
  );
}
