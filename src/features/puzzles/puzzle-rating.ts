import { clamp } from '../../support/clamp.js';
import { type Glicko, PROVISIONAL_DEVIATION, rate } from '../../support/glicko.js';

/** How sure a rating is before anyone here has tried the puzzle. An imported one has had its tries elsewhere. */
export const DEVIATIONS = { estimated: 300, imported: 90 } as const;

/** A puzzle's difficulty does not change, though those who try it do. */
const VOLATILITY = 0.03;
/** The most that one member's result moves a rating. */
const LONGEST_STEP = 75;
const PROVISIONAL_WEIGHT = 0.2;

export type PuzzleRating = Pick<Glicko, 'rating' | 'deviation'>;

/** Glicko-2 from the puzzle's side, of which only a part is taken if it would be too much for one member. */
export function afterAttempt(puzzle: PuzzleRating, solver: PuzzleRating, isSolved: boolean): PuzzleRating {
  const full = rate({ ...puzzle, volatility: VOLATILITY }, [{ opponent: solver, score: Number(!isSolved) }]);
  // A puzzle may be rated below the least that `rate` gives.
  const change = isSolved ? Math.min(full.rating - puzzle.rating, 0) : full.rating - puzzle.rating;
  const weight = solver.deviation >= PROVISIONAL_DEVIATION ? PROVISIONAL_WEIGHT : 1;
  const part = weight * clamp(LONGEST_STEP / Math.abs(change), 0, 1);
  return {
    rating: Math.round(puzzle.rating + part * change),
    deviation: puzzle.deviation + part * (full.deviation - puzzle.deviation),
  };
}
