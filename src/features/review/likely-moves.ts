// Has the engine score the moves that people would have played in place of the game's.
import type { History } from '../../chess/history.js';
import { makeCoordinates } from '../../chess/notation/uci.js';
import type { HumanModel } from '../../engine/human-model.js';
import type { Score } from '../../engine/score.js';
import type { MoveChance } from '../../human/model.js';
import { backgroundStep } from '../../support/background-step.js';
import { type Claim, claimAt, weigh } from './difficulty.js';
import type { Evaluate } from './evaluate.js';
import type { Evaluation, OtherMoves } from './verdict.js';

/** A stored review serves every upload of its game, so it is made for all strengths and holds nobody's rating. */
const RATINGS = [900, 1500, 2100];
/** A glance drops most claims, and those that are left rest on a proper search. */
const NODES = { glance: 2000, proper: 12_000 };

interface Tools {
  readonly human: Pick<HumanModel, 'chances'>;
  readonly evaluate: Evaluate;
  readonly hasBudget: () => boolean;
}

/** Adds `others` wherever they bear out a claim. Mistakes come first, in case the budget runs out. */
export async function withLikelyMoves(
  { human, evaluate, hasBudget }: Tools,
  history: History,
  evaluations: readonly Evaluation[],
): Promise<Evaluation[]> {
  /** Undefined if the claim holds at no rating. */
  async function evidence(
    claim: Claim,
    byRating: readonly MoveChance[][],
    nodes: number,
  ): Promise<OtherMoves | undefined> {
    const others: Record<string, Score> = {};
    for (;;) {
      const weighings = byRating.map((chances) => weigh(claim, chances, others));
      const move = weighings.find(({ unknown }) => unknown)?.unknown;
      if (!move || !hasBudget()) return weighings.some(({ holds }) => holds) ? others : undefined;
      others[makeCoordinates(move)] = (await evaluate(history.upTo(claim.ply).play(move), nodes)).score;
    }
  }

  const claims = await backgroundStep(() =>
    history.moves.flatMap((_, ply) => claimAt(history, evaluations, ply) ?? []).reverse(),
  );
  const completed = [...evaluations];
  for (const claim of claims.sort((a, b) => Number(a.kind === 'find') - Number(b.kind === 'find'))) {
    const { ply } = claim;
    const byRating = await human.chances(
      history,
      RATINGS.map((rating) => ({ ply, rating })),
    );
    const others =
      (await evidence(claim, byRating, NODES.glance)) && (await evidence(claim, byRating, NODES.proper));
    if (others) completed[ply] = { ...evaluations[ply]!, others };
  }
  return completed;
}
