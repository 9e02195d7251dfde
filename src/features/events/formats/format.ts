import { COLORS, type Color, opposite } from '../../../chess/color.js';
import { isPlayed, pointsFor } from '../../../tournament/board-result.js';
import { pointsOf } from '../../../tournament/tournament.js';
import { type Entrant, type EventState, type EventTerms, fieldOf, type Pairing } from '../event.js';

/** One entrant's side of a pairing. */
export interface Encounter {
  readonly pairing: Pairing;
  readonly color: Color;
  readonly opponent: Entrant | undefined;
  readonly outcome: 'win' | 'draw' | 'loss' | 'forfeit-win' | 'forfeit-loss' | 'void' | 'playing' | 'bye';
  readonly points: number;
}

/** An entrant's place in the standings. */
export interface Line {
  readonly entrant: Entrant;
  /** Those who are level on everything share one. One who has been removed has none. */
  readonly rank: number | undefined;
  readonly points: number;
  /** In the order in which they count. */
  readonly tieBreaks: Readonly<Partial<Record<TieBreak, number>>>;
  readonly encounters: readonly Encounter[];
  /** Has lost a knockout match. */
  readonly isOut?: boolean;
  /** Scores double in their next arena game. */
  readonly isOnStreak?: boolean;
}

export function isRemoved({ entrant }: Line): boolean {
  return entrant.status === 'removed';
}

export interface Format {
  readonly mostPlayers: number;
  /** Its ranks are final as it gives them, since they are not those of one list of players. */
  readonly hasOwnPlaces?: boolean;
  /** By its players, or its teams. Undefined if it has none. */
  roundsFor(players: number, terms: EventTerms): number | undefined;
  /** Best first. */
  standings(state: EventState): Line[];
}

/** For each entrant in the field, by id, and in order. A bye for a round that is still to come is left out. */
export function encountersOf(state: EventState): Map<number, Encounter[]> {
  const field = new Map(fieldOf(state).map((entrant) => [entrant.id, entrant]));
  const encounters = new Map([...field.keys()].map((id): [number, Encounter[]] => [id, []]));
  const paired = state.pairings.filter(({ round }) => round <= state.event.round);
  for (const pairing of paired.sort((a, b) => a.round - b.round))
    for (const color of COLORS) {
      const opponent = field.get(pairing[opposite(color)] ?? 0);
      encounters.get(pairing[color] ?? 0)?.push({ pairing, color, opponent, ...resultFor(color, pairing) });
    }
  return encounters;
}

/** Gives ranks to lines that are in order. */
export function ranked<Unranked>(
  lines: readonly Unranked[],
  areLevel: (a: Unranked, b: Unranked) => boolean,
): (Unranked & { rank: number })[] {
  let rank = 1;
  return lines.map((line, index) => {
    if (index > 0 && !areLevel(line, lines[index - 1]!)) rank = index + 1;
    return { ...line, rank };
  });
}

function resultFor(color: Color, { bye, result }: Pairing): Pick<Encounter, 'outcome' | 'points'> {
  if (bye) return { outcome: 'bye', points: pointsOf({ kind: 'bye', bye }) };
  if (result === undefined || result === 'void') return { outcome: result ?? 'playing', points: 0 };
  const points = pointsFor(color, result);
  if (!isPlayed(result)) return { outcome: points === 1 ? 'forfeit-win' : 'forfeit-loss', points };
  return { outcome: points === 1 ? 'win' : points === 0 ? 'loss' : 'draw', points };
}

export type TieBreak = 'buchholzCut1' | 'buchholz' | 'sonnebornBerger' | 'performance';

export function tieBreaksOf(lines: readonly Line[]): TieBreak[] {
  return [...new Set(lines.flatMap((line) => Object.keys(line.tieBreaks) as TieBreak[]))];
}
