// What chat and the page share: where exercises come from, and how an action is carried out on one.
import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { storeMoves } from '../../chess/notation/stored-history.js';
import type { Message, Row } from '../../discord/kit/message.js';
import type { Actor } from '../../service/audience.js';
import { ok, type Result, refuse } from '../../support/result.js';
import type { Reader } from '../../text/reader.js';
import type { Shown } from '../focus/focus.js';
import type { AtExercise, Attempt, AttemptChange, ExerciseKind, PuzzleFilter } from './exercise.js';
import { EXERCISE_KINDS } from './exercise.js';
import { type Action, MOST_HINTS, type News, type Tutor, type TutorRefusal } from './tutor.js';

/** Whoever is solving, in chat or on the page. */
export interface Learner extends Actor {
  /** Where they opened it. */
  readonly channelId: string;
  readonly reader: Reader;
}

export interface ExerciseWords {
  readonly heading?: string;
  /** What to do. Left out, it is to find the best move. */
  readonly task?: string;
  /** Held back until it is over. */
  readonly about?: string;
  readonly footer: string;
  /** It has to be solved or given up, as in a Streak whose skip is spent. */
  readonly cannotSkip?: boolean;
  /** Asked before giving up, where that cannot be undone. */
  readonly beforeGivingUp?: string;
  /** More to tap in chat, once it is over. */
  readonly rows?: readonly Row[];
}

/** A refusal is what to tell the member. */
export type Opened = Result<OpenExercise, Message | string>;

/** One member at one exercise, as it was read, whichever feature it comes from. */
export interface OpenExercise extends AtExercise {
  readonly kind: ExerciseKind;
  readonly id: number;
  /** For `/describe`. */
  readonly what: Shown;
  words(reader: Reader): ExerciseWords;
  /** Undefined if the attempt is no longer as it was read, as after a doubled tap. */
  advance(learner: Learner, change: AttemptChange): Promise<OpenExercise | undefined>;
  /** For a kind that goes straight on once one is solved. */
  onward?(learner: Learner): Promise<Opened>;
}

/** Where exercises of one kind come from. */
export interface ExerciseSource {
  /** Undefined if the member has not opened it, or it is gone. */
  find(learner: Learner, id: number): Promise<Opened | undefined>;
  /** Opens the one that follows. */
  next(learner: Learner, id: number, filter: PuzzleFilter): Promise<Opened>;
}

export type Sources = Readonly<Record<ExerciseKind, ExerciseSource>>;

/** An exercise after an action, with what there is to tell. */
export interface Acted {
  readonly open: OpenExercise;
  readonly news?: News | undefined;
  /** What is to be shown in its place, under the news. */
  readonly onward?: Opened | undefined;
}

/** `kind` comes from a button's id or a stored row. */
export function sourceOf(sources: Sources, kind: string): ExerciseSource {
  return sources[z.enum(EXERCISE_KINDS).parse(kind)];
}

/** Stands for the board in a button or a page's request, so that one meant for another position does nothing. */
export function seenOf({ board }: Pick<Attempt, 'board'>): number {
  return crc32(storeMoves(board.moves)) % 1_000_000;
}

/** What Solution does. A goal has no one solution, and what is learnt by heart must still be played: they get the next move. */
export function solutionAction({ exercise: { goal } }: AtExercise): Action {
  return goal.kind === 'line' && !goal.byHeart ? { kind: 'give-up' } : { kind: 'hint', seen: MOST_HINTS };
}

export async function act(
  tutor: Tutor,
  learner: Learner,
  before: OpenExercise,
  action: Action,
): Promise<Result<Acted, TutorRefusal>> {
  const turn = await tutor.answer(learner, before, action);
  if (!turn.ok) return turn;
  const { change, news } = turn.value;
  const open = change ? await before.advance(learner, change) : before;
  if (!open) return refuse({ code: 'stale' });
  return ok({ open, news, onward: news?.kind === 'solved' ? await open.onward?.(learner) : undefined });
}
