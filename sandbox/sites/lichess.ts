import { createHash } from 'node:crypto';
import { type ByColor, byColor, type Color } from '../../src/chess/color.js';
import { MINUTE } from '../../src/support/time.js';
import { htmlPage } from './faults.js';
import { lichessJson, lichessPgn, lichessSpeed } from './lichess-games.js';
import { type Account, clockOf, type GameGiven, playedOf, ratingOf, SiteGame } from './model.js';
import { type Answer, json, type Route, SiteDouble, type SiteRequest } from './site-double.js';

/** A chapter's `pgn` is its moves and remarks, under any tags of its own. */
type ChapterGiven = string | { readonly name?: string; readonly pgn: string; readonly orientation?: Color };

export interface SiteStudy {
  readonly id: string;
  readonly url: string;
  readonly name: string;
  isPrivate: boolean;
  readonly chapters: readonly { id: string; url: string; name: string; pgn: string; orientation: Color }[];
}

const SPEEDS = ['bullet', 'blitz', 'rapid', 'classical', 'correspondence'] as const;
const PGN_TYPE = { 'content-type': 'application/x-chess-pgn' };
const NDJSON = 'application/x-ndjson';
const EARLIEST_TIMESTAMP = 1_356_998_400_070;
const NOT_FOUND = json({ error: 'Not found' }, 404);
const TOO_MANY = json({ error: 'Too many requests. Try again later.' }, 429);

/** A strict stand-in for the part of Lichess's API that Rookery uses. */
export class LichessDouble extends SiteDouble {
  /** Once set, a user's games are given only to this bearer token. */
  requiredToken: string | undefined;
  readonly studies: SiteStudy[] = [];

  protected readonly routes: readonly Route[] = [
    [/^GET \/api\/user\/([^/]+)$/, (_, name) => this.user(name)],
    [/^POST \/api\/users$/, (request) => this.users(request)],
    [/^GET \/game\/export\/([a-zA-Z\d]{8})$/, (request, id) => this.game(request, id)],
    [/^GET \/api\/games\/user\/([^/]+)$/, (request, name) => this.userGames(request, name)],
    [
      /^GET \/api\/study\/([a-zA-Z\d]{8})(?:\/([a-zA-Z\d]{8}))?\.pgn$/,
      (request, id, chapter) => this.study(request, id, chapter),
    ],
  ];
  private limitedAt = -Infinity;
  private batches: { at: number; size: number }[] = [];
  private idsMade = 0;

  addGame(given: GameGiven): SiteGame {
    const { id = this.newId(), clock = '300+3' } = given;
    const url = `https://lichess.org/${id}`;
    const game = new SiteGame(id, url, clockOf(clock), this.withAccounts(given), playedOf(given), this.now);
    this.games.push(game);
    return game;
  }

  addStudy(given: { name?: string; chapters: readonly ChapterGiven[]; isPrivate?: boolean }): SiteStudy {
    const { name = 'Sample study', isPrivate = false } = given;
    const id = this.newId();
    const url = `https://lichess.org/study/${id}`;
    const chapters = given.chapters.map((chapter, index) => {
      const own = this.newId();
      const defaults = {
        id: own,
        url: `${url}/${own}`,
        name: `Chapter ${index + 1}`,
        orientation: 'white' as const,
      };
      return { ...defaults, ...(typeof chapter === 'string' ? { pgn: chapter } : chapter) };
    });
    const study = { id, url, name, isPrivate, chapters };
    this.studies.push(study);
    return study;
  }

  protected turnAway(): Answer {
    return { status: 404, headers: { 'content-type': 'text/html' }, body: htmlPage('Page not found') };
  }

  protected police(request: SiteRequest): Answer | undefined {
    if (this.now() >= this.limitedAt + MINUTE) return undefined;
    this.violate(request, 'sent within a minute of a 429');
    return TOO_MANY;
  }

  protected answered(_: SiteRequest, status: number): void {
    if (status === 429) this.limitedAt = this.now();
  }

  private user(name: string): Answer {
    const account = this.account(name);
    return account ? json(userJson(account, this.now())) : NOT_FOUND;
  }

  private users(request: SiteRequest): Answer {
    const ids = request.body.split(',').map((id) => id.trim());
    if (ids.length > 300) this.violate(request, `it has ${ids.length} ids, and 300 are allowed`);
    const at = this.now();
    this.batches = [...this.batches.filter((batch) => batch.at > at - 10 * MINUTE), { at, size: ids.length }];
    if (this.batches.reduce((sum, { size }) => sum + size, 0) > 8000) {
      this.violate(request, 'over 8,000 users in 10 minutes');
      return TOO_MANY;
    }
    const found = ids.slice(0, 300).flatMap((id) => this.account(id) ?? []);
    return json(found.map((account) => userJson(account, at)));
  }

