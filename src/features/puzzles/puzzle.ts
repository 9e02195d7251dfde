import type { History } from '../../chess/history.js';
import { type StoredHistory, storeHistory } from '../../chess/notation/stored-history.js';
import type { Line } from '../exercises/exercise.js';

export interface PuzzleData {
  /** As in Lichess's database: the first move is the opponent's, and the solver's begin with the second. */
  readonly line: History;
  readonly rating: number;
  readonly themes: readonly string[];
  /** A link to the game that it comes from. */
  readonly source: string | null;
}

export interface Puzzle extends PuzzleData {
  readonly id: number;
}

export type StoredPuzzle = Omit<PuzzleData, 'line'> & StoredHistory;

export function storePuzzle({ line, ...rest }: PuzzleData): StoredPuzzle {
  return { ...rest, ...storeHistory(line) };
}

export const RATING_RANGE = { least: 100, most: 4000 } as const;

export function lineOf({ line }: Pick<PuzzleData, 'line'>): Line {
  return { line, lead: 1, end: line.length };
}
