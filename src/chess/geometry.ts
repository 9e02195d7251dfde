import { columnOf, isOnBoard, rowOf, SQUARES, type Square, squareAt } from './square.js';
import { type SquareSet, squareSet } from './square-set.js';

/** One of the eight compass directions or the eight knight jumps: an index into `STEPS`. */
export type Direction = number;

// [rows, columns]. Each step stands beside its reverse, which `reverse` relies on.
// biome-ignore format: one kind of step a line
const STEPS = [
  [-1, 0], [1, 0], [0, -1], [0, 1],
  [-1, -1], [1, 1], [-1, 1], [1, -1],
  [-2, -1], [2, 1], [-2, 1], [2, -1], [-1, -2], [1, 2], [-1, 2], [1, -2],
] as const;

const DIRECTION_COUNT = STEPS.length;
export const [NORTH, SOUTH, NORTH_WEST, SOUTH_EAST, NORTH_EAST, SOUTH_WEST] = [0, 1, 4, 5, 6, 7];
export const STRAIGHTS: readonly Direction[] = [0, 1, 2, 3];
export const DIAGONALS: readonly Direction[] = [4, 5, 6, 7];
export const JUMPS: readonly Direction[] = [8, 9, 10, 11, 12, 13, 14, 15];

const RAYS: Square[][] = [];
const DIRECTION_BETWEEN = new Int8Array(64 * 64).fill(-1);
const BETWEEN = Array<readonly Square[]>(64 * 64).fill([]);

for (const from of SQUARES) {
  STEPS.forEach(([rows, columns], direction) => {
    const squares: Square[] = [];
    for (let steps = 1; steps <= (JUMPS.includes(direction) ? 1 : 7); steps++) {
      const [row, column] = [rowOf(from) + rows * steps, columnOf(from) + columns * steps];
      if (!isOnBoard(row, column)) break;
      BETWEEN[from * 64 + squareAt(row, column)] = squares.slice();
      squares.push(squareAt(row, column));
      DIRECTION_BETWEEN[from * 64 + squareAt(row, column)] = direction;
    }
    RAYS.push(squares);
  });
}

/** The squares from `from` to the edge, nearest first. A jump has one square at most. */
export function ray(from: Square, direction: Direction): readonly Square[] {
  return RAYS[from * DIRECTION_COUNT + direction]!;
}

/** The squares from which one could be attacked: by a single step or jump, and from further along a line. */
export interface Reach {
  readonly near: SquareSet;
  readonly far: SquareSet;
}

const REACHES = SQUARES.map((from): Reach => {
  const rays = STEPS.map((_, direction) => ray(from, direction));
  return {
    near: squareSet(rays.flatMap((squares) => squares.slice(0, 1))),
    far: squareSet(rays.flatMap((squares) => squares.slice(1))),
  };
});

export function reachOf(target: Square): Reach {
  return REACHES[target]!;
}

const NEIGHBOURS = SQUARES.map((from) =>
  [...STRAIGHTS, ...DIAGONALS].flatMap((direction) => ray(from, direction).slice(0, 1)),
);

/** The squares that touch this one. */
export function neighbours(square: Square): readonly Square[] {
  return NEIGHBOURS[square]!;
}

/** Whether two squares are neighbours, or the same. */
export function touches(a: Square, b: Square): boolean {
  return Math.abs(rowOf(a) - rowOf(b)) <= 1 && Math.abs(columnOf(a) - columnOf(b)) <= 1;
}

export function reverse(direction: Direction): Direction {
  return direction ^ 1;
}

export function directionBetween(from: Square, to: Square): Direction | undefined {
  const direction = DIRECTION_BETWEEN[from * 64 + to]!;
  return direction < 0 ? undefined : direction;
}

/** The squares strictly between two squares of one line, nearest to `from` first. */
export function between(from: Square, to: Square): readonly Square[] {
  return BETWEEN[from * 64 + to]!;
}

const NO_SQUARES = squareSet([]);
const SETS_BETWEEN = BETWEEN.map((squares) => (squares.length > 0 ? squareSet(squares) : NO_SQUARES));

export function setBetween(from: Square, to: Square): SquareSet {
  return SETS_BETWEEN[from * 64 + to]!;
}
