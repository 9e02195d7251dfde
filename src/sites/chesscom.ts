import { z } from 'zod';
import { COLORS } from '../chess/color.js';
import { PROVISIONAL_DEVIATION } from '../support/glicko.js';
import { recent } from '../support/recent.js';
import { ok } from '../support/result.js';
import { SECOND } from '../support/time.js';
import { type Connection, MEGABYTE, type Reply } from './connection.js';
import {
  type Answer,
  type Asking,
  isAccountName,
  PACES,
  type PlayedGame,
  type Profile,
  type ReadProfile,
  type SiteClient,
  type SiteRatings,
  type Wanted,
} from './site.js';

/** How many of an account's latest months with games are read. */
export const MONTHS_READ = 6;
/** Some 8,000 games. */
const LARGEST_MONTH = 32 * MEGABYTE;

const PLAYER = z
  .object({
    player_id: z.number(),
    username: z.string().refine(isAccountName),
    status: z.string(),
    location: z.string().optional(),
  })
  .transform(
    ({ player_id: id, username, status, location = '' }): Omit<ReadProfile, 'ratings' | 'etags'> => ({
      id: String(id),
      name: username,
      standing: status === 'closed' ? 'closed' : status.startsWith('closed') ? 'marked' : 'good',
      text: location,
    }),
  );

const STAT = z.object({ last: z.object({ rating: z.number(), rd: z.number() }).optional() });

const STATS = z
  .object({
    ...Object.fromEntries(PACES.chesscom.map((pace) => [`chess_${pace}`, STAT.optional()])),
    // An error has this field. It would otherwise read as an account that has never played.
    message: z.never().optional(),
  })
  .transform(
    (stats: Record<string, z.infer<typeof STAT> | undefined>): SiteRatings =>
      Object.fromEntries(
        PACES.chesscom.flatMap((pace) => {
          const { rating, rd } = stats[`chess_${pace}`]?.last ?? {};
          // The site has no mark for a provisional rating, so Rookery's own bound stands in.
          return rd === undefined
            ? []
            : [[pace, { rating, deviation: rd, isProvisional: rd >= PROVISIONAL_DEVIATION }]];
        }),
      ),
  );

const ARCHIVES = z.object({ archives: z.array(z.string()) });

/** A game in play names a player by their profile's address. */
const SIDE = z.union([z.string(), z.object({ username: z.string() }).transform(({ username }) => username)]);

const GAMES = z.object({
  games: z.array(
    z.object({
      url: z.string(),
      pgn: z.string().optional(),
      white: SIDE,
      black: SIDE,
      end_time: z.number().optional(),
      last_activity: z.number().optional(),
    }),
  ),
});

export class Chesscom implements SiteClient {
  /** Paths that the site has said never to ask for again. */
  private readonly gone = recent<string, true>(10_000);

  constructor(private readonly connection: Connection) {}

  get isOn(): boolean {
    return this.connection.base !== undefined;
  }

  /** What has not changed since `known` is not sent again, and then has no `text`. */
  async profile(name: string, asking: Asking, known?: Profile): Answer<ReadProfile> {
    const [playerTag, statsTag] = known?.etags.split('\n') ?? [];
    const first = await this.get(name, '', asking, playerTag);
    if (!first.ok) return first;
    const isSame = known && first.value.text === undefined;
    const player = isSame ? ok({ ...known, text: '' }) : this.connection.parse(PLAYER, first.value);
    if (!player.ok) return player;
    if (player.value.standing !== 'good')
      return ok({ ...player.value, ratings: {}, etags: first.value.etag });

    const second = await this.get(player.value.name, '/stats', asking, statsTag);
    if (!second.ok) return second;
    const ratings =
      known && second.value.text === undefined
        ? ok(known.ratings)
        : this.connection.parse(STATS, second.value);
    const etags = `${first.value.etag}\n${second.value.etag}`;
    return ratings.ok ? ok({ ...player.value, ratings: ratings.value, etags }) : ratings;
  }

  recentGames(name: string, { most, since = 0 }: Wanted, asking: Asking): Answer<PlayedGame[]> {
    return this.latest(name, since, asking, (games) => games.length >= most).then((games) =>
      games.ok ? ok(games.value.slice(0, most)) : games,
    );
  }

  /** The site serves no game by its id, so it is looked for among an account's. The id is `live/123` or `daily/123`. */
  async findGame(name: string, id: string, asking: Asking): Answer<PlayedGame | undefined> {
    const isIt = (game: PlayedGame): boolean => game.id === id;
    const ended = await this.latest(name, 0, asking, (games) => games.some(isIt));
    const games =
      ended.ok && !ended.value.some(isIt) && id.startsWith('daily/')
        ? await this.gamesInPlay(name, asking)
        : ended;
    return games.ok ? ok(games.value.find(isIt)) : games;
  }

  gamesInPlay(name: string, asking: Asking): Answer<PlayedGame[]> {
    return this.gamesAt(name, undefined, asking);
  }

  /** Goes back a month at a time, until it has enough. */
  private async latest(
    name: string,
    since: number,
    asking: Asking,
    isEnough: (games: readonly PlayedGame[]) => boolean,
  ): Answer<PlayedGame[]> {
    const reply = await this.get(name, '/games/archives', asking);
    const listed = reply.ok ? this.connection.parse(ARCHIVES, reply.value) : reply;
    if (!listed.ok) return listed;
    const first = new Date(since).toISOString().slice(0, 7).replace('-', '/');
    // Only the month is taken from an address that the site gives.
    const months = listed.value.archives.flatMap((url) => /\d{4}\/\d\d$/.exec(url)?.[0] ?? []).sort();
    let games: PlayedGame[] = [];
    for (const month of months.slice(-MONTHS_READ).reverse()) {
      if (month < first || isEnough(games)) break;
      const more = await this.gamesAt(name, month, asking);
      if (!more.ok) return more;
      games = games.concat(more.value.filter(({ playedAt }) => playedAt >= since).reverse());
    }
    return ok(games);
  }

  /** Those in play, if there is no month. */
  private async gamesAt(name: string, month: string | undefined, asking: Asking): Answer<PlayedGame[]> {
    const reply = await this.get(
      name,
      month ? `/games/${month}` : '/games',
      asking,
      undefined,
      LARGEST_MONTH,
    );
    const listed = reply.ok ? this.connection.parse(GAMES, reply.value) : reply;
    if (!listed.ok) return listed;
    return ok(
      listed.value.games.flatMap(({ pgn, ...game }) => {
        const [, kind, number] = /\/(live|daily)\/(?:game\/)?(\d+)$/.exec(game.url) ?? [];
        const id = `${kind}/${number}`;
        const color = COLORS.find(
          (side) => game[side].split('/').at(-1)?.toLowerCase() === name.toLowerCase(),
        );
        const playedAt = (game.end_time ?? game.last_activity ?? 0) * SECOND;
        const url = `https://www.chess.com/game/${id}`;
        return number && pgn && color ? { id, url, pgn, color, playedAt, isInPlay: !month } : [];
      }),
    );
  }

  private async get(
    name: string,
    rest: string,
    asking: Asking,
    etag?: string,
    mostBytes = MEGABYTE,
  ): Answer<Reply> {
    const path = `/player/${encodeURIComponent(name.toLowerCase())}${rest}`;
    if (this.gone.has(path)) return this.connection.fault('site-gone');
    const reply = await this.connection.send({ path, accept: 'application/json', mostBytes, etag }, asking);
    if (!reply.ok && reply.refusal.code === 'site-gone') this.gone.set(path, true);
    return reply;
  }
}
