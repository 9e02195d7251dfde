import type { Core } from '../core-parts.js';
import type { Feature } from '../feature.js';
import { SiteGameStore } from './site-game-store.js';
import { SiteGames, type SiteGamesParts } from './site-games.js';

type ElsewhereNeeds = Omit<SiteGamesParts, 'store'> & Core<'db' | 'memberData'>;

/** Games from linked accounts, for the insights, the explorer and the repertoire. It has no command of its own. */
export function gamesElsewhere(needs: ElsewhereNeeds): Feature & { readonly siteGames: SiteGames } {
  const store = new SiteGameStore(needs);
  needs.accounts.onUnlink((tx, userId, site) => store.remove(tx, userId, site));
  return { personalData: store.personalData(), siteGames: new SiteGames({ ...needs, store }) };
}
