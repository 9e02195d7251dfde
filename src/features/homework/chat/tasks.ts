import type { Attachment } from 'discord.js';
import type { Color } from '../../../chess/color.js';
import { readGivenFen } from '../../../chess/notation/given-fen.js';
import { numberedSan } from '../../../chess/notation/san.js';
import type { Variant } from '../../../chess/variant.js';
import { askerOf } from '../../../discord/games/audiences.js';
import { inQueue, readUploaded, type UploadParts } from '../../../discord/games/pgn-upload.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { backgroundStep, inBackground } from '../../../support/background-step.js';
import { ok, type Result, refuse } from '../../../support/result.js';
import type { Reader } from '../../../text/reader.js';
import { refusalText } from '../../../text/refusal.js';
import { word } from '../../../text/wording.js';
import type { Core } from '../../core-parts.js';
import type { PlayOut } from '../../exercises/exercise.js';
import { ANY_THEME } from '../../exercises/exercise.js';
import { lessonNamed } from '../../learn/chat/lesson-option.js';
import { noSuchThemeText } from '../../puzzles/chat/themes.js';
import { Picker } from '../../puzzles/picker.js';
import type { Adding } from '../../repertoire/chat/add.js';
import { StudyChoice } from '../../study/chat/study-choice.js';
import type { TaskFault } from '../faults.js';
import { goalTask } from '../goal-task.js';
import type { HomeworkStore } from '../homework-store.js';
import type readTasks from '../reader-worker.js';
import { tasksOfRepertoire } from '../repertoire-tasks.js';
import type { Series } from '../series.js';
import { isLineTask, isPuzzleTask, lineOf, type Task, taskOf } from '../task.js';
import { tasksOfTree } from '../tasks-of-tree.js';
import { typedTask } from '../typed-task.js';
import { moveIntoMate } from '../unsound.js';
import {
  GOAL_FAULTS,
  puzzleRemarks,
  readFaultText,
  remarkLine,
  remarkLines,
  taskFaultText,
} from './views/faults.js';

export interface TaskParts extends UploadParts, Core<'worker' | 'fairPlay' | 'log'> {
  readonly store: HomeworkStore;
  readonly picker: Picker;
  readonly studyChoice: StudyChoice;
  readonly adding: Adding;
}

/** What is to be set, with what its coach should know of how it was chosen. */
export interface TaskSet {
  readonly tasks: readonly Task[];
  readonly remarks: readonly string[];
  /** For a coach who gives none. */
  readonly name?: string;
  readonly puzzles?: Series['puzzles'];
}

type Sources = Record<'fen' | 'solution' | 'pgn' | 'study' | 'theme' | 'lesson', string | undefined> &
  Record<'rating' | 'count' | 'moves', number | undefined> & {
    file: Attachment | undefined;
    variant: Variant | undefined;
    goal: PlayOut['aim'] | undefined;
    repertoire: Color | undefined;
  };

type TaskReader = (context: Context, given: Sources, roleId: string) => Promise<Result<TaskSet, string>>;

const READER = 'dist/features/homework/reader-worker.js';
export const USUAL_PUZZLES = { rating: 1500, count: 5 };

