import { costUnit, PerfectMatching } from '../matching/perfect-matching.js';
import { type Entrant, mayMeet } from './entrants.js';

/** How a round can be finished. `byeScore` is the lowest that the bye can have, if the field is odd. */
export interface Completion {
  readonly byeScore: number | undefined;
}

/** Undefined if these players cannot all be paired. */
export function completionOf(players: readonly Entrant[]): Completion | undefined {
  // From the bottom, and with the bye first, the likeliest matching is found with no search.
  const seats = [...(players.length % 2 === 1 ? [undefined] : []), ...players.toReversed()];
  const lowest = Math.min(...players.filter((player) => player.mayHaveBye).map((player) => player.score));
  const matching = PerfectMatching.cheapest(seats.length, (a, b) => {
    const [first, second] = [seats[a], seats[b]!];
    if (first) return mayMeet(first, second) ? 0n : undefined;
    return second.mayHaveBye ? BigInt(2 * (second.score - lowest)) * costUnit(seats.length) : undefined;
  });
  return matching && { byeScore: players.length % 2 === 1 ? seats[matching.partnerOf(0)]!.score : undefined };
}
