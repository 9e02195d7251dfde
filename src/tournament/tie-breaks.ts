import { sum } from './sum.js';
import { pointsOf, type RoundResult, type Tournament, totalPoints } from './tournament.js';

/** Each player's results in the rounds that have been paired, by pairing number. */
export type Crosstable = ReadonlyMap<number, readonly RoundResult[]>;

/** A round as the tie-breaks see it: the opponent's score, and the points taken from them. */
interface Term {
  readonly score: number;
  readonly points: number;
  readonly isCutFirst: boolean;
}

interface Card {
  readonly results: readonly RoundResult[];
  readonly terms: readonly Term[];
  /** The rounds against those who have at least half of the points possible. */
  readonly againstTopHalf: readonly RoundResult[];
}

type Measure = (card: Card) => number;

const buchholz =
  (lowest: number, highest = 0): Measure =>
  ({ terms }) =>
    sumAfterCuts(terms, ({ score }) => score, lowest, highest);

const sonnebornBerger =
  (lowest: number): Measure =>
  ({ terms }) =>
    sumAfterCuts(terms, ({ score, points }) => score * points, lowest, 0);

const progressive =
  (skipped: number): Measure =>
  ({ results }) =>
    // A round's points are in each running score from that round on.
    sum(results.map((result, index) => pointsOf(result) * (results.length - Math.max(index, skipped))));

const rounds =
  (counts: (result: RoundResult) => boolean): Measure =>
  ({ results }) =>
    results.filter(counts).length;

/** By FIDE's codes. More is better in each. */
const MEASURES = {
  PTS: ({ results }) => totalPoints(results),
  BH: buchholz(0),
  'BH/C1': buchholz(1),
  'BH/C2': buchholz(2),
  'BH/M1': buchholz(1, 1),
  'BH/M2': buchholz(2, 2),
  SB: sonnebornBerger(0),
  'SB/C1': sonnebornBerger(1),
  'SB/C2': sonnebornBerger(2),
  PS: progressive(0),
  'PS/C1': progressive(1),
  KS: ({ againstTopHalf }) => totalPoints(againstTopHalf),
  WIN: rounds((result) => pointsOf(result) === 1),
  WON: rounds((result) => result.kind === 'game' && result.points === 1),
  BPG: rounds((result) => result.kind === 'game' && result.color === 'black'),
  BWG: rounds((result) => result.kind === 'game' && result.color === 'black' && result.points === 1),
  REP: rounds((result) => !isVoluntary(result)),
} satisfies Record<string, Measure>;

/** A tie-break that gives each player a number. */
export type Figure = keyof typeof MEASURES;
/** `DE` is the direct encounter, which only orders those who are tied. */
export type TieBreak = Figure | 'DE';

export function isTieBreak(code: string): code is TieBreak {
  return code === 'DE' || Object.hasOwn(MEASURES, code);
}

/** By FIDE's rules of March 2026. A game with no result yet adds nothing. */
export function tieBreaksIn(
  table: Crosstable,
  system: Tournament['system'],
): (player: number, figure: Figure) => number {
  const scoreOf = system === 'swiss' ? adjustedScore : totalPoints;
  const scores = new Map([...table].map(([player, results]) => [player, scoreOf(results)]));
  // The round in which a player of a round robin rests offers no point.
  const offersPoint = (result: RoundResult): boolean => system === 'swiss' || result.kind !== 'bye';
  const possible = Math.max(0, ...[...table.values()].map((results) => results.filter(offersPoint).length));
  const topHalf = new Set(
    [...table.keys()].filter((player) => totalPoints(table.get(player)!) >= possible / 2),
  );

  function cardOf(results: readonly RoundResult[]): Card {
    const own = totalPoints(results);
    const terms: Term[] = [];
    for (const result of results) {
      if (result.kind === 'pending' || !offersPoint(result)) continue;
      const score = result.kind === 'bye' ? results.length / 2 : (scores.get(result.opponent) ?? 0);
      // An unplayed round of a Swiss is a game against a dummy with one's own score, up to a cap.
      const isDummy = system === 'swiss' && result.kind !== 'game';
      terms.push({
        score: isDummy ? Math.min(own, score) : score,
        points: pointsOf(result),
        isCutFirst: isDummy && isVoluntary(result),
      });
    }
    const againstTopHalf = results.filter((result) => result.kind !== 'bye' && topHalf.has(result.opponent));
    return { results, terms, againstTopHalf };
  }

  const cards = new Map([...table].map(([player, results]) => [player, cardOf(results)]));
  return (player, figure) => MEASURES[figure](cards.get(player) ?? cardOf([]));
}

/** A low cut drops the weakest opponent, or the least of the rounds that the player sat out if that is worth as much. */
function sumAfterCuts(
  terms: readonly Term[],
  valueOf: (term: Term) => number,
  lowest: number,
  highest: number,
): number {
  let kept = terms.toSorted((a, b) => a.score - b.score || valueOf(a) - valueOf(b));
  for (let cut = 0; cut < lowest && kept[0]; cut++) {
    const [satOut] = kept.filter(({ isCutFirst }) => isCutFirst).sort((a, b) => valueOf(a) - valueOf(b));
    const dropped = satOut && valueOf(satOut) >= valueOf(kept[0]) ? satOut : kept[0];
    kept = kept.filter((term) => term !== dropped);
  }
  return sum(kept.slice(0, Math.max(0, kept.length - highest)).map(valueOf));
}

/** A half or zero bye, or a forfeit loss: a round for which the player was not available. */
function isVoluntary(result: RoundResult): boolean {
  return (result.kind === 'bye' || result.kind === 'forfeit') && pointsOf(result) < 1;
}

/** A score as it counts for opponents: a bye after the player was last available is a draw. */
function adjustedScore(results: readonly RoundResult[]): number {
  const lastAvailable = results.findLastIndex((result) => !isVoluntary(result));
  return sum(
    results.map((result, index) => (index > lastAvailable && result.kind === 'bye' ? 0.5 : pointsOf(result))),
  );
}
