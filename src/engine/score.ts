import type { Color } from '../chess/color.js';

/** Centipawns from White's side, or a forced mate in so many moves: 0 once it is on the board. */
export type Score = { readonly cp: number } | { readonly mate: number; readonly winner: Color };

const MATE_VALUE = 100_000;

/** On one scale for `color`, where any mate outweighs any material and a faster mate a slower one. */
export function valueFor(color: Color, score: Score): number {
  if ('cp' in score) return color === 'white' ? score.cp : -score.cp;
  return (score.winner === color ? 1 : -1) * (MATE_VALUE - 100 * score.mate);
}

/** Lichess's winning chances, from -1 to 1, for the side that is this far ahead. */
export function winningChances(centipawns: number): number {
  return 2 / (1 + Math.exp(-0.00368208 * centipawns)) - 1;
}

/** The least drop in winning chances that a review marks. */
export const INACCURACY = 0.1;

/** The bundled engine's evaluations agree with Lichess's up to here, and grow twice as fast beyond. */
const OVERSTATED_FROM = 400;

/** A score of the bundled engine's, on the scale that Lichess's formulas were made for. */
export function onLichessScale(score: Score): Score {
  if ('mate' in score || Math.abs(score.cp) <= OVERSTATED_FROM) return score;
  return { cp: Math.sign(score.cp) * Math.round((Math.abs(score.cp) + OVERSTATED_FROM) / 2) };
}

/** `+1.25`, `#3` or `#-3`, from White's side. */
export function scoreText(score: Score): string {
  if ('cp' in score) return `${score.cp > 0 ? '+' : ''}${(score.cp / 100).toFixed(2)}`;
  return `#${score.winner === 'white' ? '' : '-'}${score.mate}`;
}

export const REVIEW_PLY_LIMIT = 600;
