// What Rookery knows of a chess site, in terms that fit both.
import { z } from 'zod';
import type { Color } from '../chess/color.js';
import type { Result } from '../support/result.js';

export const SITES = ['lichess', 'chesscom'] as const;
export type Site = (typeof SITES)[number];
export const SITE = z.enum(SITES);

export const PACES = {
  lichess: ['bullet', 'blitz', 'rapid', 'classical', 'correspondence'],
  chesscom: ['bullet', 'blitz', 'rapid', 'daily'],
} as const;
export type Pace = (typeof PACES)[Site][number];

export interface SiteRating {
  readonly rating: number;
  readonly deviation: number;
  readonly isProvisional: boolean;
}

/** A pace that has not been played is absent. */
export type SiteRatings = Readonly<Partial<Record<Pace, SiteRating>>>;

export interface Profile {
  /** It outlasts a change of name. */
  readonly id: string;
  readonly name: string;
  /** `marked` is for breaking the site's rules, whether or not it was closed for that. */
  readonly standing: 'good' | 'closed' | 'marked';
  readonly ratings: SiteRatings;
  /** The ETags of the answers that it was made from, separated by a line break. */
  readonly etags: string;
}

export interface ReadProfile extends Profile {
  /** What its owner has written there. */
  readonly text: string;
}

export interface SiteGame {
  /** Unique within its site. */
  readonly id: string;
  /** Made from the id, for people to open. */
  readonly url: string;
  readonly pgn: string;
  readonly isInPlay: boolean;
}

export interface PlayedGame extends SiteGame {
  /** The side of the account that was asked about. */
  readonly color: Color;
  /** What `since` is compared with: its start on Lichess, and its end on Chess.com. */
  readonly playedAt: number;
}

export type SiteFault = { readonly site: Site } & (
  | {
      readonly code:
        | 'site-off'
        | 'site-crowded'
        | 'site-slow'
        | 'site-down'
        | 'site-unreadable'
        | 'site-too-large'
        | 'site-forbids'
        | 'site-not-found'
        | 'site-gone';
    }
  | { readonly code: 'site-limiting'; readonly retryAt: number }
);

export type Answer<Value> = Promise<Result<Value, SiteFault>>;

/** Whose turn a request takes: a member's, or the bot's own, which waits for every member's. */
export type Asking = { readonly member: { readonly id: string } } | 'background';

export interface Wanted {
  readonly most: number;
  readonly since?: number | undefined;
}

export interface SiteClient {
  readonly isOn: boolean;
  profile(name: string, asking: Asking): Answer<ReadProfile>;
  /** Finished ones, newest first, of any variant. */
  recentGames(name: string, wanted: Wanted, asking: Asking): Answer<PlayedGame[]>;
  /** As far as the site tells: Lichess's are three plies behind, and Chess.com's are only its daily ones. */
  gamesInPlay(name: string, asking: Asking): Answer<PlayedGame[]>;
}

/** Both sites keep to these signs, so such a name is safe in an address. */
export function isAccountName(name: string): boolean {
  return /^[\w-]{2,30}$/.test(name);
}

export function profileUrl(site: Site, name: string): string {
  return `${site === 'lichess' ? 'https://lichess.org/@' : 'https://www.chess.com/member'}/${name}`;
}
