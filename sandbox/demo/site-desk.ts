// Lets the page see the stand-ins of the chess sites, and change an account as its owner or the site would.
import { z } from 'zod';
import { PACES, SITE, SITES } from '../../src/sites/site.js';
import { UserError } from '../../src/support/user-error.js';
import type { SiteDoubles } from '../sites/doubles.js';
import { type Account, ratingOf, type SiteGame } from '../sites/model.js';
import type { Outcome, SiteAccountView, SiteLinkView, SitesView } from './page/protocol.js';

const GAMES_LISTED = 2;

export const SITE_ACCOUNT = z.object({
  site: SITE,
  name: z.string(),
  text: z.string().max(400),
  standing: z.enum(['good', 'closed', 'marked']),
  ratings: z.record(z.string(), z.int().min(100).max(4000).nullable()),
});

export function sitesView(sites: SiteDoubles): SitesView {
  return {
    accounts: SITES.flatMap((site) =>
      [...sites[site].accounts.values()].map((one) => accountView(site, one)),
    ),
    links: [
      ...SITES.flatMap((site) => {
        const { games } = sites[site];
        const finished = games.filter(({ isInPlay }) => !isInPlay).slice(0, GAMES_LISTED);
        return [...finished, ...games.filter(({ isInPlay }) => isInPlay)].map(gameLink);
      }),
      ...sites.lichess.studies.map(({ name, url }) => ({ label: `Study: ${name}`, url })),
    ],
  };
}

export function editAccount(sites: SiteDoubles, edited: SiteAccountView): Outcome {
  const account = sites[edited.site].account(edited.name);
  if (!account) throw new UserError('There is no such account.');
  const before = accountView(edited.site, account).ratings;
  account[edited.site === 'lichess' ? 'bio' : 'location'] = edited.text;
  account.standing = edited.standing;
  for (const pace of PACES[edited.site]) {
    const rating = edited.ratings[pace];
    // One that is left as it was stays provisional.
    if (rating && rating !== before[pace]) account.ratings[pace] = rating;
    else if (!rating) delete account.ratings[pace];
  }
  return {};
}

function accountView(site: SiteAccountView['site'], account: Account): SiteAccountView {
  const { name, standing, ratings } = account;
  const shown = PACES[site].map(
    (pace) => [pace, ratings[pace] ? ratingOf(ratings[pace]).rating : null] as const,
  );
  const text = (site === 'lichess' ? account.bio : account.location) ?? '';
  return { site, name, standing, text, ratings: Object.fromEntries(shown) };
}

function gameLink(game: SiteGame): SiteLinkView {
  const state = game.isInPlay ? 'in play' : game.result;
  return { label: `${game.nameOf('white')} v ${game.nameOf('black')}, ${state}`, url: game.url };
}
