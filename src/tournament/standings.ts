import { directEncounter } from './direct-encounter.js';
import { type Figure, type TieBreak, tieBreaksIn } from './tie-breaks.js';
import { firstRounds, roundsPaired, type Tournament } from './tournament.js';

export interface Standing {
  /** The pairing number. */
  readonly player: number;
  /** From 1. Players who are level on everything share it. */
  readonly rank: number;
  readonly points: number;
  readonly buchholzCut1: number;
  readonly buchholz: number;
  readonly sonnebornBerger: number;
  /** Rounds worth a whole point, played or not. */
  readonly wins: number;
}

export interface Ranking {
  /** By rank, then pairing number. */
  readonly rows: Standing[];
  readonly figureOf: (player: number, figure: Figure) => number;
}

const USUAL_ORDER: Record<Tournament['system'], readonly TieBreak[]> = {
  swiss: ['PTS', 'BH/C1', 'BH', 'SB', 'DE', 'WIN'],
  'round-robin': ['PTS', 'DE', 'SB', 'WIN'],
};

/** By the usual tie-breaks, as if the event ended after these rounds: by default, those paired. */
export function standings(tournament: Tournament, rounds?: number): Standing[] {
  return ranking(tournament, undefined, rounds).rows;
}

/** As `standings`, by any list of tie-breaks. */
export function ranking(
  { players, system }: Tournament,
  order: readonly TieBreak[] = USUAL_ORDER[system],
  rounds = roundsPaired(players),
): Ranking {
  const table = new Map(players.map((card) => [card.number, firstRounds(card, rounds)]));
  const figureOf = tieBreaksIn(table, system);

  function separate(tied: number[], tieBreak: TieBreak): number[][] {
    if (tied.length === 1) return [tied];
    if (tieBreak !== 'DE') return groupedBy(tied, (player) => figureOf(player, tieBreak));
    const groups = groupedBy(tied, directEncounter(table, system, tied));
    // It applies again among those whom it leaves level.
    return groups.length === 1 ? groups : groups.flatMap((group) => separate(group, tieBreak));
  }

  let groups = [[...table.keys()]];
  for (const tieBreak of order) groups = groups.flatMap((group) => separate(group, tieBreak));

  const rows: Standing[] = [];
  for (const group of groups) {
    const rank = rows.length + 1;
    for (const player of group)
      rows.push({
        rank,
        player,
        points: figureOf(player, 'PTS'),
        buchholzCut1: figureOf(player, 'BH/C1'),
        buchholz: figureOf(player, 'BH'),
        sonnebornBerger: figureOf(player, 'SB'),
        wins: figureOf(player, 'WIN'),
      });
  }
  return { rows, figureOf };
}

/** The highest value first. */
function groupedBy(players: readonly number[], valueOf: (player: number) => number): number[][] {
  const values = players.map(valueOf);
  return [...new Set(values)]
    .sort((a, b) => b - a)
    .map((value) => players.filter((_, index) => values[index] === value));
}
