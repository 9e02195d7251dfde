import type { Transaction } from '../../db/database.js';
import { PACES, type Pace, SITES, type Site, type SiteRating } from '../../sites/site.js';
import { NO_SERVER } from '../../support/shards.js';
import { type Account, accountOf, shownAccounts } from './accounts.js';

/** As options name it, and as it is stored: `lichess-blitz`. */
export type SiteRatingName = { [One in Site]: `${One}-${(typeof PACES)[One][number]}` }[Site];

export const SITE_RATINGS = SITES.flatMap((site) =>
  PACES[site].map((pace) => `${site}-${pace}` as SiteRatingName),
);

/** Those nearest to the games that are played here come first. */
const MOST_TELLING: readonly Pace[] = ['rapid', 'blitz', 'classical', 'correspondence', 'daily', 'bullet'];

export function isSiteRating(name: string): name is SiteRatingName {
  return SITE_RATINGS.some((known) => known === name);
}

export function partsOf(name: SiteRatingName): { site: Site; pace: Pace } {
  const [site, pace] = name.split('-') as [Site, Pace];
  return { site, pace };
}

/** An account that is closed or marked has none that counts. */
export function ratingOf(account: Account, name: SiteRatingName): SiteRating | undefined {
  const { site, pace } = partsOf(name);
  return account.site === site && account.standing === 'good' ? account.ratings[pace] : undefined;
}

/** Of those among these members who show it in the server. */
export async function siteRatingsOf(
  tx: Transaction,
  guildId: string,
  userIds: readonly string[],
  name: SiteRatingName,
): Promise<Map<string, SiteRating>> {
  const accounts = await shownAccounts(tx, guildId, userIds);
  return new Map(
    accounts.flatMap((account) => {
      const rating = ratingOf(account, name);
      return rating ? [[account.userId, rating]] : [];
    }),
  );
}

/**
 * What each of these members' ratings here would start from: one established rating, and never a blend. Lichess's
 * comes first, since ratings here are on its scale. Outside a server every account counts.
 */
export async function startsOf(
  tx: Transaction,
  guildId: string,
  userIds: readonly string[],
): Promise<Map<string, number>> {
  const accounts =
    guildId === NO_SERVER
      ? (await tx.linkedAccount.findMany({ where: { userId: { in: [...userIds] } } })).map(accountOf)
      : await shownAccounts(tx, guildId, userIds);
  const starts = new Map<string, number>();
  for (const site of SITES)
    for (const { userId, ratings } of accounts.filter(
      (one) => one.site === site && one.standing === 'good',
    )) {
      const start = MOST_TELLING.map((pace) => ratings[pace]).find((one) => one && !one.isProvisional);
      if (start && !starts.has(userId)) starts.set(userId, Math.round(start.rating));
    }
  return starts;
}
