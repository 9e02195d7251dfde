import { clamp } from '../support/clamp.js';
import { type Box, distance, isClearOf, isWithin, type Point } from './geometry.js';

export const DOT_RADIUS = 10;

export interface Mark extends Point {
  /** The size of its label, if it has one. */
  readonly labelSize: { readonly width: number; readonly height: number } | undefined;
}

export interface PlacedMark<M extends Mark> {
  readonly mark: M;
  readonly label: Box | undefined;
}

const GAP = 1;

/**
 * The marks that can be shown without touching, and where within `plot` their labels go. A dot is never moved, since
 * its place is its meaning: where there is no room it is left out, those without a label first.
 */
export function placeMarks<M extends Mark>(marks: readonly M[], plot: Box): PlacedMark<M>[] {
  const placed: PlacedMark<M>[] = [];
  const labels: Box[] = [];
  const everyDot = marks.map(dotBox);
  const hasRoom = (mark: M, among: readonly Point[]): boolean =>
    among.every((other) => distance(mark, other) >= 2 * DOT_RADIUS) && isClearOf(dotBox(mark), labels);

  const shown: M[] = [];
  for (const mark of marks) if (mark.labelSize && hasRoom(mark, shown)) shown.push(mark);
  const labelledDots = shown.map(dotBox);
  for (const mark of shown) {
    const free = labelSpots(mark, plot).filter(
      (spot) => isClearOf(spot, labelledDots) && isClearOf(spot, labels),
    );
    const label = free.find((spot) => isClearOf(spot, everyDot)) ?? free[0];
    if (label) labels.push(label);
    placed.push({ mark, label });
  }
  for (const mark of marks) {
    if (mark.labelSize || !hasRoom(mark, shown)) continue;
    shown.push(mark);
    placed.push({ mark, label: undefined });
  }
  return placed;
}

function dotBox({ x, y }: Point): Box {
  return { x, y, width: 2 * DOT_RADIUS, height: 2 * DOT_RADIUS };
}

/** Next to the dot, best first: towards the middle line, away from it, and to either side. */
function labelSpots({ x, y, labelSize }: Mark, plot: Box): Box[] {
  if (!labelSize) return [];
  const { width, height } = labelSize;
  const across = DOT_RADIUS + GAP + width / 2;
  const inwards = (y < plot.y ? 1 : -1) * (DOT_RADIUS + GAP + height / 2);
  const within = (value: number, middle: number, slack: number): number =>
    clamp(value, middle - slack / 2 + GAP, middle + slack / 2 - GAP);
  return [0, -width / 2, width / 2]
    .flatMap((shift) => [
      { x: x + shift, y: y + inwards },
      { x: x + shift, y: y - inwards },
    ])
    .concat({ x: x + across, y }, { x: x - across, y })
    .map((spot) => ({
      x: within(spot.x, plot.x, plot.width - width),
      y: within(spot.y, plot.y, plot.height - height),
      width,
      height,
    }))
    .filter((spot) => isWithin(spot, plot));
}
