import type { Format } from './format.js';
import { cardStandings } from './pairing-cards.js';

export const swiss: Format = {
  mostPlayers: 500,
  /** Unless it was given: one more than finds a winner, and no more than lets everyone meet. */
  roundsFor: (players, { rounds }) =>
    rounds ?? Math.min(Math.ceil(Math.log2(players)) + 1, players % 2 === 0 ? players - 1 : players),
  standings: (state) =>
    cardStandings(state, ({ buchholzCut1, buchholz, sonnebornBerger }) => ({
      buchholzCut1,
      buchholz,
      sonnebornBerger,
    })),
};
