import type { Square } from './square.js';

/** Squares as bits, in two halves because JavaScript's bit operations are 32 wide. */
export interface SquareSet {
  /** Ranks 8 to 5. */
  readonly upper: number;
  /** Ranks 4 to 1. */
  readonly lower: number;
}

export const EVERY_SQUARE: SquareSet = { upper: -1, lower: -1 };

export function squareSet(squares: readonly Square[]): SquareSet {
  // A shift counts modulo 32, so one expression serves both halves.
  const bits = (some: readonly Square[]): number => some.reduce((sum, square) => sum | (1 << square), 0);
  return {
    upper: bits(squares.filter((square) => square < 32)),
    lower: bits(squares.filter((square) => square >= 32)),
  };
}

/** The first square of a set from `start` on, or -1. It takes the halves, so that no set need be made. */
export function firstFrom(upper: number, lower: number, start: Square): Square {
  const inUpper = start < 32 ? upper & (-1 << start) : 0;
  if (inUpper !== 0) return lowestBit(inUpper);
  const inLower = start < 32 ? lower : start < 64 ? lower & (-1 << start) : 0;
  return inLower === 0 ? -1 : 32 + lowestBit(inLower);
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
