import { bergerRound, bergerRounds } from '../../../tournament/berger.js';
import { type EventState, type EventTerms, fieldOf, type NewPairing } from '../event.js';
import type { Format } from './format.js';
import { cardStandings, nextRoundOf } from './pairing-cards.js';

export const roundRobin: Format = {
  mostPlayers: 24,
  roundsFor: roundRobinRounds,
  standings: (state) => cardStandings(state, ({ sonnebornBerger }) => ({ sonnebornBerger })),
};

export function roundRobinRounds(sides: number, { isDouble }: EventTerms): number {
  return bergerRounds(sides) * (isDouble ? 2 : 1);
}

/** Those who have withdrawn keep their places in the table, and forfeit. */
export function nextBergerRound(state: EventState): NewPairing[] {
  const { round, terms } = state.event;
  return nextRoundOf(state, bergerRound(fieldOf(state).length, round + 1, terms.isDouble ? 2 : 1), 'zero');
}
