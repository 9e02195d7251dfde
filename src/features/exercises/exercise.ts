import type { Color } from '../../chess/color.js';
import type { History, Ply } from '../../chess/history.js';
import type { Move } from '../../chess/move.js';
import { storeHistory } from '../../chess/notation/stored-history.js';
import type { Shown, Subject } from '../focus/focus.js';

export const EXERCISE_KINDS = ['puzzle', 'retry', 'homework'] as const;
export type ExerciseKind = (typeof EXERCISE_KINDS)[number];

/** A line that a member has to find. */
export interface Exercise {
  readonly line: History;
  /** How many of its plies are on the board at the start: the opponent's last move, or none. */
  readonly lead: number;
  /** It is solved with this many on the board. Any more only show how play goes on. */
  readonly end: number;
  /** Where the task is to mend this move, by any as good as the line's. With `mateIn`, that is a mate in so many. */
  readonly mistake?: { readonly move: Move; readonly mateIn: number | undefined };
}

export interface Attempt {
  /** Of the line, that are on the board. Once it is over, the member steps this back and forth. */
  readonly plies: number;
  /** Given for the present move. */
  readonly hints: number;
  readonly isOver: boolean;
}

export interface AttemptChange extends Partial<Attempt> {
  readonly event?: 'solved' | 'wrong' | 'hinted' | 'revealed';
  /** The wrong move. */
  readonly tried?: Ply;
}

/** What `/puzzle` was asked for. A rating of 0 means the member's own. */
export interface PuzzleFilter {
  readonly theme: string;
  readonly rating: number;
}

export function solverOf({ line, lead }: Exercise): Color {
  return line.positions[lead]!.turn;
}

export const ANY_THEME = 'any';

/** What `/describe` tells of an exercise: as much of its line as is on the board. */
export function exerciseSubject(what: Shown, exercise: Exercise, onBoard: History, isOver = false): Subject {
  return { what, history: storeHistory(onBoard), side: solverOf(exercise), isOver };
}