/** Turns the options of `/homework set` into tasks. */
export function taskReader(parts: TaskParts): TaskReader {
  const { store, worker, computing, picker, studyChoice, adding } = parts;

  async function tasksFrom(
    context: Context,
    given: Sources,
    roleId: string,
  ): Promise<Result<TaskSet, string>> {
    const {
      fen,
      solution,
      pgn,
      file: upload,
      study,
      theme,
      rating,
      count,
      variant,
      lesson,
      goal,
      moves,
    } = given;
    if (given.repertoire && (pgn ?? upload ?? study) === undefined)
      return refuse(context.reader.say('homework-repertoire-needs-source'));
    const position = fen ?? solution ?? variant ?? goal ?? moves;
    const ways = [position, pgn, upload, study, lesson, theme ?? rating ?? count];
    if (ways.filter((way) => way !== undefined).length !== 1)
      return refuse(context.reader.say('homework-one-source'));
    if (given.repertoire) return repertoireTasks(context, given, given.repertoire);
    if (lesson !== undefined) return lessonTasks(context.reader, lesson);
    if (upload)
      return readUploaded(parts, context, upload, (bytes) => pgnTasks(context, bytes, [bytes.buffer]));
    return inQueue(computing, context, async () => {
      if (pgn) return pgnTasks(context, pgn);
      if (study) return studyTasks(context, study);
      if (goal ?? moves) return playOutTask(context, given);
      return position ? fenTask(context, given) : puzzleTasks(context, given, roleId);
    });
  }

  async function repertoireTasks(
    context: Context,
    given: Sources,
    color: Color,
  ): Promise<Result<TaskSet, string>> {
    const { reader } = context;
    const read = await adding.read(context, given, color, 'findToPost');
    if (!read.ok) return read;
    const { content, mistakes, name } = read.value;
    const tasks = inWords(reader, await inBackground(tasksOfRepertoire(color, content)));
    const remarks = mistakes > 0 ? [reader.say('repertoire-mistakes-left-out', { mistakes })] : [];
    return tasks.ok
      ? ok({ tasks: tasks.value, remarks, name: name || reader.say('homework-name-of-repertoire') })
      : tasks;
  }

  async function playOutTask(
    context: Context,
    { fen, solution, variant, goal, moves }: Sources,
  ): Promise<Result<TaskSet, string>> {
    const { reader } = context;
    if (!fen || !goal || solution) return refuse(reader.say('homework-goal-needs-fen'));
    const given = readGivenFen(fen, variant);
    if (!given.ok) return refuse(refusalText(reader, given.refusal));
    const made = await goalTask(parts, context, given.value.position, goal, moves);
    if (!made.ok) return refuse(word(reader, GOAL_FAULTS, made.refusal));
    const { task, longerMate } = made.value;
    const remarks = longerMate ? [reader.say('homework-longer-mate', { moves: longerMate })] : [];
    return ok({ tasks: [task], remarks, name: reader.say('homework-name-of-goal') });
  }

  async function pgnTasks(
    { reader }: Context,
    given: Uint8Array | string,
    moved?: ArrayBuffer[],
  ): Promise<Result<TaskSet, string>> {
    const read = await worker.run<typeof readTasks>(READER, given, moved);
    if (!read.ok) return refuse(readFaultText(reader, read.refusal));
    return ok({ tasks: read.value.tasks, remarks: remarkLines(reader, read.value.remarks) });
  }

  /** It leaves out a server's own puzzles, whose games not every pupil may be allowed to see. */
  async function puzzleTasks(
    context: Context,
    { theme: typed = ANY_THEME, rating = USUAL_PUZZLES.rating, count = USUAL_PUZZLES.count }: Sources,
    roleId: string,
  ): Promise<Result<TaskSet, string>> {
    const earlier = (await store.latestTasks(askerOf(context), roleId)).filter(isLineTask);
    const theme = await picker.themeNamed(typed, []);
    const found = theme && (await picker.several(theme, rating, count, earlier));
    if (!found || found.puzzles.length === 0) return refuse(noSuchThemeText(context.reader, typed));
    const tasks = found.puzzles.map(({ line }) => taskOf({ line, lead: 1 }));
    return ok({
      tasks,
      remarks: puzzleRemarks(context.reader, count, tasks.length, found.repeats),
      puzzles: { theme, rating, count },
      ...(typed !== ANY_THEME && {
        name: context.reader.say('homework-name-of-puzzles', { theme: typed.trim() }),
      }),
    });
  }

  async function studyTasks(context: Context, study: string): Promise<Result<TaskSet, string>> {
    const game = await studyChoice.findToPost(context, study);
    if (game.ok && game.value.chapters.length > 1)
      return pgnTasks(context, await studyChoice.pgnOf(game.value));
    const found = game.ok
      ? inWords(context.reader, await backgroundStep(() => tasksOfTree(game.value.game)))
      : game;
    if (!found.ok) return found;
    const { tasks, remark } = found.value;
    return ok({
      tasks,
      remarks: remark
        ? [remarkLine(context.reader, context.reader.say('homework-subject-study'), remark)]
        : [],
    });
  }

  async function fenTask(
    context: Context,
    { fen, solution, variant }: Sources,
  ): Promise<Result<TaskSet, string>> {
    const { reader } = context;
    if (!fen || !solution) return refuse(reader.say('homework-needs-fen-and-solution'));
    const given = readGivenFen(fen, variant);
    if (!given.ok) return refuse(refusalText(reader, given.refusal));
    const notation = reader.notation;
    const task = inWords(reader, await inBackground(typedTask(given.value.position, solution, notation)));
    return task.ok ? ok({ tasks: [task.value], remarks: [] }) : task;
  }

  /** To say that a move allows mate is help, so it is not said of an ongoing game's position. */
  async function whyUnsound(context: Context, tasks: readonly Task[]): Promise<string | undefined> {
    for (const [index, task] of tasks.entries()) {
      if (!isPuzzleTask(task)) continue;
      const ply = await backgroundStep(() => moveIntoMate(task));
      if (ply && (await parts.fairPlay.admit(context, lineOf(task).line, 'every')).ok)
        return context.reader.say('homework-unsound', { index: index + 1, move: numberedSan(ply) });
    }
    return undefined;
  }

  return async (context, given, roleId) => {
    const read = await tasksFrom(context, given, roleId);
    const unsound = read.ok && (await whyUnsound(context, read.value.tasks));
    return unsound ? refuse(unsound) : read;
  };
}

function lessonTasks(reader: Reader, typed: string): Result<TaskSet, string> {
  const lesson = lessonNamed(reader, typed);
  if (!lesson.ok) return lesson;
  const { steps, title } = lesson.value;
  return ok({ tasks: steps.map(({ id }) => ({ lesson: id })), remarks: [], name: reader.say(title) });
}

function inWords<T>(reader: Reader, read: Result<T, TaskFault>): Result<T, string> {
  return read.ok ? read : refuse(taskFaultText(reader, read.refusal));
}
