// How even a player's move times are. People play some moves at once and think long over others.
import { COLORS, type Color } from '../../chess/color.js';
import { EXAMINED_PLIES } from './examine.js';
import { around, type Range } from './ranges.js';

export interface Evenness {
  readonly games: number;
  /** Of the moves, on average over the games: those that took from half to twice that game's median. */
  readonly share: number;
  /** What people show over as many games. */
  readonly usual: Range;
}

/** Of one game's share, on Lichess. `npm run dossier:measure` gives them. */
export const PEOPLE = { mean: 0.55, deviation: 0.15 } as const;

const LEAST_MOVES = 10;
/** In seconds. Faster play is all of one speed: that of the hand. */
const LEAST_MEDIAN = 3;

/** From the seconds left after each ply of a game that White began. Undefined if it was too short or too fast to say. */
export function evenShare(afterPly: readonly number[], increment: number, color: Color): number | undefined {
  const times = afterPly
    .slice(0, EXAMINED_PLIES.below)
    .flatMap((left, ply) =>
      ply >= EXAMINED_PLIES.from && COLORS[ply % 2] === color ? afterPly[ply - 2]! + increment - left : [],
    )
    // A gift of time hides how long that move took.
    .filter((time) => time >= 0)
    .sort((a, b) => a - b);
  const median = times[Math.floor(times.length / 2)] ?? 0;
  if (times.length < LEAST_MOVES || median < LEAST_MEDIAN) return undefined;
  return times.filter((time) => time >= median / 2 && time <= median * 2).length / times.length;
}

export function evennessOf(shares: readonly number[]): Evenness | undefined {
  const games = shares.length;
  if (games === 0) return undefined;
  const share = shares.reduce((sum, one) => sum + one) / games;
  return { games, share, usual: around(PEOPLE.mean, PEOPLE.deviation / Math.sqrt(games), 1) };
}
