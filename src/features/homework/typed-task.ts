import { opposite } from '../../chess/color.js';
import { History } from '../../chess/history.js';
import type { Notation } from '../../chess/notation/language.js';
import { moveNumber } from '../../chess/notation/san.js';
import { TypedLine } from '../../chess/notation/typed-line.js';
import type { Position } from '../../chess/position.js';
import { ok, type Result, refuse } from '../../support/result.js';
import type { TaskFault } from './faults.js';
import { HOMEWORK_LIMITS, type LineTask, taskOf } from './task.js';

const LONGEST_SOLUTION = 600;
/** A first move with `?`, `??` or `?!`. */
const OPENS_WITH_MISTAKE = /^\s*(?:\d+\.+\s*)?[^\s!?]+\?[?!]?/;

/** A position with its solution, typed as `/solve` would take it. The side to move is the pupil's. */
export function* typedTask(
  start: Position,
  solution: string,
  notation: Notation,
): Generator<void, Result<LineTask, TaskFault>> {
  if (solution.length > LONGEST_SOLUTION) return refuse({ code: 'solution-too-long' });
  const typed = new TypedLine(solution, notation, start);
  yield* typed.survey();
  let line = History.from(start);
  for (let word = 0; !typed.isEnd(word); ) {
    if (line.length >= HOMEWORK_LIMITS.plies) return refuse({ code: 'solution-too-long' });
    if (line.position.legalMoves().length === 0) return refuse({ code: 'past-the-end' });
    const read = typed.readMove(line.positions, word);
    if (!read.ok)
      return refuse({ code: 'unreadable-solution', at: moveNumber(line.position), ...read.refusal });
    line = line.play(read.value.move);
    word = read.value.end;
    yield;
  }
  const mistake = OPENS_WITH_MISTAKE.exec(solution)?.[0];
  if (mistake) return refuse({ code: 'only-mistakes', move: mistake.trim() });
  if (line.position.end()?.winner === opposite(start.turn)) return refuse({ code: 'pupil-loses' });
  return ok(taskOf({ line, lead: 0 }));
}
