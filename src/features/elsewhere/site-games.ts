import type { Color } from '../../chess/color.js';
import { readPgnTrees } from '../../chess/notation/pgn-reader.js';
import type { Audience } from '../../service/audience.js';
import type { MemberRequest } from '../../service/member-data.js';
import type { PlayedGame, Site, SiteFault } from '../../sites/site.js';
import { backgroundStep, inBackground } from '../../support/background-step.js';
import { KeyedQueues } from '../../support/keyed-queues.js';
import { recent } from '../../support/recent.js';
import { MINUTE } from '../../support/time.js';
import type { Account, LinkedAccounts } from '../accounts/accounts.js';
import type { Core } from '../core-parts.js';
import { pgnOutline } from './pgn-outline.js';
import { GAMES_AN_ACCOUNT, type SiteGame, type SiteGameStore } from './site-game-store.js';

export interface SiteGamesParts extends Core<'sites' | 'now'> {
  readonly accounts: LinkedAccounts;
  readonly store: SiteGameStore;
}

/** A site is asked about an account no more often than this, whether it answered or failed. */
const FRESH_FOR = MINUTE;

/** Members' recent games on their linked accounts. */
export class SiteGames {
  private readonly fetching = new KeyedQueues();
  private readonly failures = recent<string, { fault: SiteFault; at: number }>(1000);

  constructor(private readonly parts: SiteGamesParts) {}

  /** What is stored, newest first. Another member's count only where the account is shown. */
  async of(audience: Audience, userId: string, color?: Color, most?: number): Promise<SiteGame[]> {
    const sites = (await this.accountsOf(audience, userId)).map(({ site }) => site);
    return this.parts.store.of(userId, sites, color, most);
  }

  accountsOf({ guildId, memberId }: Audience, userId: string): Promise<Account[]> {
    const { accounts } = this.parts;
    return memberId === userId ? accounts.of(userId) : accounts.shownIn(guildId, userId);
  }

  /**
   * Fetches what is new on those of a member's accounts that the asker sees, and returns what went wrong. It waits
   * for the sites, so it must not be called from within a queue.
   */
  async refresh(request: MemberRequest, audience: Audience, userId: string): Promise<SiteFault[]> {
    const on = (await this.accountsOf(audience, userId)).filter(({ site }) => this.parts.sites.of(site).isOn);
    const faults = await Promise.all(on.map((account) => this.refreshAt(account, request)));
    return faults.flatMap((fault) => fault ?? []);
  }

  private refreshAt({ site, userId }: Account, request: MemberRequest): Promise<SiteFault | undefined> {
    const { accounts, store, now } = this.parts;
    const isFresh = (at: number): boolean => Math.abs(now() - at) < FRESH_FOR;
    return this.fetching.add(`${site} ${userId}`, async () => {
      // Only now, since it may have been unlinked while an earlier fetch was waited for.
      const account = (await accounts.of(userId)).find((one) => one.site === site);
      if (!account || account.standing === 'closed' || account.standing === 'missing') return undefined;
      const key = `${site} ${account.id}`;
      const failed = this.failures.get(key);
      if (failed && isFresh(failed.at)) return failed.fault;
      const last = await store.lastFetch(account);
      if (last && isFresh(last.fetchedAt)) return undefined;
      const fault = await this.fetch(request, account, last?.since);
      if (fault) this.failures.set(key, { fault, at: now() });
      return fault;
    });
  }

  private async fetch(request: MemberRequest, account: Account, from = 0): Promise<SiteFault | undefined> {
    const { store, sites, now } = this.parts;
    const { site, name } = account;
    if (site === 'chesscom') {
      // Its games go by name, and a name that was given up may be a stranger's by now.
      const profile = await sites.chesscom.profile(name, request);
      if (!profile.ok) return profile.refusal;
      if (profile.value.id !== account.id) return { code: 'site-not-found', site };
    }
    // Lichess dates a game by its start, so the next fetch must reach back to a daily game that is still going.
    const going = site === 'lichess' ? await sites.of(site).gamesInPlay(name, request) : undefined;
    if (going && !going.ok) return going.refusal;
    const wanted = { most: GAMES_AN_ACCOUNT, since: from };
    const played = await sites.of(site).recentGames(name, wanted, request);
    if (!played.ok) return played.refusal;

    const games = await inBackground(outlined(site, played.value));
    const afterNewest = Math.max(from, ...played.value.map(({ playedAt }) => playedAt + 1));
    const since = Math.min(afterNewest, ...(going?.value.map(({ playedAt }) => playedAt) ?? []));
    await backgroundStep(() => store.add(account, games, { since, fetchedAt: now() }));
    return undefined;
  }
}

function* outlined(site: Site, played: readonly PlayedGame[]): Generator<void, SiteGame[]> {
  const byUrl = new Map<string, SiteGame>();
  for (const { url, playedAt, pgn, color } of played) {
    const [entry] = readPgnTrees(pgn);
    const outline = entry && pgnOutline(entry, color);
    if (outline) byUrl.set(url, { site, url, playedAt, outline });
    yield;
  }
  return [...byUrl.values()];
}
