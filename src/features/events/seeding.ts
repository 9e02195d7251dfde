import type { Database, Transaction } from '../../db/database.js';
import { shownAccounts } from '../accounts/accounts.js';
import { partsOf, ratingOf, siteRatingsOf } from '../accounts/site-ratings.js';
import type { RatingsOf } from '../ratings/rating-kind.js';
import type { ClubEvent } from './event.js';

export type Lack = 'not-linked' | 'not-shown' | 'not-good' | 'unrated' | 'provisional';

/** Why `seedsOf` has left a member out. */
export async function lackOf(tx: Transaction, { guildId, terms }: ClubEvent, userId: string): Promise<Lack> {
  const name = terms.siteRating!;
  const { site } = partsOf(name);
  const account = (await shownAccounts(tx, guildId, [userId])).find((one) => one.site === site);
  if (!account)
    return (await tx.linkedAccount.count({ where: { userId, site } })) ? 'not-shown' : 'not-linked';
  if (account.standing !== 'good') return 'not-good';
  return ratingOf(account, name) ? 'provisional' : 'unrated';
}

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