  private game({ headers, query }: SiteRequest, id: string): Answer {
    const game = this.games.find((one) => one.id === id);
    if (!game) return this.turnAway();
    const wanted = { clocks: query.get('clocks') !== 'false', pgn: query.get('pgnInJson') === 'true' };
    return headers.accept === 'application/json'
      ? json(lichessJson(game, this.ratings(game), wanted))
      : { status: 200, headers: PGN_TYPE, body: lichessPgn(game, this.ratings(game), wanted.clocks) };
  }

  private userGames(request: SiteRequest, name: string): Answer {
    const { headers, query } = request;
    const number = (key: string, fallback: number): number => Number(query.get(key) ?? fallback);
    const flag = (key: string, fallback: boolean): boolean => (query.get(key) ?? `${fallback}`) === 'true';
    if (!(number('max', 0) >= 1)) this.violate(request, 'an export of games needs `max`');
    const [since, until] = [number('since', EARLIEST_TIMESTAMP), number('until', Infinity)];
    if (!(Math.min(since, until) >= EARLIEST_TIMESTAMP)) this.violate(request, 'a timestamp is too early');
    if (this.requiredToken && headers.authorization !== `Bearer ${this.requiredToken}`)
      return json({ error: 'No such token' }, 401);
    const account = this.account(name);
    if (!account || account.standing === 'closed') return NOT_FOUND;

    // The site finds and orders games by when they began.
    const games = this.gamesOf(account)
      .filter((game) => (game.isInPlay ? flag('ongoing', false) : flag('finished', true)))
      .filter(
        ({ startedAt, rated }) => startedAt >= since && startedAt <= until && flag('rated', rated) === rated,
      )
      .reverse()
      .sort((a, b) => b.startedAt - a.startedAt)
      .slice(0, number('max', Infinity));
    const wanted = { clocks: flag('clocks', false), pgn: flag('pgnInJson', false) };
    if (headers.accept !== NDJSON) {
      const body = games.map((game) => lichessPgn(game, this.ratings(game), wanted.clocks)).join('');
      return { status: 200, headers: PGN_TYPE, body };
    }
    const lines = games.map((game) => `${JSON.stringify(lichessJson(game, this.ratings(game), wanted))}\n`);
    return { status: 200, headers: { 'content-type': NDJSON }, body: lines.join('') };
  }

  private study({ query }: SiteRequest, id: string, chapterId: string): Answer {
    const study = this.studies.find((one) => one.id === id);
    const chapters = study?.chapters.filter((one) => !chapterId || one.id === chapterId) ?? [];
    if (!study || chapters.length === 0) return NOT_FOUND;
    if (study.isPrivate) return json({ error: 'This study is private' }, 403);
    const texts = chapters.map(({ name, url, pgn, orientation }) => {
      const tags = {
        Event: `${study.name}: ${name}`,
        Site: url,
        Result: '*',
        StudyName: study.name,
        ChapterName: name,
        ChapterURL: url,
        ...(query.get('orientation') === 'true' && { Orientation: orientation }),
      };
      const header = Object.entries(tags)
        .filter(([tag]) => !pgn.includes(`[${tag} "`))
        .map(([tag, value]) => `[${tag} "${value}"]\n`);
      const result = /(\*|1-0|0-1|1\/2)\s*$/.test(pgn) ? '' : ' *';
      return `${header.join('')}${pgn.startsWith('[') ? '' : '\n'}${pgn.trim()}${result}\n\n\n`;
    });
    return { status: 200, headers: PGN_TYPE, body: texts.join('') };
  }

  private ratings(game: SiteGame): ByColor<number> {
    return byColor((color) => this.ratingIn(game, color, lichessSpeed(game)));
  }

  /** Eight letters and digits, the same in every run. */
  private newId(): string {
    return createHash('sha256')
      .update(`${++this.idsMade}`)
      .digest('base64')
      .replace(/\W/g, '')
      .slice(0, 8);
  }
}

function userJson(account: Account, now: number): object {
  const { name: username, standing, location } = account;
  const id = username.toLowerCase();
  if (standing === 'closed') return { id, username, disabled: true };
  const perfs = SPEEDS.map((speed) => {
    const rating = ratingOf(account.ratings[speed] ?? { rating: 1500, rd: 500, games: 0 });
    return [speed, { ...rating, prog: 0, prov: rating.rd >= 110 || undefined }] as const;
  });
  const bio = account.hidesBio ? undefined : account.bio;
  return {
    id,
    username,
    perfs: Object.fromEntries(perfs),
    createdAt: account.joinedAt,
    seenAt: now,
    profile: bio || location ? { bio, location } : undefined,
    tosViolation: standing === 'marked' || undefined,
    url: `https://lichess.org/@/${username}`,
  };
}
