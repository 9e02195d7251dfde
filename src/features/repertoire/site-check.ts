import type { Ply } from '../../chess/history.js';
import { makeCoordinates } from '../../chess/notation/uci.js';
import { aloneWith } from '../../service/audience.js';
import { backgroundStep } from '../../support/background-step.js';
import { historyOf } from '../elsewhere/outline.js';
import type { SiteGames } from '../elsewhere/site-games.js';
import { keyOf } from './content.js';
import type { Drills } from './drills.js';
import type { Repertoires } from './repertoires.js';

export interface SiteCheckParts {
  readonly siteGames: SiteGames;
  readonly repertoires: Repertoires;
  readonly drills: Drills;
}

/** The games in which one side left the repertoire. */
export interface Strays {
  readonly games: number;
  /** The move that did so most often, with the latest game that had it. */
  readonly commonest: { readonly played: Ply; readonly times: number; readonly url: string };
}

export interface SiteCheck {
  readonly games: number;
  readonly own: Strays | undefined;
  readonly theirs: Strays | undefined;
}

const GAMES_CHECKED = 50;

/**
 * How a member's latest games on the sites went by their repertoire. They come many at a time, so they get this one
 * summary and no direct message. A move that was missed there comes due, as after a game here.
 */
export async function checkSiteGames(
  { siteGames, repertoires, drills }: SiteCheckParts,
  userId: string,
): Promise<SiteCheck | undefined> {
  const latest = await siteGames.of(aloneWith(userId), userId, undefined, GAMES_CHECKED);
  if (latest.length === 0) return undefined;
  const books = {
    white: await repertoires.book(userId, 'white'),
    black: await repertoires.book(userId, 'black'),
  };
  const left = {
    own: new Map<string, Strays['commonest']>(),
    theirs: new Map<string, Strays['commonest']>(),
  };
  let games = 0;
  for (const { outline, url, playedAt } of latest) {
    const { color } = outline;
    if (books[color].size === 0) continue;
    const departure = await backgroundStep(() => books[color].departureOf(historyOf(outline)));
    if (departure) games++;
    if (departure?.kind !== 'left') continue;
    const { played } = departure;
    const [position, isOwn] = [keyOf(played.before), played.before.turn === color];
    const [moves, key] = [isOwn ? left.own : left.theirs, `${position} ${makeCoordinates(played.move)}`];
    const known = moves.get(key);
    moves.set(key, { played, url, ...known, times: (known?.times ?? 0) + 1 });
    if (isOwn && !known) await drills.makeDueUnlessAskedSince(userId, { color, position }, playedAt);
  }
  return games > 0 ? { games, own: straysOf(left.own), theirs: straysOf(left.theirs) } : undefined;
}

function straysOf(moves: ReadonlyMap<string, Strays['commonest']>): Strays | undefined {
  const all = [...moves.values()].sort((a, b) => b.times - a.times);
  return all[0] && { games: all.reduce((sum, { times }) => sum + times, 0), commonest: all[0] };
}
