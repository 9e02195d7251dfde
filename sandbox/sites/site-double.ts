import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { COLORS, type Color } from '../../src/chess/color.js';
import { DAY, type Now } from '../../src/support/time.js';
import { fail, type SiteFault } from './faults.js';
import {
  type Account,
  type AccountTraits,
  type GameGiven,
  ratingOf,
  type SiteGame,
  type Speed,
} from './model.js';

export interface SiteRequest {
  /** `METHOD /path?query`. */
  readonly line: string;
  readonly path: string;
  readonly query: URLSearchParams;
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
}

export interface Answer {
  readonly status: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string;
}

/** A pattern for `METHOD /path`, whose groups go to the handler. */
export type Route = readonly [RegExp, (request: SiteRequest, ...parts: string[]) => Answer];

export function json(value: unknown, status = 200): Answer {
  return { status, headers: { 'content-type': 'application/json' }, body: JSON.stringify(value) };
}

/** A client that gives a request up and sends the next may be heard of in the other order, for this long. */
const CLOSE_IN_TRANSIT = 250;

/** What the stand-ins of both sites share: accounts and games, faults, and the rules that both have. */
export abstract class SiteDouble {
  /** Every request, as `METHOD /path?query`. */
  readonly requests: string[] = [];
  /** Decides, for each `METHOD /path?query`, whether to fail it. It may also take its time. */
  inject: ((request: string) => SiteFault | undefined | Promise<SiteFault | undefined>) | undefined;
  /** By name in lower case. */
  readonly accounts = new Map<string, Account>();
  readonly games: SiteGame[] = [];
  origin = '';

  protected abstract readonly routes: readonly Route[];
  private readonly server = createServer((request, response) => void this.serve(request, response));
  private readonly unanswered = new Set<ServerResponse>();
  private accountsMade = 0;

  constructor(
    protected readonly now: Now,
    /** Requests that break the site's rules. */
    private readonly violations: string[],
  ) {}

  abstract addGame(game: GameGiven): SiteGame;

  /** The answer to a request that does not say who is asking. */
  protected abstract turnAway(): Answer;
  /** Sees each request before any fault, and may answer it. */
  protected abstract police(request: SiteRequest): Answer | undefined;
  /** Sees the status of each answer, a fault's too. */
  protected abstract answered(request: SiteRequest, status: number): void;

  async listen(): Promise<this> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.origin = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  addAccount(name: string, traits: AccountTraits = {}): Account {
    const account: Account = {
      number: 1000 + ++this.accountsMade,
      joinedAt: this.now() - 400 * DAY,
      name,
      bio: undefined,
      location: undefined,
      ratings: {},
      standing: 'good',
      hidesBio: false,
      ...traits,
    };
    this.accounts.set(name.toLowerCase(), account);
    return account;
  }

  rename(which: Account | string, name: string): Account {
    const account = typeof which === 'string' ? this.account(which) : which;
    if (!account) throw new Error('The double has no such account to rename');
    this.accounts.delete(account.name.toLowerCase());
    this.accounts.set(name.toLowerCase(), Object.assign(account, { name }));
    return account;
  }

  account(name: string): Account | undefined {
    return this.accounts.get(name.toLowerCase());
  }

  /** Names become accounts, so that a game follows a rename. */
  protected withAccounts(game: GameGiven): GameGiven {
    const side = (color: Color): GameGiven[Color] => {
      const given = game[color];
      return (typeof given === 'string' && this.account(given)) || given;
    };
    return { ...game, white: side('white'), black: side('black') };
  }

  protected gamesOf({ name }: Account): SiteGame[] {
    return this.games.filter((game) =>
      COLORS.some((color) => game.nameOf(color)?.toLowerCase() === name.toLowerCase()),
    );
  }

  protected ratingIn(game: SiteGame, color: Color, speed: Speed): number {
    const held = this.account(game.nameOf(color) ?? '')?.ratings[speed];
    return game.given.ratings?.[color] ?? ratingOf(held ?? 1500).rating;
  }

  protected violate({ line }: SiteRequest, rule: string): void {
    this.violations.push(`${line}: ${rule}`);
  }

  private async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const earlier = [...this.unanswered].filter((one) => !one.writableEnded);
    this.unanswered.add(response.once('close', () => this.unanswered.delete(response)));
    const { pathname: path, search, searchParams: query } = new URL(incoming.url ?? '/', this.origin);
    const line = `${incoming.method} ${path}${search}`;
    this.requests.push(line);
    const chunks = (await incoming.toArray().catch(() => [])) as Buffer[];
    const request = { line, path, query, headers: incoming.headers, body: Buffer.concat(chunks).toString() };
    if ((await Promise.all(earlier.map(isStillWanted))).includes(true))
      this.violate(request, 'sent while another request was open');

    try {
      const refusal = this.checkAgent(request) ?? this.police(request);
      const fault = refusal ? undefined : await this.inject?.(line);
      if (fault) {
        if (typeof fault.status === 'number') this.answered(request, fault.status);
        return fail(response, fault);
      }
      const { status, headers, body } = refusal ?? this.route(`${incoming.method} ${path}`, request);
      this.answered(request, status);
      response.writeHead(status, headers).end(body);
    } catch (error) {
      this.violate(request, String(error));
      response.writeHead(500).end();
    }
  }

  private checkAgent(request: SiteRequest): Answer | undefined {
    if (/\S+@\S+\.\S|https?:\/\/\S+\.\S/.test(request.headers['user-agent'] ?? '')) return undefined;
    this.violate(request, 'its User-Agent has no address to contact');
    return this.turnAway();
  }

  private route(line: string, request: SiteRequest): Answer {
    for (const [pattern, handle] of this.routes) {
      const match = pattern.exec(line);
      if (match) return handle(request, ...match.slice(1).map((part) => decodeURIComponent(part || '')));
    }
    this.violate(request, 'the site has no such route');
    return json({ error: 'Not found' }, 404);
  }
}

async function isStillWanted(response: ServerResponse): Promise<boolean> {
  if (!response.destroyed) await Promise.race([once(response, 'close'), sleep(CLOSE_IN_TRANSIT)]);
  return response.writableEnded || !response.destroyed;
}
