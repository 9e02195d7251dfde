import { opposite } from '../../chess/color.js';
import type { History } from '../../chess/history.js';
import { storeHistory } from '../../chess/notation/stored-history.js';
import type { Subject } from '../../service/focus.js';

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

export const RATING_RANGE = { least: 100, most: 4000 } as const;

/** What `/describe` tells of a puzzle: as much of its line as is on the board. */
export function puzzleSubject(title: string, { line }: PuzzleData, plies: number, ending?: History): Subject {
  return {
    title,
    history: storeHistory(ending ?? line.upTo(plies)),
    side: opposite(line.start.turn),
    isOver: Boolean(ending),
  };
}
