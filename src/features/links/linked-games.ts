import type { Color } from '../../chess/color.js';
import type { MemberRequest } from '../../service/member-data.js';
import type { GameLink, RemoteLink } from '../../sites/links.js';
import type { Site, SiteFault } from '../../sites/site.js';
import type { Requester } from '../../support/fair-queue.js';
import { ok, type Result, refuse } from '../../support/result.js';
import type { LinkedAccounts } from '../accounts/accounts.js';
import type { Core } from '../core-parts.js';
import type { InPlayStore } from './in-play-store.js';

export interface LinkedGamesParts extends Core<'sites'> {
  readonly accounts: LinkedAccounts;
  readonly store: InPlayStore;
}

export type LinkFault =
  | SiteFault
  | { readonly code: 'no-such-game'; readonly site: Site }
  | { readonly code: 'no-games'; readonly site: Site }
  | { readonly code: 'no-account'; readonly site: Site }
  | { readonly code: 'no-such-study' }
  /** `names` are the accounts in whose games it was looked for. */
  | { readonly code: 'not-among-games'; readonly names: readonly string[] };

export interface Fetched {
  readonly pgn: string;
  /** The side of the account among whose games it was found. */
  readonly color?: Color;
  readonly isInPlay?: boolean;
}

type Request = MemberRequest & Requester;

/** Fetches what a link names, and sees that the engine's guard hears of a game that is in play. */
export class LinkedGames {
  constructor(private readonly parts: LinkedGamesParts) {}

  /** `posterId` is whoever wrote the link, if that was another member. */
  async fetch(request: Request, link: RemoteLink, posterId?: string): Promise<Result<Fetched, LinkFault>> {
    const { sites, store } = this.parts;
    if (link.kind === 'study') {
      const study = await sites.lichess.study(link.id, link.chapter, request);
      if (study.ok) return study.value ? ok({ pgn: study.value }) : refuse({ code: 'no-such-study' });
      return isMissing(study.refusal) || study.refusal.code === 'site-forbids'
        ? refuse({ code: 'no-such-study' })
        : study;
    }
    if (link.site === 'chesscom') return this.amongMonths(request, link, posterId);
    const game = await sites.lichess.game(link.id, request);
    if (!game.ok) return isMissing(game.refusal) ? refuse({ code: 'no-such-game', site: link.site }) : game;
    await store.opened(request, link.site, game.value);
    return game;
  }

  async latest(request: Request, site: Site): Promise<Result<Fetched, LinkFault>> {
    const { sites, accounts } = this.parts;
    if (!sites.of(site).isOn) return refuse({ code: 'site-off', site });
    const account = (await accounts.of(request.member.id)).find((one) => one.site === site);
    if (!account) return refuse({ code: 'no-account', site });
    const games = await sites.of(site).recentGames(account.name, { most: 1 }, request);
    if (!games.ok) return games;
    const [game] = games.value;
    if (game) await this.parts.store.seen(site, game);
    return game ? ok(game) : refuse({ code: 'no-games', site });
  }

  private async amongMonths(
    request: Request,
    { site, id, name }: GameLink,
    posterId?: string,
  ): Promise<Result<Fetched, LinkFault>> {
    const { sites, store, accounts } = this.parts;
    if (!sites.chesscom.isOn) return refuse({ code: 'site-off', site });
    const linked = [
      ...(posterId ? await accounts.shownIn(request.guildId, posterId) : []),
      ...(await accounts.of(request.member.id)),
    ].filter((account) => account.site === site);
    const names = [
      ...new Set([name ?? [], linked.map((one) => one.name)].flat().map((one) => one.toLowerCase())),
    ];
    let fault: SiteFault | undefined;
    for (const player of names) {
      const found = await sites.chesscom.findGame(player, id, request);
      if (found.ok && found.value) {
        await store.opened(request, site, found.value, player);
        return ok(found.value);
      }
      if (found.ok || isMissing(found.refusal)) continue;
      fault = found.refusal;
      // Any other fault is the site's, and the next account would meet it too.
      if (fault.code !== 'site-too-large') break;
    }
    return refuse(fault ?? { code: 'not-among-games', names });
  }
}

function isMissing({ code }: SiteFault): boolean {
  return code === 'site-not-found' || code === 'site-gone';
}
