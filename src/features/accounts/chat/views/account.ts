import { inert, mention } from '../../../../discord/kit/markup.js';
import { PACES, profileUrl } from '../../../../sites/site.js';
import type { Reader } from '../../../../text/reader.js';
import type { Account } from '../../accounts.js';
import { partsOf, type SiteRatingName } from '../../site-ratings.js';

/** The brackets round the address keep Discord from adding a preview. */
export function nameLink({ site, name }: Pick<Account, 'site' | 'name'>): string {
  return `[${inert(name)}](<${profileUrl(site, name)}>)`;
}

/** `Lichess blitz`. */
export function siteRatingText(reader: Reader, name: SiteRatingName): string {
  return reader.say('account-rating-name', partsOf(name));
}

export function accountLine(reader: Reader, account: Account): string {
  const { site, standing } = account;
  const values = { site, name: nameLink(account) };
  if (standing !== 'good') return reader.say('account-not-good', { ...values, standing });
  const ratings = PACES[site].flatMap((pace) => {
    const { rating, isProvisional } = account.ratings[pace] ?? {};
    return rating
      ? reader.say('account-rating', { pace, rating: `${rating}${isProvisional ? '?' : ''}` })
      : [];
  });
  return ratings.length > 0
    ? reader.say('account-line', { ...values, ratings: ratings.join(' · ') })
    : reader.say('account-unrated', values);
}

/** For arbiters. */
export function flaggedLine(reader: Reader, account: Account): string {
  return reader.say('account-flagged', {
    member: mention(account.userId),
    account: accountLine(reader, account),
  });
}
