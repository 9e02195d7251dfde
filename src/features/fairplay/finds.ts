// How often a player found the engine's move where few people would, beside how often honest players do.
import { clamp } from '../../support/clamp.js';
import type { Choice } from './examine.js';

export interface Examined {
  readonly rating: number;
  /** What a side has for forty moves. */
  readonly seconds: number;
  readonly choices: readonly Choice[];
}

export interface Finds {
  readonly games: number;
  readonly positions: number;
  readonly found: number;
  /** What honest players of that rating, with that much time, would find there. */
  readonly expected: number;
  readonly deviation: number;
}

/** The model gives the engine's move less than this chance in a hard position. */
export const FEW = 0.2;
/** In centipawns. Past it, many moves do as well as the engine's. */
const DECIDED = 500;
export const LEAST_POSITIONS = 20;
/** In deviations above what is expected. */
export const STANDS_OUT = 3;

/**
 * The model does not know which move is best, and people find a best move about twice as often as it says. These weigh
 * `termsOf` in a logistic regression, and the variance is so many times a coin's. `npm run dossier:measure` fits both.
 */
export const FITTED = { weights: [-0.285, 0.563, 0.272, 0.164], dispersion: 1.05 } as const;

/** A slow game counts as the longest of live ones. */
export const MOST_SECONDS = 10_000;
const LEAST = { chance: 0.005, seconds: 180 };

export function isHard({ chance, lead }: Choice): boolean {
  return chance < FEW && Math.abs(lead) <= DECIDED;
}

export function termsOf({ rating, seconds }: Examined, { chance }: Choice): number[] {
  const time = clamp(seconds, LEAST.seconds, MOST_SECONDS);
  return [1, Math.log(Math.max(chance, LEAST.chance)), (rating - 1500) / 400, Math.log(time / 600)];
}

export function chanceOfFinding(
  terms: readonly number[],
  weights: readonly number[] = FITTED.weights,
): number {
  return 1 / (1 + Math.exp(-terms.reduce((sum, term, index) => sum + term * weights[index]!, 0)));
}

export function findsIn(games: readonly Examined[]): Finds {
  let [positions, found, expected, variance] = [0, 0, 0, 0];
  for (const game of games)
    for (const choice of game.choices.filter(isHard)) {
      const chance = chanceOfFinding(termsOf(game, choice));
      positions++;
      found += Number(choice.played === choice.best);
      expected += chance;
      variance += chance * (1 - chance);
    }
  return {
    games: games.length,
    positions,
    found,
    expected,
    deviation: Math.sqrt(FITTED.dispersion * variance),
  };
}

/** The most that can be found without standing out. */
export function mostUsual({ expected, deviation, positions }: Finds): number {
  return Math.min(positions, Math.floor(expected + STANDS_OUT * deviation));
}

export function standsOut(finds: Finds): boolean {
  return finds.positions >= LEAST_POSITIONS && finds.found > mostUsual(finds);
}
