// Which positions a review searches again.
import type { History } from '../../chess/history.js';
import { doubtAbout } from './doubt.js';
import { chancesOf } from './formulas.js';
import { type Evaluation, isExcused, markAt, withHindsight } from './verdict.js';

/** The nodes of a position's first search, and of each further one. */
export const NODES = [12_000, 26_000, 90_000, 220_000];
const LEAST_DOUBT_A_NODE = 1e-6;
/** In winning chances: a drop that a deeper search seldom takes back. */
const PLAIN_BLUNDER = 0.45;

/** The positions around one move, or none if the review is done. `searches` counts those of each position so far. */
export function nextToSearch(
  history: History,
  evaluations: readonly Evaluation[],
  searches: readonly number[],
  hasBudget: boolean,
): number[] {
  const settled = withHindsight(history, evaluations);
  const unchecked = history.moves.findLastIndex(
    (_, ply) => Math.min(searches[ply]!, searches[ply + 1]!) < searchesOwed(history, settled, ply),
  );
  const ply = unchecked < 0 && hasBudget ? mostInDoubt(history, [evaluations, settled], searches) : unchecked;
  return ply < 0 ? [] : shallowerSides(searches, ply);
}

/** Whatever the budget, nobody is blamed on one search, and a narrow blunder takes three. */
function searchesOwed(history: History, evaluations: readonly Evaluation[], ply: number): number {
  const mark = markAt(history, evaluations, ply);
  if (!mark) return 1;
  const { turn } = history.positions[ply]!;
  const drop = chancesOf(turn, evaluations[ply]!.score) - chancesOf(turn, evaluations[ply + 1]!.score);
  return mark === 'blunder' && drop < PLAIN_BLUNDER ? 3 : 2;
}

/** Of the positions after and before a move, those that have been searched least. */
function shallowerSides(searches: readonly number[], ply: number): number[] {
  const least = Math.min(searches[ply]!, searches[ply + 1]!);
  return [ply + 1, ply].filter((index) => searches[index] === least);
}

/** The ply with the most doubt, on any of the `views`, for the nodes that a deeper look would take; or -1. */
function mostInDoubt(
  history: History,
  views: readonly (readonly Evaluation[])[],
  searches: readonly number[],
): number {
  const worths = history.plies().map(({ before }, ply) => {
    const sides = shallowerSides(searches, ply);
    const nodes = sides.length * (NODES[searches[sides[0]!]!] ?? Number.POSITIVE_INFINITY);
    const doubts = views.map((view) =>
      doubtAbout(
        before,
        chancesOf(before.turn, view[ply]!.score),
        chancesOf(before.turn, view[ply + 1]!.score),
      ),
    );
    return Math.max(...doubts) / nodes;
  });
  const ranked = [...worths.keys()].sort((a, b) => worths[b]! - worths[a]! || b - a);
  return (
    ranked.find((ply) => worths[ply]! >= LEAST_DOUBT_A_NODE && !isExcused(history, views[0]!, ply)) ?? -1
  );
}
