import { sentences } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import { type AtExercise, movesMade, solverOf } from '../../../exercises/exercise.js';
import type { ExerciseWords } from '../../../exercises/source.js';
import { lessonOf, stepById } from '../../../learn/course.js';
import { exerciseOf, isPuzzleTask, isRepertoireTask, type Task } from '../../task.js';

/** What a task asks, where that is not to find the best move. */
export function taskWords(
  reader: Reader,
  task: Task,
  { exercise, attempt }: AtExercise,
  isGivenUp: boolean,
): Pick<ExerciseWords, 'task' | 'about' | 'beforeGivingUp'> {
  if (isPuzzleTask(task)) return {};
  if (isRepertoireTask(task))
    return { task: reader.say('homework-repertoire-task', { color: solverOf(exercise) }) };
  const moves = movesMade(exercise, attempt.board);
  return {
    task:
      'lesson' in task
        ? reader.say(stepById(task.lesson)!.task)
        : sentences(kindText(reader, task, 1), moves > 0 && reader.say('homework-moves-made', { moves })),
    about: isGivenUp ? reader.say('homework-given-up') : reader.say('homework-moves-taken', { moves }),
    beforeGivingUp: reader.say('homework-give-up-goal-question'),
  };
}

/** What a homework of `size` tasks like this one is. Nothing for positions to solve. */
export function kindText(reader: Reader, task: Task, size: number): string | undefined {
  const color = solverOf(exerciseOf(task));
  if ('lesson' in task)
    return reader.say('homework-of-lesson', { title: reader.say(lessonOf(stepById(task.lesson)!).title) });
  if ('aim' in task) return reader.say(`homework-goal-${task.aim}`, { color, moves: task.within });
  return isRepertoireTask(task) ? reader.say('homework-of-repertoire', { color, size }) : undefined;
}
