import { setTimeout as sleep } from 'node:timers/promises';
import type { GameInPlay } from '../../db/generated/sqlite/client.js';
import { type Asking, SITE, type Site } from '../../sites/site.js';
import { RateLimit } from '../../support/rate-limit.js';
import { recent } from '../../support/recent.js';
import { MINUTE, SECOND } from '../../support/time.js';
import type { Account, LinkedAccounts } from '../accounts/accounts.js';
import type { Core } from '../core-parts.js';
import type { InPlayStore } from './in-play-store.js';

/** How long after a request was made a member may still be kept waiting for it. A later answer serves the next question. */
const PATIENCE = 1.5 * SECOND;
/** How long an answer is taken as current: by a member who asks the engine, and by the computer as it plays them. */
const FRESH_FOR = { asked: 10 * SECOND, unasked: MINUTE };
/** Of the games that a member has opened, so many are kept current as they ask. */
const MOST_FOLLOWED = 3;

export interface LookoutParts extends Core<'sites' | 'tasks' | 'steady'> {
  readonly store: InPlayStore;
  readonly accounts: LinkedAccounts;
}

/** Whom a look is for, and whether they wait for it. */
export interface Looker {
  readonly member: { readonly id: string };
  readonly waits: boolean;
}

/** One request, and the storing of its answer. */
interface Errand {
  readonly key: string;
  readonly site: Site;
  readonly run: (asking: Asking) => Promise<void>;
}

interface Look {
  isOver: boolean;
  at: number;
  /** Resolves when it is over, or when patience is. */
  readonly waited: Promise<unknown>;
}

/** Keeps the store of games in play current. A site that fails leaves it as it was. */
export class Lookout {
  private readonly looks = recent<string, Look>(10_000);
  /** Sites that are being asked for nobody who waits. One such look at a time leaves their queues to members. */
  private readonly busyUnasked = new Set<Site>();
  private readonly rechecks = new RateLimit({ limit: 10, what: 'engine-questions', period: 'minute' });

  constructor(private readonly parts: LookoutParts) {}

  /** The games of a member's accounts, and the last that they have opened. */
  async catchUp(looker: Looker): Promise<void> {
    const { accounts, store } = this.parts;
    const { id } = looker.member;
    const linked = (await accounts.of(id)).filter(({ standing }) => standing === 'good');
    const rows = await store.around([id]);
    const own = new Set(rows.filter(({ via }) => via === 'account').map(({ gameId }) => gameId));
    const opened = rows.filter(({ gameId }) => !own.has(gameId)).slice(0, MOST_FOLLOWED);
    const errands = [...linked.map((one) => this.ofAccount(one)), ...opened.map((one) => this.ofGame(one))];
    const since = this.parts.steady() - FRESH_FOR[looker.waits ? 'asked' : 'unasked'];
    await Promise.all(errands.map((errand) => this.look(errand, looker, (last) => last.at > since)));
  }

  /** Before a game is held against a member: it may have ended a moment ago. */
  async recheck(looker: Looker, row: GameInPlay): Promise<void> {
    const isAllowed = looker.waits && !(await this.rechecks.take(looker.member.id));
    const since = this.parts.steady() - FRESH_FOR.unasked;
    await this.look(this.ofGame(row), looker, (last) => !isAllowed && last.at > since);
  }

  private async look(errand: Errand, looker: Looker, isFresh: (last: Look) => boolean): Promise<void> {
    const last = this.looks.get(errand.key);
    const look = last && (!last.isOver || isFresh(last)) ? last : this.start(errand, looker);
    if (looker.waits) await look?.waited;
  }

  private start({ key, site, run }: Errand, { member, waits }: Looker): Look | undefined {
    const { sites, tasks, steady } = this.parts;
    if (!sites.of(site).isOn || (!waits && this.busyUnasked.has(site))) return undefined;
    if (!waits) this.busyUnasked.add(site);
    const done = run(waits ? { member } : 'background').finally(() => {
      Object.assign(look, { isOver: true, at: steady() });
      if (!waits) this.busyUnasked.delete(site);
    });
    tasks.run('Looking at the games in play on a site', done);
    const waited = Promise.race([done.catch(() => {}), sleep(PATIENCE, undefined, { ref: false })]);
    const look: Look = { isOver: false, at: steady(), waited };
    this.looks.set(key, look);
    return look;
  }

  private ofAccount(account: Account): Errand {
    const { sites, store } = this.parts;
    const { site, userId, id, name } = account;
    return {
      key: `${site} ${userId} ${id}`,
      site,
      async run(asking) {
        const games = await sites.of(site).gamesInPlay(name, asking);
        if (games.ok) await store.playedBy(account, games.value);
      },
    };
  }

  private ofGame({ gameId, playerName, ...row }: GameInPlay): Errand {
    const { sites, store } = this.parts;
    const site = SITE.parse(row.site);
    return {
      key: `${site} ${gameId}`,
      site,
      async run(asking) {
        const found = await (site === 'lichess'
          ? sites.lichess.game(gameId, asking)
          : sites.chesscom.gamesInPlay(playerName, asking));
        if (!found.ok) return;
        const game = [found.value].flat().find(({ id }) => id === gameId);
        await (game ? store.seen(site, game) : store.ended(site, gameId));
      },
    };
  }
}
