import { isOpeningTheory } from '../../text/opening.js';
import type { LinkedAccounts } from '../accounts/accounts.js';
import type { Core } from '../core-parts.js';
import type { Feature } from '../feature.js';
import { GameLinks } from './chat/game-links.js';
import { GamesElsewhere } from './games-elsewhere.js';
import { InPlayStore } from './in-play-store.js';
import { LinkedGames } from './linked-games.js';
import { Lookout } from './lookout.js';

interface Needs extends Core<'db' | 'memberData' | 'sites' | 'fairPlay' | 'tasks' | 'now' | 'steady'> {
  readonly accounts: LinkedAccounts;
}

/** Games by their links to Lichess and Chess.com, and fair play for those that are still being played. */
export function gamesByLink(needs: Needs): Feature & { readonly gameLinks: GameLinks } {
  const store = new InPlayStore(needs);
  needs.fairPlay.register(new GamesElsewhere(store, new Lookout({ ...needs, store }), isOpeningTheory));
  needs.accounts.onUnlink((tx, userId, site) => store.unlinked(tx, userId, site));
  return {
    gameLinks: new GameLinks(new LinkedGames({ ...needs, store })),
    topic: { name: 'games', notes: ['links-note'] },
    expiry: (shards) => store.clearExpired(shards),
    personalData: store.personalData(),
  };
}
