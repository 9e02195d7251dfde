// Lichess's formulas for accuracy and for judging a move.
import { type ByColor, byColor, type Color, opposite } from '../../chess/color.js';
import { INACCURACY, type Score, valueFor, winningChances } from '../../engine/score.js';
import { clamp } from '../../support/clamp.js';

export type Judgement = 'inaccuracy' | 'mistake' | 'blunder';

/** The least drops in winning chances that get these marks. */
export const MISTAKE = 0.2;
const BLUNDER = 0.3;
const CEILING = 1000;
/** In winning chances, about three pawns: a game is decided beyond this. */
const DECIDED = 0.5;

/** From -1 to 1. */
export function chancesOf(color: Color, score: Score): number {
  return winningChances(valueFor(color, score));
}

/** The drop in winning chances that counts: what is thrown away beyond a decided game changes nobody's result. */
export function swingOf(color: Color, from: Score, to: Score): number {
  const standing = (score: Score): number => clamp(chancesOf(color, score), -DECIDED, DECIDED);
  return standing(from) - standing(to);
}

/** From 0 to 100. A mate counts as ten pawns, and so does anything more. */
export function winPercent(color: Color, score: Score): number {
  return 50 + 50 * winningChances(clamp(valueFor(color, score), -CEILING, CEILING));
}

/** For a drop in the mover's win percentage. */
export function moveAccuracy(drop: number): number {
  if (drop <= 0) return 100;
  return clamp(103.1668100711649 * Math.exp(-0.04354415386753951 * drop) - 3.166924740191411 + 1, 0, 100);
}

/** `scores` holds the start and the position after each ply. An excused move is exact, and a side that made no move has no accuracy. */
export function gameAccuracy(
  scores: readonly Score[],
  firstMover: Color,
  isExcused: (ply: number) => boolean = () => false,
  isCounted: (ply: number) => boolean = () => true,
): ByColor<number | null> {
  const percents = scores.map((score) => winPercent('white', score));
  const size = clamp(Math.floor((scores.length - 1) / 10), 2, 8);
  const moves = percents.slice(1).map((after, ply) => {
    const mover = ply % 2 === 0 ? firstMover : opposite(firstMover);
    // The first window serves until the sliding one has caught up with the move.
    const start = Math.max(0, ply - (size - 2));
    const gain = isExcused(ply) ? 0 : after - percents[ply]!;
    return {
      mover,
      accuracy: moveAccuracy(mover === 'white' ? -gain : gain),
      weight: clamp(deviation(percents.slice(start, start + size)), 0.5, 12),
    };
  });

  return byColor((color) => {
    const own = moves.filter(({ mover }, ply) => mover === color && isCounted(ply));
    if (own.length === 0) return null;
    const weighted =
      sum(own.map(({ accuracy, weight }) => accuracy * weight)) / sum(own.map(({ weight }) => weight));
    const harmonic = own.length / sum(own.map(({ accuracy }) => 1 / Math.max(1, accuracy)));
    return (weighted + harmonic) / 2;
  });
}

export function judge(mover: Color, before: Score, after: Score): Judgement | undefined {
  const [was, is] = [valueFor(mover, before), valueFor(mover, after)];
  if ('cp' in before && 'cp' in after) {
    const drop = winningChances(was) - winningChances(is);
    return drop >= BLUNDER
      ? 'blunder'
      : drop >= MISTAKE
        ? 'mistake'
        : drop >= INACCURACY
          ? 'inaccuracy'
          : undefined;
  }
  const byMargin = (margin: number): Judgement =>
    margin > 999 ? 'inaccuracy' : margin > 700 ? 'mistake' : 'blunder';
  const hadMate = 'mate' in before && was > 0;
  const isMated = 'mate' in after && is < 0;
  if (hadMate && ('cp' in after || isMated)) return byMargin(is);
  return isMated && 'cp' in before ? byMargin(-was) : undefined;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function deviation(values: readonly number[]): number {
  const mean = sum(values) / values.length;
  return Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / values.length);
}
