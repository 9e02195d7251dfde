import { pointsOf, type RoundResult, type Tournament, totalPoints } from './tournament.js';

/** Each player's results in the rounds that have been paired, by pairing number. */
export type Crosstable = ReadonlyMap<number, readonly RoundResult[]>;

export interface TieBreaks {
  readonly buchholzCut1: number;
  readonly buchholz: number;
  readonly sonnebornBerger: number;
  /** Rounds worth a whole point, played or not. */
  readonly wins: number;
}

/** A round as the tie-breaks see it: the opponent's score, and the points taken from them. */
interface Term {
  readonly score: number;
  readonly points: number;
  readonly isCutFirst: boolean;
}

/** By FIDE's rules of March 2026. A game with no result yet adds nothing. */
export function tieBreaksIn(table: Crosstable, system: Tournament['system']): (player: number) => TieBreaks {
  const scoreOf = system === 'swiss' ? adjustedScore : totalPoints;
  const scores = new Map([...table].map(([player, results]) => [player, scoreOf(results)]));

  function termsOf(results: readonly RoundResult[]): Term[] {
    const own = totalPoints(results);
    const terms: Term[] = [];
    for (const result of results) {
      if (result.kind === 'pending' || (result.kind === 'bye' && system === 'round-robin')) continue;
      const score = result.kind === 'bye' ? results.length / 2 : (scores.get(result.opponent) ?? 0);
      // An unplayed round of a Swiss is a game against a dummy with one's own score, up to a cap.
      const isDummy = system === 'swiss' && result.kind !== 'game';
      terms.push({
        score: isDummy ? Math.min(own, score) : score,
        points: pointsOf(result),
        isCutFirst: isDummy && isVoluntary(result),
      });
    }
    return terms;
  }

  return (player) => {
    const results = table.get(player) ?? [];
    const terms = termsOf(results);
    const buchholz = terms.reduce((sum, term) => sum + term.score, 0);
    const cuttable = terms.some((term) => term.isCutFirst) ? terms.filter((term) => term.isCutFirst) : terms;
    return {
      buchholzCut1: buchholz - Math.min(buchholz, ...cuttable.map((term) => term.score)),
      buchholz,
      sonnebornBerger: terms.reduce((sum, term) => sum + term.score * term.points, 0),
      wins: results.filter((result) => pointsOf(result) === 1).length,
    };
  };
}

/** A half or zero bye, or a forfeit loss: a round for which the player was not available. */
function isVoluntary(result: RoundResult): boolean {
  return (result.kind === 'bye' || result.kind === 'forfeit') && pointsOf(result) < 1;
}

/** A score as it counts for opponents: a bye after the player was last available is a draw. */
function adjustedScore(results: readonly RoundResult[]): number {
  const lastAvailable = results.findLastIndex((result) => !isVoluntary(result));
  return results.reduce(
    (sum: number, result, index) =>
      sum + (index > lastAvailable && result.kind === 'bye' ? 0.5 : pointsOf(result)),
    0,
  );
}

/**
 * The points that each of these players took from the others, or undefined unless all have met. Two games with one
 * opponent count as their average. Forfeits count only in a round robin.
 */
export function directEncounter(
  table: Crosstable,
  system: Tournament['system'],
  tied: readonly number[],
): Map<number, number> | undefined {
  const totals = new Map<number, number>();
  for (const player of tied) {
    const games = (table.get(player) ?? []).filter(
      (result) => result.kind === 'game' || (result.kind === 'forfeit' && system === 'round-robin'),
    );
    let total = 0;
    for (const rival of tied) {
      if (rival === player) continue;
      const between = games.filter((game) => game.kind !== 'bye' && game.opponent === rival);
      if (between.length === 0) return undefined;
      total += totalPoints(between) / between.length;
    }
    totals.set(player, total);
  }
  return totals;
}
