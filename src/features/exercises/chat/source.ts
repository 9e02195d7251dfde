import { z } from 'zod';
import type { Ply } from '../../../chess/history.js';
import type { Context, Invocation } from '../../../discord/kit/invocation.js';
import type { Origin } from '../../../game/fair-play.js';
import type { Result } from '../../../support/result.js';
import type { Reader } from '../../../text/reader.js';
import type { Shown } from '../../focus/focus.js';
import type { Attempt, AttemptChange, Exercise, ExerciseKind, PuzzleFilter } from '../exercise.js';
import { EXERCISE_KINDS } from '../exercise.js';

export interface ExerciseWords {
  readonly heading?: string;
  /** Held back until it is over. */
  readonly about?: string;
  readonly footer: string;
  /** Asked before the solution is shown, where that cannot be undone. */
  readonly beforeGivingUp?: string;
}

/** One member at one exercise, as it was read. A session conducts it, whichever feature it comes from. */
export interface OpenExercise {
  readonly kind: ExerciseKind;
  readonly id: number;
  /** For `/describe`. */
  readonly what: Shown;
  readonly exercise: Exercise;
  readonly attempt: Attempt;
  /** For the fair-play guard. Left out, somebody else has chosen it for the member. */
  readonly origin?: Origin;
  words(reader: Reader): ExerciseWords;
  /** Whether its author has given this move, off the line, as right too. */
  isAlsoRight?(tried: Ply): boolean;
  /** Undefined if the attempt is no longer as it was read, as after a doubled tap. */
  advance(context: Context, change: AttemptChange): Promise<OpenExercise | undefined>;
}

/** Where exercises of one kind come from. A refusal is the text to tell the member. */
export interface ExerciseSource {
  /** Undefined if the member has not opened it, or it is gone. */
  find(invocation: Invocation, id: number): Promise<Result<OpenExercise, string> | undefined>;
  /** Opens the one that follows. */
  next(context: Context, id: number, filter: PuzzleFilter): Promise<Result<OpenExercise, string>>;
}

export type Sources = Readonly<Record<ExerciseKind, ExerciseSource>>;

/** `kind` comes from a button's id or a stored row. */
export function sourceOf(sources: Sources, kind: string): ExerciseSource {
  return sources[z.enum(EXERCISE_KINDS).parse(kind)];
}
