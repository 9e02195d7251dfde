import type { ArenaQueue } from '../../../tournament/arena-pairing.js';
import { arenaSheet } from '../../../tournament/arena-score.js';
import { pointsFor } from '../../../tournament/board-result.js';
import { activeOf, type EventState, fieldOf } from '../event.js';
import { type Encounter, encountersOf, type Format, type Line, ranked } from './format.js';

export const arena: Format = {
  mostPlayers: 200,
  roundsFor: () => undefined,
  standings(state) {
    const encounters = encountersOf(state);
    const end = state.event.endedAt;
    const isInTime = ({ pairing }: Encounter): boolean =>
      end === undefined || (pairing.endedAt ?? end + 1) <= end;
    const lines = fieldOf(state).map((entrant) => ({
      entrant,
      ...scored(encounters.get(entrant.id)!.filter(isInTime)),
    }));
    const lead = (a: Pick<Line, 'points' | 'tieBreaks'>, b: typeof a): number =>
      b.points - a.points || (b.tieBreaks.performance ?? 0) - (a.tieBreaks.performance ?? 0);
    return ranked(lines.sort(lead), (a, b) => lead(a, b) === 0);
  },
};

/** Who can be paired now, and when the next of the others will have had their pause. */
export function arenaQueue(state: EventState, now: number): { queue: ArenaQueue; nextFreeAt: number } {
  const free = arena.standings(state).flatMap(({ entrant: { id, rating, status }, encounters }, index) => {
    const last = encounters.at(-1);
    if (status !== 'ready' || last?.outcome === 'playing') return [];
    const colors = encounters.map(({ color }) => color);
    const since = last ? (last.pairing.endedAt ?? 0) + state.event.terms.pause : 0;
    return { id, rating, rank: index + 1, since, colors, lastOpponent: last?.opponent?.id };
  });
  return {
    queue: {
      waiting: free.filter(({ since }) => since <= now),
      isFirst: state.pairings.length === 0,
      activePlayers: activeOf(state).length,
    },
    nextFreeAt: Math.min(...free.map(({ since }) => since).filter((since) => since > now)),
  };
}

function scored(all: readonly Encounter[]): Pick<Line, 'points' | 'tieBreaks' | 'encounters' | 'isOnStreak'> {
  const counted = all.filter(({ outcome }) => outcome !== 'playing' && outcome !== 'void');
  const { points, total, isOnStreak, performance } = arenaSheet(
    counted.map(({ pairing, color, opponent }) => ({
      result: pointsFor(color, pairing.result!),
      plies: pairing.plies,
      isBerserk: pairing.berserk.includes(color),
      opponentRating: opponent!.rating,
    })),
  );
  const earned = new Map(counted.map((encounter, index) => [encounter, points[index]]));
  return {
    points: total,
    isOnStreak,
    tieBreaks: performance === undefined ? {} : { performance },
    encounters: all.map((encounter) => ({ ...encounter, points: earned.get(encounter) ?? 0 })),
  };
}
