// Sets a game's moves beside what each player's peers would have done.
import type { ByColor } from '../../chess/color.js';
import type { History, Ply } from '../../chess/history.js';
import { type HumanModel, isModelled } from '../../engine/human-model.js';
import { backgroundStep } from '../../support/background-step.js';
import { type Claim, claimAt, weigh } from './difficulty.js';
import type { Peers } from './peers.js';
import type { Evaluation } from './verdict.js';

/** A claim that holds for these players. */
export interface Comparison extends Ply {
  readonly kind: Claim['kind'];
  /** From 0. */
  readonly index: number;
  readonly peers: Peers;
  /** Of them, at least this many bear it out. */
  readonly share: number;
}

/** In the order of the game. It takes no search, so it is worked out whenever a review is shown. */
export async function compare(
  human: Pick<HumanModel, 'chances'>,
  history: History,
  evaluations: readonly Evaluation[],
  peersBySide: ByColor<Peers | undefined>,
): Promise<Comparison[]> {
  if (!isModelled(history.start)) return [];
  const open = await backgroundStep(() =>
    history.plies().flatMap((played, ply) => {
      const [peers, claim] = [peersBySide[played.before.turn], claimAt(history, evaluations, ply)];
      // The engine's own choice can show that a mistake was avoidable, but only worse moves can show a find.
      const isInQuestion = claim && (claim.kind === 'avoidable' || evaluations[ply]!.others);
      return peers && isInQuestion ? { played, peers, claim } : [];
    }),
  );
  const chances = await human.chances(
    history,
    open.map(({ claim, peers }) => ({ ply: claim.ply, rating: peers.rating })),
  );
  return open.flatMap(({ played, peers, claim }, at) => {
    const { holds, share } = weigh(claim, chances[at]!, evaluations[claim.ply]!.others);
    return holds ? { ...played, kind: claim.kind, index: claim.ply, peers, share } : [];
  });
}
