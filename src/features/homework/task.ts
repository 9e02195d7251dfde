import { z } from 'zod';
import type { Ply } from '../../chess/history.js';
import { makeEpd } from '../../chess/notation/fen.js';
import { restoreHistory, restoreMove, storeHistory } from '../../chess/notation/stored-history.js';
import { makeCoordinates } from '../../chess/notation/uci.js';
import { AIMS, type Exercise, type Line, lineExercise } from '../exercises/exercise.js';
import { stepById } from '../learn/course.js';

export const HOMEWORK_LIMITS = {
  positions: 30,
  /** Of a repertoire. */
  lines: 100,
  /** Against the engine. */
  moves: 50,
  /** Of one solution, with the opponent's replies. */
  plies: 29,
  /** That one coach keeps in one server. All the weeks of one count once. */
  sets: 25,
  pupils: 1000,
  /** Kept for one pupil at one position. */
  wrongMoves: 10,
  nameLength: 60,
  noteLength: 300,
  /** After it is due. */
  daysKept: 90,
} as const;

/** The coach's words. */
const NOTED = z.object({ note: z.string().optional() });

const LINE_TASK = NOTED.extend({
  startFen: z.string(),
  moves: z.string(),
  lead: z.number(),
  /** Other moves that solve it, each as `keyOf` gives it. */
  alsoRight: z.array(z.string()),
  /** By ply. Only a repertoire's line has them. */
  comments: z.array(z.string()).optional(),
});

export const TASK = z.union([
  LINE_TASK,
  NOTED.extend({ startFen: z.string(), aim: z.enum(AIMS), within: z.int() }),
  /** An exercise of the course. */
  NOTED.extend({ lesson: z.int() }),
]);

export type LineTask = z.infer<typeof LINE_TASK>;

/** One position of a homework, in the form that is stored and that crosses threads. */
export type Task = z.infer<typeof TASK>;

export function isLineTask(task: Task): task is LineTask {
  return 'lead' in task;
}

export function isRepertoireTask(task: Task): task is LineTask & { comments: string[] } {
  return isLineTask(task) && task.comments !== undefined;
}

/** A line that is worked out, and not remembered. */
export function isPuzzleTask(task: Task): task is LineTask & { comments?: undefined } {
  return isLineTask(task) && task.comments === undefined;
}

export function exerciseOf(task: Task): Exercise {
  if ('lesson' in task) return stepById(task.lesson)!.exercise;
  if (isLineTask(task)) return lineExercise(lineOf(task));
  const start = restoreHistory({ startFen: task.startFen, moves: '' });
  return { start, goal: { kind: 'play-out', aim: task.aim, moves: task.within } };
}

export function taskOf(
  { line, lead }: Pick<Line, 'line' | 'lead'>,
  alsoRight: readonly Ply[] = [],
  note?: string,
): LineTask {
  return { ...storeHistory(line), lead, alsoRight: alsoRight.map(keyOf), note };
}

/** A last move of the opponent's is shown with the solution, and is nothing to find. */
export function lineOf(task: LineTask): Line {
  const line = restoreHistory(task);
  const branches = task.alsoRight.flatMap((key) => {
    const cut = key.lastIndexOf(' ');
    const before = line.positions.find((position) => makeEpd(position) === key.slice(0, cut));
    return before ? { before, move: restoreMove(key.slice(cut + 1)) } : [];
  });
  const { lead, comments } = task;
  const end = line.length - Number((line.length - lead) % 2 === 0);
  return { line, lead, end, branches, ...(comments && { byHeart: { comments } }) };
}

function keyOf({ before, move }: Ply): string {
  return `${makeEpd(before)} ${makeCoordinates(move)}`;
}
