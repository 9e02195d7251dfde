import { sum } from '../../../tournament/sum.js';
import { type EventState, fieldOf, isHost, type NewPairing } from '../event.js';
import { encountersOf, type Format, isRemoved, type Line, ranked } from './format.js';

export const MOST_GUESTS = 50;

export const simul: Format = {
  mostPlayers: MOST_GUESTS + 1,
  roundsFor: () => 1,
  hasOwnPlaces: true,
  /** The host comes first, with no place. Places are for the guests who have taken something from the host. */
  standings(state) {
    const encounters = encountersOf(state);
    const lines = fieldOf(state).map((entrant): Line => {
      const own = encounters.get(entrant.id)!;
      return {
        entrant,
        rank: undefined,
        points: sum(own.map(({ points }) => points)),
        tieBreaks: {},
        encounters: own,
      };
    });
    const [hosts, guests] = [true, false].map((wanted) =>
      lines.filter(({ entrant }) => isHost(entrant) === wanted),
    );
    const isPlaced = (line: Line): boolean => line.points > 0 && !isRemoved(line);
    const best = guests!.filter(isPlaced).sort((a, b) => b.points - a.points);
    return [
      ...hosts!,
      ...ranked(best, (a, b) => a.points === b.points),
      ...guests!.filter((line) => !isPlaced(line)),
    ];
  },
};

/** A board for each guest, the strongest first. */
export function simulBoards(state: EventState): NewPairing[] {
  const field = fieldOf(state);
  const host = field.find(isHost)!.id;
  return field
    .filter(({ id }) => id !== host)
    .map(({ id }, index) => {
      const [white, black] = state.event.terms.hostColor === 'black' ? [id, host] : [host, id];
      return { round: 1, board: index + 1, white, black };
    });
}
