import type { Ply } from '../../chess/history.js';
import type { StoredHistory } from '../../chess/notation/stored-history.js';
import type { Origin } from '../../game/fair-play.js';
import type { Attempt, AttemptChange, Exercise, ExerciseKind, PuzzleFilter } from '../../service/exercise.js';
import type { Result } from '../../support/result.js';
import type { Reader } from '../../text/reader.js';
import type { Context, Invocation } from '../kit/invocation.js';
import type { Send } from '../kit/message.js';
import type { Option } from '../kit/options.js';

export interface ExerciseWords {
  /** For `/describe`, such as "Your puzzle". It names nobody. */
  readonly title: string;
  readonly heading?: string;
  /** Held back until it is over. */
  readonly about?: string;
  readonly footer: string;
  /** Asked before the solution is shown, where that cannot be undone. */
  readonly beforeGivingUp?: string;
}

/** One member at one exercise, as it was read. The puzzle commands conduct it, whichever feature it comes from. */
export interface Sitting {
  readonly kind: ExerciseKind;
  readonly id: number;
  readonly exercise: Exercise;
  readonly attempt: Attempt;
  /** For the fair-play guard. Left out, somebody else has chosen it for the member. */
  readonly origin?: Origin;
  words(reader: Reader): ExerciseWords;
  /** Whether its author has given this move, off the line, as right too. */
  isAlsoRight?(tried: Ply): boolean;
  /** Undefined if the attempt is no longer as it was read, as after a doubled tap. */
  advance(context: Context, change: AttemptChange): Promise<Sitting | undefined>;
}

/** Where exercises of one kind come from. A refusal is the text to tell the member. */
export interface ExerciseSource {
  /** Undefined if the member has not opened it, or it is gone. */
  find(invocation: Invocation, id: number): Promise<Result<Sitting, string> | undefined>;
  /** Opens the one that follows. */
  next(context: Context, id: number, filter: PuzzleFilter): Promise<Result<Sitting, string>>;
}

/** Shows an exercise privately, and makes it the one that `/solve` answers. */
export type Present = (context: Context, opened: Result<Sitting, string>, send?: Send) => Promise<void>;

/** The library's puzzles, for a feature that sets them for others. */
export interface PuzzleSupply {
  readonly themeOption: Option<string | undefined>;
  /** Up to `count` different ones, the easiest first. `repeats` of them are among `earlier`, for want of others. */
  choose(order: {
    readonly theme: string | undefined;
    readonly rating: number;
    readonly count: number;
    readonly earlier: readonly StoredHistory[];
  }): Promise<Result<{ exercises: Exercise[]; repeats: number }, string>>;
}
