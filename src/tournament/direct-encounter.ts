import type { Crosstable } from './tie-breaks.js';
import { type RoundResult, type Tournament, totalPoints } from './tournament.js';

interface Encounters {
  readonly player: number;
  readonly points: number;
  /** How many of the others they have not met. */
  readonly unmet: number;
}

/**
 * What the games among these tied players say of them: a number for each, of which more is better. Two games with one
 * opponent count as their average, and forfeits count only in a round robin.
 */
export function directEncounter(
  table: Crosstable,
  system: Tournament['system'],
  tied: readonly number[],
): (player: number) => number {
  const rivals = new Set(tied);
  const all = tied.map((player): Encounters => {
    const byRival = new Map<number, RoundResult[]>();
    for (const result of table.get(player) ?? []) {
      const counts = result.kind === 'game' || (result.kind === 'forfeit' && system === 'round-robin');
      if (counts && rivals.has(result.opponent))
        byRival.set(result.opponent, [...(byRival.get(result.opponent) ?? []), result]);
    }
    const points = [...byRival.values()].reduce((sum, games) => sum + totalPoints(games) / games.length, 0);
    return { player, points, unmet: tied.length - 1 - byRival.size };
  });
  const placed = all.every(({ unmet }) => unmet === 0) ? all : system === 'swiss' ? outOfReach(all) : [];
  const totals = new Map(placed.map(({ player, points }) => [player, points]));
  return (player) => totals.get(player) ?? 0;
}

/** From the top, those whom nobody below could catch by winning every game that was not played. */
function outOfReach(all: readonly Encounters[]): Encounters[] {
  const ordered = all.toSorted((a, b) => b.points - a.points);
  const caught = ordered.findIndex((one, index) =>
    ordered.slice(index + 1).some(({ points, unmet }) => points + unmet >= one.points),
  );
  return caught < 0 ? ordered : ordered.slice(0, caught);
}
