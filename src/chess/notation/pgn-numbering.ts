import type { Position } from '../position.js';
import type { Word } from './pgn-words.js';

export interface Misnumbering {
  /** Of the first word whose number is wrong. */
  readonly index: number;
  /** The move that was due there, in the game's own count: `12...`. */
  readonly due: string;
  /** The numbers are right if they count something else, such as plies. */
  readonly fitsAnotherCount: boolean;
}

/**
 * Finds where the numbers show that a move is missing or repeated. A slip that a later number puts right shows neither.
 * From a set position they may begin anywhere.
 */
export function findMisnumbering(
  words: readonly Word[],
  start: Position,
  isSetUp: boolean,
): Misnumbering | undefined {
  const lead = start.turn === 'black' ? 1 : 0;
  const first = words.findIndex(({ number }) => number);
  const firstValue = words[first]?.number?.value ?? 1;
  const counting =
    (movesBefore: (ply: number) => number) =>
    (ply: number): number =>
      movesBefore(ply) + (isSetUp ? firstValue - movesBefore(first) : 1);
  const usual = counting((ply) => (ply + lead) >> 1);
  const isBlacks = (ply: number): boolean => (ply + lead) % 2 === 1;

  let index: number | undefined;
  for (const [ply, { number }] of words.entries()) {
    if (!number) continue;
    const isRight = number.value === usual(ply) && (number.dots < 2 || isBlacks(ply));
    if (!isRight) index ??= ply;
    // `12.` on Black's move is allowed, but proves nothing.
    else if (number.dots > 1 === isBlacks(ply)) index = undefined;
  }
  if (index === undefined) return undefined;

  const fits = (count: (ply: number) => number): boolean =>
    words.every(({ number }, ply) => !number || (number.dots < 2 && number.value === count(ply)));
  const countsPlies = words.length > 2 && words.every(({ number }) => number) && fits(counting((ply) => ply));
  // Puzzle books number from whichever side starts.
  const countsFromBlack = lead === 1 && first === 0 && fits(counting((ply) => ply >> 1));
  return {
    index,
    due: `${usual(index)}${isBlacks(index) ? '...' : '.'}`,
    fitsAnotherCount: countsPlies || countsFromBlack,
  };
}
