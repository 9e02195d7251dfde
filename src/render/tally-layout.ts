import type { Ply } from '../chess/history.js';
import { clamp } from '../support/clamp.js';
import { SQUARE_SIZE } from './art.js';
import { DROP_RADIUS } from './drop-token.js';
import { type Box, distance, isClearOf, isWithin, overlap, type Point, towards } from './geometry.js';
import { BOARD, centreOf, endsOf } from './layout.js';
import type { Scene } from './scene.js';

export interface Vote {
  /** From the position in which the vote was held. */
  readonly ply: Ply;
  readonly votes: number;
  readonly isPlayed: boolean;
}

/** A drop's has no length, and is drawn as a ring round its square. */
export interface Shaft {
  readonly from: Point;
  readonly to: Point;
  readonly width: number;
}

export interface TallyArrow extends Shaft {
  readonly vote: Vote;
  readonly badge: Box;
  /** The point on the arrow that its badge is tied to. */
  readonly anchor: Point;
}

export const BADGE = { height: 44, padding: 10, digit: 21, icon: 34, drop: 40 };

const WIDTHS = { least: 9, most: 30, gap: 8 };
const PIECE_BODY = 64;
// Far enough that four of the widest badges cannot fill it, even in a corner.
const SEARCH = Array.from({ length: 49 }, (_, step) => (step - 24) * 11);
const NEAREST_FIRST = SEARCH.flatMap((x) => SEARCH.map((y) => ({ x, y, away: Math.hypot(x, y) }))).toSorted(
  (a, b) => a.away - b.away,
);
// What a badge would rather not do, each as so many pixels further from its arrow.
const COSTS = { pixelFromHead: 0.5, pixelOfPiece: 0.15, pixelOfArrow: 0.1, nearerToAnother: 60 };
const LONG_ARROW = 2.5 * SQUARE_SIZE;

/** Arrows as wide as their share, side by side where they share a line, with badges that never touch. */
export function layOutTally({ position, degrees }: Scene, votes: readonly Vote[]): TallyArrow[] {
  const total = votes.reduce((sum, vote) => sum + vote.votes, 0) || 1;
  const pieces = position.board
    .pieces()
    .map(({ square }) => squareBox(centreOf(square, degrees), PIECE_BODY));
  const shafts = inLanes(
    votes.map((vote) => {
      const { from, to } = endsOf(vote.ply, degrees);
      // An arrow stops at the edge of a piece, which would hide its head.
      const isOntoPiece = pieces.some((piece) => distance(piece, to) === 0);
      const width = WIDTHS.least + ((WIDTHS.most - WIDTHS.least) * vote.votes) / total;
      return { from, to: isOntoPiece ? towards(to, from, 22) : to, width };
    }),
  );
  const trails = shafts.map(trailOf);
  const taken: Box[] = [];

  return votes.map((vote, index) => {
    const shaft = shafts[index]!;
    const anchor = towards(shaft.to, shaft.from, 26);
    // A long arrow can carry its own badge and still be seen.
    const isLong = distance(shaft.from, shaft.to) > LONG_ARROW;
    const arrows = trails.flatMap((trail, other) => (other === index && isLong ? trail.slice(0, 1) : trail));
    const covered = (badge: Box, boxes: readonly Box[]): number =>
      boxes.reduce((sum, box) => sum + overlap(badge, box), 0);
    const badge = cheapestSpot(badgeWidth(vote), anchor, taken, (spot) => {
      const gaps = shafts.map((each) => distance(spot, nearestOn(each, spot)));
      const gap = gaps[index]!;
      return (
        gap +
        (Math.min(...gaps) < gap ? COSTS.nearerToAnother : 0) +
        COSTS.pixelOfPiece * covered(spot, pieces) +
        COSTS.pixelOfArrow * covered(spot, arrows)
      );
    });
    taken.push({ ...badge, width: badge.width + WIDTHS.gap, height: badge.height + WIDTHS.gap });
    return {
      ...shaft,
      vote,
      badge,
      anchor: isRing(shaft)
        ? towards(shaft.to, badge, DROP_RADIUS)
        : nearestOn({ ...shaft, from: towards(shaft.from, shaft.to, 34), to: anchor }, badge),
    };
  });
}

export function isRing({ from, to }: Shaft): boolean {
  return distance(from, to) === 0;
}

/** Boxes that cover an arrow, from its head back. */
function trailOf(shaft: Shaft): Box[] {
  const { from, to, width } = shaft;
  if (isRing(shaft)) return [squareBox(to, 2 * DROP_RADIUS)];
  const step = 20;
  return Array.from({ length: Math.floor(distance(from, to) / step) - 1 }, (_, index) =>
    squareBox(towards(to, from, (index + 1) * step), index === 0 ? 40 : Math.max(step, width)),
  );
}

function badgeWidth({ ply, votes, isPlayed }: Vote): number {
  const icons = Number(isPlayed) + Number(Boolean(ply.move.promotion));
  const dropped = ply.move.drop ? BADGE.drop : 0;
  return 2 * BADGE.padding + String(votes).length * BADGE.digit + icons * BADGE.icon + dropped;
}

/** Of the free places on the board, the one whose cost and distance from `near` come to least. */
function cheapestSpot(width: number, near: Point, taken: readonly Box[], costOf: (spot: Box) => number): Box {
  let [best, least] = [{ ...near, width, height: BADGE.height }, Number.POSITIVE_INFINITY];
  for (const { x, y, away } of NEAREST_FIRST) {
    if (away * COSTS.pixelFromHead >= least) break;
    const spot = { x: near.x + x, y: near.y + y, width, height: BADGE.height };
    if (!isWithin(spot, BOARD) || !isClearOf(spot, taken)) continue;
    const cost = away * COSTS.pixelFromHead + costOf(spot);
    if (cost < least) [best, least] = [spot, cost];
  }
  return best;
}

function inLanes(shafts: readonly Shaft[]): Shaft[] {
  return shafts.map((shaft) => {
    if (isRing(shaft)) return shaft;
    const fellows = shafts.filter((other) => !isRing(other) && sharesLine(shaft, other));
    const breadth = (some: readonly Shaft[]): number =>
      some.reduce((sum, { width }) => sum + width + WIDTHS.gap, 0);
    const offset =
      breadth(fellows.slice(0, fellows.indexOf(shaft))) + (breadth([shaft]) - breadth(fellows)) / 2;
    // The first one's direction, so that arrows that meet head on agree which side is which.
    const { from, to } = fellows[0]!;
    const scale = offset / distance(from, to);
    const moved = ({ x, y }: Point): Point => ({
      x: x - (to.y - from.y) * scale,
      y: y + (to.x - from.x) * scale,
    });
    return { from: moved(shaft.from), to: moved(shaft.to), width: shaft.width };
  });
}

function sharesLine({ from, to }: Shaft, other: Shaft): boolean {
  return [other.from, other.to].every(
    ({ x, y }) => Math.abs((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x)) < SQUARE_SIZE,
  );
}

function nearestOn({ from, to }: Shaft, { x, y }: Point): Point {
  const length = distance(from, to) || 1;
  const along = ((x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y)) / length;
  return towards(from, to, clamp(along, 0, length));
}

function squareBox(centre: Point, side: number): Box {
  return { ...centre, width: side, height: side };
}
