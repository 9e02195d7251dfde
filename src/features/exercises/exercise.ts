import type { Color } from '../../chess/color.js';
import type { History, Ply } from '../../chess/history.js';
import type { Move } from '../../chess/move.js';
import { storeHistory, storeMoves } from '../../chess/notation/stored-history.js';
import { parseCoordinates } from '../../chess/notation/uci.js';
import type { Origin } from '../../game/fair-play.js';
import type { Shown, Subject } from '../focus/focus.js';

export const EXERCISE_KINDS = ['puzzle', 'streak', 'retry', 'homework', 'lesson', 'drill'] as const;
export type ExerciseKind = (typeof EXERCISE_KINDS)[number];

/** Moves that a member has to find: a main line, and the branches that are right too. */
export interface Line {
  readonly line: History;
  /** How many of its plies are on the board at the start. */
  readonly lead: number;
  /** It is solved with this many on the board. Any more only show how play goes on. */
  readonly end: number;
  /** Each of these solves it, in the position where it stands. */
  readonly branches?: readonly Ply[];
  /** Where the task is to mend this move, by any as good as the line's. With `mateIn`, that is a mate in so many. */
  readonly mistake?: { readonly move: Move; readonly mateIn: number | undefined };
  /** A wrong move ends it, and it has no hints. */
  readonly isOneTry?: boolean;
  /** It is to be remembered and not worked out, so a miss is shown the move, with its author's comment by ply. */
  readonly byHeart?: { readonly comments: readonly string[] };
}

/** Visit every star and take every black piece, under the rules of practice. */
export interface Collect {
  readonly kind: 'collect';
  /** `guarded`: no piece may stand where it can be taken. `direct`: each move lands on a star. `pawns`: none promotes. */
  readonly rule?: 'guarded' | 'direct' | 'pawns' | undefined;
}

export type Feat = 'check' | 'stalemate' | 'castle' | 'en-passant' | 'promote' | 'centre' | 'develop';

/** Come out so many points ahead against any defence. With no points, it is to lose nothing. */
export interface Win {
  readonly kind: 'win';
  readonly points: number | 'mate';
  readonly moves: number;
  /** What the first move must do besides. */
  readonly feat?: Feat | undefined;
}

export const AIMS = ['mate', 'promote', 'draw'] as const;

/** Against the engine: mate or promote within so many moves, or hold the draw for so many. */
export interface PlayOut {
  readonly kind: 'play-out';
  readonly aim: (typeof AIMS)[number];
  /** A move that lets a piece be taken is wrong, even if what is left would win. */
  readonly keepsPieces?: boolean;
  readonly moves: number;
}

export type Goal = (Line & { readonly kind: 'line' }) | Collect | Win | PlayOut;

export interface Exercise<Some extends Goal = Goal> {
  /** What is on the board at first, with any moves that led to it. */
  readonly start: History;
  readonly goal: Some;
}

export interface Attempt {
  /** The start and what has been played since. Once a line is over, the member steps this back and forth. */
  readonly board: History;
  /** Given for the present move. */
  readonly hints: number;
  readonly isOver: boolean;
}

export interface AttemptChange extends Partial<Attempt> {
  readonly event?: 'solved' | 'wrong' | 'hinted' | 'revealed';
  /** The wrong move. */
  readonly tried?: Ply;
}

/** One member at one exercise. */
export interface AtExercise {
  readonly exercise: Exercise;
  readonly attempt: Attempt;
  /** For the fair-play guard. Left out, somebody else has chosen it for the member. */
  readonly origin?: Origin;
  /** It may be begun again once it is over. */
  readonly isRepeatable?: boolean;
}

/** An attempt at a line, as it is stored: by how much of the line is on the board. */
export interface LineAttempt extends Omit<Attempt, 'board'> {
  readonly plies: number;
}

/** What `/puzzle` was asked for. A rating of 0 means the member's own. */
export interface PuzzleFilter {
  readonly theme: string;
  readonly rating: number;
}

export const ANY_THEME = 'any';
export const NO_FILTER: PuzzleFilter = { theme: ANY_THEME, rating: 0 };

export function lineExercise(line: Line): Exercise {
  return { start: line.line.upTo(line.lead), goal: { kind: 'line', ...line } };
}

export function atLine(line: Line, { plies, hints, isOver }: LineAttempt): AtExercise {
  return { exercise: lineExercise(line), attempt: { board: line.line.upTo(plies), hints, isOver } };
}

/** The board of stored moves. It stops at one that is not legal, as where a release has changed a lesson. */
export function replayed({ start }: Exercise, moves: string): History {
  let board = start;
  for (const move of moves.split(' ').map(parseCoordinates)) {
    if (!move || !board.position.isLegal(move)) break;
    board = board.play(move);
  }
  return board;
}

/** For `replayed`. */
export function movesSinceStart({ start }: Exercise, board: History): string {
  return storeMoves(board.moves.slice(start.length));
}

export function changeInPlies({ board, hints, isOver }: AttemptChange): Partial<LineAttempt> {
  return {
    ...(board && { plies: board.length }),
    ...(hints !== undefined && { hints }),
    ...(isOver !== undefined && { isOver }),
  };
}

export function solverOf({ start }: Pick<Exercise, 'start'>): Color {
  return start.position.turn;
}

/** How many moves the solver has made. */
export function movesMade(exercise: Exercise, board: History): number {
  const played = board.plies().slice(exercise.start.length);
  return played.filter(({ before }) => before.turn === solverOf(exercise)).length;
}

/** What `/describe` tells of an exercise: as much as is on the board. */
export function exerciseSubject(what: Shown, exercise: Exercise, onBoard: History, isOver = false): Subject {
  return { what, history: storeHistory(onBoard), side: solverOf(exercise), isOver };
}
