// Fits the chance that an honest player finds a hard move.
import { chanceOfFinding, type Examined, isHard, termsOf } from '../../src/features/fairplay/finds.js';

const ROUNDS = 200;

/** Logistic regression, by Newton's steps along one weight at a time. */
export function fit(games: readonly Examined[]): { weights: number[]; dispersion: number } {
  const byGame = games.map((game) =>
    game.choices
      .filter(isHard)
      .map((choice) => ({ terms: termsOf(game, choice), found: Number(choice.played === choice.best) })),
  );
  const rows = byGame.flat();
  const weights = rows[0]!.terms.map(() => 0);
  /** The slope and the curvature of the log likelihood. */
  const along = (some: typeof rows, index: number): [number, number] => {
    let [slope, curvature] = [0, 0];
    for (const { terms, found } of some) {
      const chance = chanceOfFinding(terms, weights);
      slope += terms[index]! * (found - chance);
      curvature += terms[index]! ** 2 * chance * (1 - chance);
    }
    return [slope, curvature];
  };
  for (let round = 0; round < ROUNDS; round++)
    for (const index of weights.keys()) {
      const [slope, curvature] = along(rows, index);
      weights[index]! += slope / curvature;
    }
  // The first term is 1, so along it these are a game's surplus of finds and a coin's variance.
  const squares = byGame.reduce((sum, some) => sum + along(some, 0)[0] ** 2, 0);
  return { weights, dispersion: squares / along(rows, 0)[1] };
}
