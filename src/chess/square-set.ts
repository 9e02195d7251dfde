import type { Square } from './square.js';

/** Squares as bits, in two halves because JavaScript's bit operations are 32 wide. */
export interface SquareSet {
  /** Ranks 8 to 5. */
  readonly upper: number;
  /** Ranks 4 to 1. */
  readonly lower: number;
}

export function squareSet(squares: readonly Square[]): SquareSet {
  // A shift counts modulo 32, so one expression serves both halves.
  const bits = (some: readonly Square[]): number => some.reduce((sum, square) => sum | (1 << square), 0);
  return {
    upper: bits(squares.filter((square) => square < 32)),
    lower: bits(squares.filter((square) => square >= 32)),
  };
}

export function includes({ upper, lower }: SquareSet, square: Square): boolean {
  return ((square < 32 ? upper : lower) & (1 << square)) !== 0;
}

/** The first square of a set from `start` on, or -1. It takes the halves, so that no set need be made. */
export function firstFrom(upper: number, lower: number, start: Square): Square {
  const inUpper = start < 32 ? upper & (-1 << start) : 0;
  const bits = inUpper || (start < 32 ? lower : start < 64 ? lower & (-1 << start) : 0);
  // A number and its two's complement share only its lowest bit.
  return bits === 0 ? -1 : (inUpper ? 31 : 63) - Math.clz32(bits & (~bits + 1));
}
