// Whether a rating comes from short wins over the same few new accounts.
import { shardKeyOf } from '../../support/shards.js';
import { DAY } from '../../support/time.js';
import { type Range, shareRange } from './ranges.js';

/** One that counted for a rating. */
export interface Win {
  readonly opponentId: string;
  readonly plies: number;
  readonly gain: number;
  readonly playedAt: number;
}

/** An opponent who has been beaten more than once. */
export interface Beaten {
  readonly id: string;
  readonly wins: number;
  readonly short: number;
  readonly gain: number;
  /** Of their Discord account, in days, at the first of those wins. */
  readonly age: number;
}

export interface Wins {
  readonly count: number;
  readonly gain: number;
  readonly short: number;
  readonly shortShare: Range;
  /** The share of short wins among those of people of that rating. */
  readonly usualShare: number;
  /** From short wins over new accounts that were beaten more than once. */
  readonly gainFromNew: number;
  /** Those who gave the most points. */
  readonly beaten: readonly Beaten[];
}

export const SHORT_MOVES = 15;
export const NEW_DAYS = 30;
const MOST_NAMED = 3;
const DISCORD_EPOCH = Date.UTC(2015, 0, 1);

/** From each rating, on Lichess. `npm run dossier:measure` gives them. */
export const SHORT_SHARES = [
  { from: 0, share: 0.115 },
  { from: 1200, share: 0.083 },
  { from: 1500, share: 0.062 },
  { from: 1800, share: 0.044 },
  { from: 2100, share: 0.036 },
] as const;

export function isShort({ plies }: Pick<Win, 'plies'>): boolean {
  return plies <= 2 * SHORT_MOVES;
}

export function winsOf(wins: readonly Win[], rating: number): Wins | undefined {
  if (wins.length === 0) return undefined;
  // An opponent who has had their data deleted has no account, and may be several people.
  const opponentIds = new Set(wins.map(({ opponentId }) => opponentId).filter((id) => /^\d+$/.test(id)));
  const repeated = [...opponentIds]
    .map((id) => ({ id, over: wins.filter(({ opponentId }) => opponentId === id) }))
    .filter(({ over }) => over.length > 1);
  const short = wins.filter(isShort).length;
  return {
    count: wins.length,
    gain: gainOf(wins),
    short,
    shortShare: shareRange(short, wins.length),
    usualShare: (SHORT_SHARES.findLast(({ from }) => rating >= from) ?? SHORT_SHARES[0]).share,
    gainFromNew: gainOf(
      repeated.flatMap(({ over }) => (ageAtFirst(over) < NEW_DAYS ? over.filter(isShort) : [])),
    ),
    beaten: repeated
      .map(({ id, over }) => ({
        id,
        wins: over.length,
        short: over.filter(isShort).length,
        gain: gainOf(over),
        age: ageAtFirst(over),
      }))
      .sort((a, b) => b.gain - a.gain)
      .slice(0, MOST_NAMED),
  };
}

function gainOf(wins: readonly Win[]): number {
  return Math.round(wins.reduce((sum, { gain }) => sum + gain, 0));
}

/** A Discord id begins with the millisecond in which it was made. */
function ageAtFirst(over: readonly Win[]): number {
  const madeAt = Number(shardKeyOf(over[0]!.opponentId)) + DISCORD_EPOCH;
  return Math.max(0, Math.floor((Math.min(...over.map(({ playedAt }) => playedAt)) - madeAt) / DAY));
}
