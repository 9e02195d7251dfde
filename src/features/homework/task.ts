import { z } from 'zod';
import type { Ply } from '../../chess/history.js';
import { makeEpd } from '../../chess/notation/fen.js';
import { restoreHistory, restoreMove, storeHistory } from '../../chess/notation/stored-history.js';
import { makeCoordinates } from '../../chess/notation/uci.js';
import type { Line } from '../exercises/exercise.js';

export const HOMEWORK_LIMITS = {
  positions: 30,
  /** Of one solution, with the opponent's replies. */
  plies: 29,
  /** That one coach keeps in one server. */
  sets: 25,
  pupils: 1000,
  /** Kept for one pupil at one position. */
  wrongMoves: 10,
  nameLength: 60,
  noteLength: 300,
  /** After it is due. */
  daysKept: 90,
} as const;

export const TASK = z.object({
  startFen: z.string(),
  moves: z.string(),
  lead: z.number(),
  /** Other moves that solve it, each as `keyOf` gives it. */
  alsoRight: z.array(z.string()),
  /** The coach's words. */
  note: z.string().optional(),
});

/** One position of a homework, in the form that is stored and that crosses threads. */
export type Task = z.infer<typeof TASK>;

export function taskOf(
  { line, lead }: Pick<Line, 'line' | 'lead'>,
  alsoRight: readonly Ply[] = [],
  note?: string,
): Task {
  return { ...storeHistory(line), lead, alsoRight: alsoRight.map(keyOf), note };
}

/** A last move of the opponent's is shown with the solution, and is nothing to find. */
export function lineOf(task: Task): Line {
  const line = restoreHistory(task);
  const branches = task.alsoRight.flatMap((key) => {
    const cut = key.lastIndexOf(' ');
    const before = line.positions.find((position) => makeEpd(position) === key.slice(0, cut));
    return before ? { before, move: restoreMove(key.slice(cut + 1)) } : [];
  });
  return { line, lead: task.lead, end: line.length - Number((line.length - task.lead) % 2 === 0), branches };
}

function keyOf({ before, move }: Ply): string {
  return `${makeEpd(before)} ${makeCoordinates(move)}`;
}
