import { sum } from './sum.js';
import type { Points } from './tournament.js';

/** One player's side of a game that counts. */
export interface ArenaGame {
  readonly result: Points;
  readonly plies: number;
  readonly isBerserk: boolean;
  readonly opponentRating: number;
}

export interface ArenaSheet {
  /** For each game. */
  readonly points: readonly number[];
  readonly total: number;
  /** The next game scores double. */
  readonly isOnStreak: boolean;
  /** Undefined before the first game. */
  readonly performance: number | undefined;
}

/** In plies. */
const LEAST_FOR = { draw: 20, repeatedDraw: 60, berserkBonus: 14 };
const PERFORMANCE_MARGIN = 500;

/** Lichess's scoring, for a player's games in order. */
export function arenaSheet(games: readonly ArenaGame[]): ArenaSheet {
  let winsRunning = 0;
  let hasJustDrawn = false;
  const points = games.map(({ result, plies, isBerserk }) => {
    const isIdleDraw = result === 0.5 && plies < (hasJustDrawn ? LEAST_FOR.repeatedDraw : LEAST_FOR.draw);
    const base = isIdleDraw ? 0 : 2 * result * (winsRunning >= 2 ? 2 : 1);
    winsRunning = result === 1 ? winsRunning + 1 : 0;
    if (result !== 0) hasJustDrawn = result === 0.5;
    return base + (result === 1 && isBerserk && plies >= LEAST_FOR.berserkBonus ? 1 : 0);
  });
  const performances = games.map(
    ({ result, opponentRating }) => opponentRating + PERFORMANCE_MARGIN * (2 * result - 1),
  );
  return {
    points,
    total: sum(points),
    isOnStreak: winsRunning >= 2,
    performance: games.length > 0 ? Math.round(sum(performances) / games.length) : undefined,
  };
}
