import { sum } from '../../../tournament/sum.js';
import type { EventState } from '../event.js';
import { rosterOf, TEAM_LIMITS, teamLines } from '../teams.js';
import { type Encounter, encountersOf, type Format, isRemoved, type Line } from './format.js';
import { roundRobinRounds } from './round-robin.js';

/** A match is a round robin of two teams. */
const ofTeams = {
  roundsFor: roundRobinRounds,
  standings,
  hasOwnPlaces: true,
} satisfies Partial<Format>;

export const match: Format = { ...ofTeams, mostPlayers: 2 * TEAM_LIMITS.matchPlayers };
export const league: Format = { ...ofTeams, mostPlayers: 500 };

/** Team by team, in board order. A player has their team's place, which in the end takes having turned up for it. */
function standings(state: EventState): Line[] {
  const encounters = encountersOf(state);
  const teams = teamLines(state);
  const isFinished = state.event.phase === 'finished';
  const isBlank = isFinished && teams.every(({ gamePoints }) => gamePoints === 0);
  const hasTurnedUp = ({ outcome }: Encounter): boolean => outcome !== 'forfeit-loss' && outcome !== 'void';
  return teams.flatMap(({ team, rank }) =>
    rosterOf(state, team).map((entrant) => {
      const own = encounters.get(entrant.id) ?? [];
      const line = {
        entrant,
        rank,
        points: sum(own.map(({ points }) => points)),
        tieBreaks: {},
        encounters: own,
      };
      const isUnplaced = isBlank || isRemoved(line) || (isFinished && !own.some(hasTurnedUp));
      return isUnplaced ? { ...line, rank: undefined } : line;
    }),
  );
}
