import { createHash } from 'node:crypto';
import { byColor } from '../../src/chess/color.js';
import { chesscomJson, chesscomSpeed, inSeconds } from './chesscom-games.js';
import { htmlPage } from './faults.js';
import { type Account, clockOf, type GameGiven, playedOf, ratingOf, SiteGame } from './model.js';
import { type Answer, json, type Route, SiteDouble, type SiteRequest } from './site-double.js';

const SPEEDS = ['bullet', 'blitz', 'rapid', 'daily'] as const;
const STATUS = { good: 'basic', closed: 'closed', marked: 'closed:fair_play_violations' };
/** The addresses inside an answer are the real site's, so a client that follows one leaves its base. */
const PLAYERS = 'https://api.chess.com/pub/player';

const monthOf = (at: number): string => new Date(at).toISOString().slice(0, 7).replace('-', '/');

/** A strict stand-in for the part of Chess.com's published data that Rookery uses. */
export class ChesscomDouble extends SiteDouble {
  /** For so many milliseconds, a profile and its ratings stay as they were last served. */
  lag = 0;
  /** Names, in lower case, that answer 410. */
  readonly gone = new Set<string>();

  protected readonly routes: readonly Route[] = [
    this.playerRoute('', (account, path) => this.stale(path, profileJson(account))),
    this.playerRoute('/stats', (account, path) => this.stale(path, statsJson(account))),
    this.playerRoute('/games', (account) =>
      // The site publishes no live game before its end.
      this.listed(this.gamesOf(account).filter(({ isInPlay, clock }) => isInPlay && 'days' in clock)),
    ),
    this.playerRoute('/games/archives', (account) => {
      const months = new Set(this.finishedBy(account).map(({ endedAt }) => monthOf(endedAt)));
      return {
        archives: [...months].map((month) => `${PLAYERS}/${account.name.toLowerCase()}/games/${month}`),
      };
    }),
    this.playerRoute('/games/\\d{4}/(?:0[1-9]|1[0-2])', (account, path) => {
      const month = path.slice(-7);
      if (month > monthOf(this.now())) return undefined;
      return this.listed(this.finishedBy(account).filter(({ endedAt }) => monthOf(endedAt) === month));
    }),
  ];
  private readonly formerNames = new Map<string, Account>();
  private readonly toldGone = new Set<string>();
  private readonly served = new Map<string, { at: number; value: object }>();

  addGame(given: GameGiven): SiteGame {
    const played = playedOf(given);
    const clock = clockOf(given.clock ?? (played.result === '*' ? { days: 3 } : '300+3'));
    const { id = String(140_000_000_001 + this.games.length) } = given;
    const url = `https://www.chess.com/game/${'days' in clock ? 'daily' : 'live'}/${id}`;
    const game = new SiteGame(id, url, clock, this.withAccounts(given), played, this.now);
    this.games.push(game);
    return game;
  }

  /** The old name is redirected, until another account takes it. */
  override rename(which: Account | string, name: string): Account {
    const former = typeof which === 'string' ? which : which.name;
    const account = super.rename(which, name);
    this.formerNames.set(former.toLowerCase(), account);
    return account;
  }

  protected turnAway(): Answer {
    return { status: 403, headers: { 'content-type': 'text/html' }, body: htmlPage('Forbidden') };
  }

  protected police(request: SiteRequest): undefined {
    if (this.toldGone.has(request.path)) this.violate(request, 'asked again after a 410');
  }

  protected answered({ path }: SiteRequest, status: number): void {
    if (status === 410) this.toldGone.add(path);
  }

  private playerRoute(rest: string, find: (account: Account, path: string) => object | undefined): Route {
    const handle = ({ path, headers }: SiteRequest, name: string, tail: string): Answer => {
      if (this.gone.has(name.toLowerCase())) return json({ code: 0, message: 'Gone' }, 410);
      const account = this.account(name) ?? this.formerNames.get(name.toLowerCase());
      const proper = (account?.name ?? name).toLowerCase();
      if (name !== proper)
        return { status: 301, headers: { location: `${this.origin}/pub/player/${proper}${tail}` } };
      const value = account && find(account, path);
      if (!value) return json({ code: 0, message: 'Not found' }, 404);
      const answer = json(value);
      const etag = `W/"${createHash('md5').update(answer.body!).digest('hex')}"`;
      if (headers['if-none-match'] === etag) return { status: 304, headers: { etag } };
      return { ...answer, headers: { ...answer.headers, etag } };
    };
    return [new RegExp(`^GET /pub/player/([^/]+)(${rest})$`), handle];
  }

  private stale(path: string, value: object): object {
    const last = this.served.get(path);
    if (last && this.now() < last.at + this.lag) return last.value;
    if (this.lag > 0) this.served.set(path, { at: this.now(), value });
    return value;
  }

  private finishedBy(account: Account): SiteGame[] {
    return this.gamesOf(account)
      .filter(({ result }) => result !== '*')
      .sort((a, b) => a.endedAt - b.endedAt);
  }

  private listed(games: readonly SiteGame[]): object {
    const entry = (game: SiteGame): object =>
      chesscomJson(
        game,
        byColor((color) => this.ratingIn(game, color, chesscomSpeed(game))),
      );
    return { games: games.map(entry) };
  }
}

function profileJson({ name, number, location, standing, joinedAt }: Account): object {
  return {
    '@id': `${PLAYERS}/${name.toLowerCase()}`,
    url: `https://www.chess.com/member/${name}`,
    username: name.toLowerCase(),
    player_id: number,
    status: STATUS[standing],
    location: location || undefined,
    joined: inSeconds(joinedAt),
    followers: 0,
  };
}

function statsJson({ ratings, joinedAt }: Account): object {
  const played = SPEEDS.flatMap((speed) => {
    const given = ratings[speed];
    if (given === undefined) return [];
    const { rating, rd, games } = ratingOf(given);
    const record = { win: Math.ceil(games / 2), loss: Math.floor(games / 2), draw: 0 };
    return [[`chess_${speed}`, { last: { rating, rd, date: inSeconds(joinedAt) }, record }] as const];
  });
  return Object.fromEntries(played);
}
