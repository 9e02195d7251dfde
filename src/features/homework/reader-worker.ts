import { isDiagram, treesIn } from '../../chess/notation/pgn-reader.js';
import { decodeInPieces } from '../../support/decode-text.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { isLeftOut, type ReadFault, type Remark, type TaskFault } from './faults.js';
import { HOMEWORK_LIMITS, type LineTask } from './task.js';
import { tasksOfTree } from './tasks-of-tree.js';

/** The tasks of every game. One with nothing to find is left out, and the coach is told. Any other fault sets nothing. */
export default async function readTasks(
  given: Uint8Array | string,
): Promise<Result<{ tasks: LineTask[]; remarks: { game: number; remark: Remark }[] }, ReadFault>> {
  const tasks: LineTask[] = [];
  const remarks: { game: number; remark: Remark }[] = [];
  const leftOut: ReadFault[] = [];
  for await (const entry of treesIn(typeof given === 'string' ? [given] : decodeInPieces(given))) {
    const [game, read] = [entry.index + 1, entry.read()];
    if (!read.ok && !isDiagram(entry, read.refusal))
      return refuse({ code: 'bad-pgn', index: entry.index, fault: read.refusal });
    const found = read.ok ? tasksOfTree(read.value) : refuse<TaskFault>({ code: 'no-solution' });
    if (found.ok) {
      if (found.value.remark) remarks.push({ game, remark: found.value.remark });
      if (tasks.push(...found.value.tasks) > HOMEWORK_LIMITS.positions)
        return refuse({ code: 'too-many-positions' });
      continue;
    }
    const { code } = found.refusal;
    const why = { code: 'bad-game', game, fault: found.refusal } as const;
    if (!isLeftOut(code)) return refuse(why);
    remarks.push({ game, remark: code });
    // So many make it a database, and not a lesson.
    if (leftOut.push(why) > HOMEWORK_LIMITS.positions) return refuse(why);
  }
  return tasks.length > 0 ? ok({ tasks, remarks }) : refuse(leftOut.at(-1) ?? { code: 'no-game-found' });
}
