import type { Color } from '../chess/color.js';
import type { Position } from '../chess/position.js';
import { hasStandardRules } from '../chess/variant.js';
import { clamp } from '../support/clamp.js';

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

/**
 * Leads in the bundled engine's centipawns, and what Lichess makes of the same positions in analysed games. It makes too
 * much of a small lead on a full board, too little of a clear one in an ending, and too much of any large one.
 * Lichess's games say nothing of the variants, where only the last is corrected.
 */
const LEADS = {
  bundled: [0, 75, 150, 300, 400, 600, 1200, 6000],
  opening: [0, 40, 80, 260, 330, 450, 750, 1500],
  ending: [0, 50, 260, 400, 470, 570, 850, 1500],
  variant: [0, 75, 150, 300, 400, 500, 800, 3200],
};
const MEN = { opening: 32, ending: 10 };

/** A score of the bundled engine's, on the scale that Lichess's formulas were made for. */
export function onLichessScale(score: Score, position: Position): Score {
  if ('mate' in score) return score;
  const { bundled, opening, ending, variant } = LEADS;
  const lead = Math.abs(score.cp);
  const row = Math.min(
    bundled.findLastIndex((one) => one <= lead),
    bundled.length - 2,
  );
  const along = (lead - bundled[row]!) / (bundled[row + 1]! - bundled[row]!);
  const read = (leads: readonly number[]): number => between(leads[row]!, leads[row + 1]!, along);
  const phase = clamp((MEN.opening - position.board.pieces().length) / (MEN.opening - MEN.ending), 0, 1);
  const scaled = hasStandardRules(position) ? between(read(opening), read(ending), phase) : read(variant);
  return { cp: score.cp < 0 ? 0 - Math.round(scaled) : Math.round(scaled) };
}

function between(from: number, to: number, share: number): number {
  return from + share * (to - from);
}

/** `+1.25`, `#3` or `#-3`, from White's side. */
export function scoreText(score: Score): string {
  if ('cp' in score) return `${score.cp > 0 ? '+' : ''}${(score.cp / 100).toFixed(2)}`;
  return `#${score.winner === 'white' ? '' : '-'}${score.mate}`;
}

export const REVIEW_PLY_LIMIT = 600;
