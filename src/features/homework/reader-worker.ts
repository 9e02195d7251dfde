import { treesIn } from '../../chess/notation/pgn-reader.js';
import { decodeInPieces } from '../../support/decode-text.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { NO_GAME_FOUND, pgnFaultText } from '../../words/pgn-fault.js';
import { taskFaultText } from './faults.js';
import { HOMEWORK_LIMITS, type Task } from './task.js';
import { tasksOfTree } from './tasks-of-tree.js';

/** The tasks of every game, or why one of them gives none: a coach must not lose a position unawares. */
export default async function readTasks(given: Uint8Array | string): Promise<Result<Task[], string>> {
  const tasks: Task[] = [];
  for await (const { index, read } of treesIn(typeof given === 'string' ? [given] : decodeInPieces(given))) {
    const game = read();
    if (!game.ok) return refuse(pgnFaultText(index, game.refusal));
    const found = tasksOfTree(game.value.tree);
    if (!found.ok) return refuse(`Game ${index + 1}: ${taskFaultText(found.refusal)}`);
    if (tasks.push(...found.value) > HOMEWORK_LIMITS.positions)
      return refuse(taskFaultText({ code: 'too-many-positions' }));
  }
  return tasks.length > 0 ? ok(tasks) : refuse(NO_GAME_FOUND);
}
