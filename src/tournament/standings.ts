import { directEncounter, type TieBreaks, tieBreaksIn } from './tie-breaks.js';
import { firstRounds, roundsPaired, type Tournament, totalPoints } from './tournament.js';

export interface Standing extends TieBreaks {
  /** The pairing number. */
  readonly player: number;
  /** From 1. Players who are level on everything share it. */
  readonly rank: number;
  readonly points: number;
}

type Row = Omit<Standing, 'rank'>;
type Criterion = 'points' | 'directEncounter' | keyof TieBreaks;

const ORDER: Record<Tournament['system'], readonly Criterion[]> = {
  swiss: ['points', 'buchholzCut1', 'buchholz', 'sonnebornBerger', 'directEncounter', 'wins'],
  'round-robin': ['points', 'directEncounter', 'sonnebornBerger', 'wins'],
};

/** By rank, then pairing number, as if the event ended after these rounds: by default, those paired. */
export function standings({ players, system }: Tournament, rounds = roundsPaired(players)): Standing[] {
  const table = new Map(players.map((card) => [card.number, firstRounds(card, rounds)]));
  const tieBreaksOf = tieBreaksIn(table, system);

  function separate(tied: Row[], criterion: Criterion): Row[][] {
    if (tied.length === 1) return [tied];
    if (criterion !== 'directEncounter') return groupedBy(tied, (row) => row[criterion]);
    const numbers = tied.map((row) => row.player);
    const totals = directEncounter(table, system, numbers);
    const groups = groupedBy(tied, (row) => totals?.get(row.player) ?? 0);
    // It applies again among those whom it leaves level.
    return groups.length === 1 ? groups : groups.flatMap((group) => separate(group, criterion));
  }

  let groups: Row[][] = [
    [...table].map(([player, results]) => ({ player, points: totalPoints(results), ...tieBreaksOf(player) })),
  ];
  for (const criterion of ORDER[system]) groups = groups.flatMap((group) => separate(group, criterion));

  const ranked: Standing[] = [];
  for (const group of groups) {
    const rank = ranked.length + 1;
    for (const row of group) ranked.push({ rank, ...row });
  }
  return ranked;
}

/** The highest value first. */
function groupedBy(rows: readonly Row[], valueOf: (row: Row) => number): Row[][] {
  const values = [...new Set(rows.map(valueOf))].sort((a, b) => b - a);
  return values.map((value) => rows.filter((row) => valueOf(row) === value));
}
