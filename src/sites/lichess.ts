import { z } from 'zod';
import { COLORS } from '../chess/color.js';
import { ok } from '../support/result.js';
import { type Connection, MEGABYTE, type SiteRequest } from './connection.js';
import {
  type Answer,
  type Asking,
  isAccountName,
  PACES,
  type PlayedGame,
  type ReadProfile,
  type SiteClient,
  type SiteGame,
  type Wanted,
} from './site.js';

export const MOST_IDS_AT_ONCE = 300;
/** Games come 20 a second, and nobody else is served meanwhile. */
const GAMES_A_REQUEST = 100;
const MOST_IN_PLAY = 50;
/** The site refuses an earlier time. */
const EARLIEST_SINCE = 1_356_998_400_070;

const PERF = z.object({
  games: z.number(),
  rating: z.number(),
  rd: z.number(),
  prov: z.boolean().optional(),
});

const USER = z
  .object({
    id: z.string(),
    username: z.string().refine(isAccountName),
    disabled: z.boolean().optional(),
    tosViolation: z.boolean().optional(),
    perfs: z.object(Object.fromEntries(PACES.lichess.map((pace) => [pace, PERF.optional()]))).optional(),
    profile: z.object({ bio: z.string().optional(), location: z.string().optional() }).optional(),
  })
  // Else an answer that has lost its ratings would take everybody's roles.
  .refine(({ disabled, tosViolation, perfs }) => disabled || tosViolation || perfs)
  .transform(
    ({ id, username, disabled, tosViolation, perfs = {}, profile }): ReadProfile => ({
      id,
      name: username,
      standing: tosViolation ? 'marked' : disabled ? 'closed' : 'good',
      ratings: Object.fromEntries(
        Object.entries(perfs).flatMap(([pace, perf]) =>
          perf?.games
            ? [[pace, { rating: perf.rating, deviation: perf.rd, isProvisional: perf.prov ?? false }]]
            : [],
        ),
      ),
      etags: '',
      text: [profile?.bio, profile?.location].join('\n'),
    }),
  );

const USERS = z
  .array(USER.optional().catch(undefined))
  .refine((users) => users.length === 0 || users.some(Boolean))
  .transform((users) => users.flatMap((user) => user ?? []));

export class Lichess implements SiteClient {
  constructor(
    private readonly connection: Connection,
    /** The operator's. It goes only with a list of games, since it would open their private studies too. */
    private readonly token: string | undefined,
  ) {}

  get isOn(): boolean {
    return this.connection.base !== undefined;
  }

  profile(name: string, asking: Asking): Answer<ReadProfile> {
    const path = `/api/user/${encodeURIComponent(name)}`;
    return this.connection.json(USER, { path, mostBytes: MEGABYTE }, asking);
  }

  /** One that does not exist is left out, and so is one that cannot be read, which must not hold up the rest. */
  profiles(ids: readonly string[], asking: Asking): Answer<ReadProfile[]> {
    const request = { path: '/api/users', body: ids.join(','), mostBytes: 4 * MEGABYTE };
    return this.connection.json(USERS, request, asking);
  }

  async game(id: string, asking: Asking): Answer<SiteGame> {
    const path = `/game/export/${encodeURIComponent(id)}?clocks=true&evals=false`;
    const pgn = await this.pgn({ path, mostBytes: MEGABYTE, trustsAnyNotFound: true }, asking);
    if (!pgn.ok) return pgn;
    return pgn.value ? ok(gameOf(id, pgn.value)) : this.connection.fault('site-unreadable');
  }

  /** As PGN, with a game for each chapter. */
  study(id: string, chapter: string | undefined, asking: Asking): Answer<string> {
    const path = `/api/study/${[id, chapter ?? []].flat().map(encodeURIComponent).join('/')}.pgn?orientation=true`;
    return this.pgn({ path, mostBytes: 8 * MEGABYTE, trustsAnyNotFound: true }, asking);
  }

  async recentGames(name: string, { most, since = 0 }: Wanted, asking: Asking): Answer<PlayedGame[]> {
    const found = new Map<string, PlayedGame>();
    for (let until: number | undefined; found.size < most; ) {
      const max = Math.min(GAMES_A_REQUEST, most - found.size);
      const page = await this.gamesOf(
        name,
        { max, since: Math.max(since, EARLIEST_SINCE), until, clocks: true },
        asking,
      );
      if (!page.ok) return page;
      const before = found.size;
      for (const game of page.value) if (!game.isInPlay) found.set(game.id, game);
      if (page.value.length < max || found.size === before) break;
      until = page.value.at(-1)!.playedAt - 1;
    }
    return ok([...found.values()].slice(0, most));
  }

  async gamesInPlay(name: string, asking: Asking): Answer<PlayedGame[]> {
    const games = await this.gamesOf(name, { max: MOST_IN_PLAY, ongoing: true, finished: false }, asking);
    return games.ok ? ok(games.value.filter(({ isInPlay }) => isInPlay)) : games;
  }

  private async gamesOf(
    name: string,
    query: Record<string, number | boolean | undefined>,
    asking: Asking,
  ): Answer<PlayedGame[]> {
    const given = Object.entries(query).flatMap(([key, value]) =>
      value === undefined ? [] : `${key}=${value}`,
    );
    const path = `/api/games/user/${encodeURIComponent(name)}?${given.join('&')}`;
    const pgn = await this.pgn({ path, mostBytes: 4 * MEGABYTE, token: this.token }, asking);
    if (!pgn.ok) return pgn;
    return ok(pgn.value.split(/\n\s*\n(?=\[Event )/).flatMap((one) => playedBy(name, one) ?? []));
  }

  private async pgn(request: Omit<SiteRequest, 'accept'>, asking: Asking): Answer<string> {
    const reply = await this.connection.send({ ...request, accept: 'application/x-chess-pgn' }, asking);
    if (!reply.ok) return reply;
    const text = reply.value.text?.trim() ?? '';
    return /^(\[\w+ "|$)/.test(text) ? ok(text) : this.connection.fault('site-unreadable');
  }
}

function gameOf(id: string, pgn: string): SiteGame {
  // A game that was aborted has no result either.
  const isInPlay = tagOf(pgn, 'Result') === '*' && tagOf(pgn, 'Termination') !== 'Abandoned';
  return { id, url: `https://lichess.org/${id}`, pgn, isInPlay };
}

function playedBy(name: string, pgn: string): PlayedGame | undefined {
  const id = /\/(\w{8})$/.exec(tagOf(pgn, 'Site'))?.[1];
  const color = COLORS.find((side) => tagOf(pgn, side).toLowerCase() === name.toLowerCase());
  const day = (tagOf(pgn, 'UTCDate') || tagOf(pgn, 'Date')).replaceAll('.', '-');
  const playedAt = Date.parse(`${day}T${tagOf(pgn, 'UTCTime') || '00:00:00'}Z`);
  return id && color && playedAt ? { ...gameOf(id, pgn), color, playedAt } : undefined;
}

/** The site writes each on a line of its own. Reading the moves is for whoever needs them. */
function tagOf(pgn: string, name: string): string {
  return new RegExp(String.raw`^\[${name} "(.*)"\]`, 'im').exec(pgn)?.[1] ?? '';
}
