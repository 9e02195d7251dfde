// A repertoire as homework, and back again.
import type { Color } from '../../chess/color.js';
import type { Ply } from '../../chess/history.js';
import { ok, type Result, refuse, unwrap } from '../../support/result.js';
import { Book } from '../repertoire/book.js';
import { type Content, type Gathered, Gatherer, keyOf } from '../repertoire/content.js';
import type { TaskFault } from './faults.js';
import { HOMEWORK_LIMITS, type LineTask, lineOf, taskOf } from './task.js';

/** Lines in which each of the side's moves is asked once. A variation begins where it branches off. */
export function* tasksOfRepertoire(
  color: Color,
  content: Content,
): Generator<void, Result<LineTask[], TaskFault>> {
  const book = yield* Book.of(color, [content]);
  const unasked = new Set(book.positions);
  const tasks: LineTask[] = [];
  for (const first of unasked) {
    if (tasks.length === HOMEWORK_LIMITS.lines) return refuse({ code: 'too-many-lines' });
    let line = book.lineTo(first);
    const lead = line.length;
    const comments = Array<string>(lead).fill('');
    const branches: Ply[] = [];
    for (;;) {
      const { position: before } = line;
      unasked.delete(keyOf(before));
      const [own, ...others] = book.movesAt(keyOf(before));
      branches.push(...others.map(({ move }) => ({ before, move })));
      comments[line.length] = own!.comment;
      line = line.play(own!.move);
      const { position } = line;
      const reply = book.movesAt(keyOf(position)).find(({ move }) => unasked.has(keyOf(position.play(move))));
      if (!reply || line.length - lead >= HOMEWORK_LIMITS.plies) break;
      comments.push('');
      line = line.play(reply.move);
    }
    tasks.push({ ...taskOf({ line, lead }, branches), comments });
    yield;
  }
  return ok(tasks);
}

/** For a pupil to keep. */
export function* repertoireOfTasks(
  tasks: readonly LineTask[],
): Generator<void, { color: Color; gathered: Gathered }> {
  const first = lineOf(tasks[0]!);
  const color = first.line.positions[first.lead]!.turn;
  const gatherer = new Gatherer(color);
  for (const task of tasks) {
    const { line, branches = [] } = lineOf(task);
    yield gatherer.addLine(line, task.comments ?? [], branches);
  }
  return { color, gathered: unwrap(gatherer.finish()) };
}
