import type { Attachment } from 'discord.js';
import { readGivenFen } from '../../../chess/notation/given-fen.js';
import { numberedSan } from '../../../chess/notation/san.js';
import { storeHistory } from '../../../chess/notation/stored-history.js';
import type { Variant } from '../../../chess/variant.js';
import { askerOf, placed } from '../../../discord/games/audiences.js';
import { inQueue, readUploaded, type UploadParts } from '../../../discord/games/pgn-upload.js';
import { FEN_VARIANT_OPTION } from '../../../discord/games/start-options.js';
import { zoneForMoments, zoneOption } from '../../../discord/games/zone-option.js';
import { type Command, command } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { lines } from '../../../discord/kit/markup.js';
import { file, integer, role, shortText, text } from '../../../discord/kit/options.js';
import { backgroundStep, inBackground } from '../../../support/background-step.js';
import { ok, type Result, refuse } from '../../../support/result.js';
import { DAY } from '../../../support/time.js';
import { readMoment } from '../../../text/moment.js';
import { momentFaults } from '../../../text/moment-fault.js';
import { dotted } from '../../../text/phrases.js';
import type { Reader } from '../../../text/reader.js';
import { refusalText } from '../../../text/refusal.js';
import { word } from '../../../text/wording.js';
import type { Core } from '../../core-parts.js';
import { ANY_THEME } from '../../exercises/exercise.js';
import type { Focus } from '../../focus/focus.js';
import { noSuchThemeText, themeOption } from '../../puzzles/chat/themes.js';
import { Picker } from '../../puzzles/picker.js';
import { StudyChoice } from '../../study/chat/study-choice.js';
import type { TaskFault } from '../faults.js';
import type { HomeworkStore } from '../homework-store.js';
import type readTasks from '../reader-worker.js';
import { HOMEWORK_LIMITS, lineOf, type Task, taskOf } from '../task.js';
import { tasksOfTree } from '../tasks-of-tree.js';
import { typedTask } from '../typed-task.js';
import { moveIntoMate } from '../unsound.js';
import { puzzleRemarks, readFaultText, remarkLine, remarkLines, taskFaultText } from './views/faults.js';
import { answerKeyText, cardMessage } from './views/homework.js';

export interface SetParts extends UploadParts, Core<'settings' | 'worker' | 'fairPlay' | 'now'> {
  readonly store: HomeworkStore;
  readonly focus: Focus;
  readonly picker: Picker;
  readonly studyChoice: StudyChoice;
}

/** What is to be set, with what its coach should know of how it was chosen. */
interface TaskSet {
  readonly tasks: readonly Task[];
  readonly remarks: readonly string[];
}

type Sources = Record<'fen' | 'solution' | 'pgn' | 'study' | 'theme', string | undefined> &
  Record<'rating' | 'count', number | undefined> & {
    file: Attachment | undefined;
    variant: Variant | undefined;
  };

const READER = 'dist/features/homework/reader-worker.js';
const USUAL = { days: 7, rating: 1500, count: 5 };

export function setCommand(parts: SetParts): Command {
  const { store, settings, focus, worker, computing, picker, studyChoice, now } = parts;

  async function tasksFrom(
    context: Context,
    given: Sources,
    roleId: string,
  ): Promise<Result<TaskSet, string>> {
    const { fen, solution, pgn, file: upload, study, theme, rating, count, variant } = given;
    const ways = [fen ?? solution ?? variant, pgn, upload, study, theme ?? rating ?? count];
    if (ways.filter((way) => way !== undefined).length !== 1)
      return refuse(context.reader.say('homework-one-source'));
    if (upload)
      return readUploaded(parts, context, upload, (bytes) => pgnTasks(context, bytes, [bytes.buffer]));
    return inQueue(computing, context, async () => {
      if (pgn) return pgnTasks(context, pgn);
      if (study) return studyTasks(context, study);
      if (fen ?? solution ?? variant) return fenTask(context, given);
      return puzzleTasks(context, given, roleId);
    });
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
    { theme: typed = ANY_THEME, rating = USUAL.rating, count = USUAL.count }: Sources,
    roleId: string,
  ): Promise<Result<TaskSet, string>> {
    const earlier = await store.latestTasks(askerOf(context), roleId);
    const theme = await picker.themeNamed(typed, []);
    const found = theme && (await picker.several(theme, rating, count, earlier));
    if (!found || found.puzzles.length === 0) return refuse(noSuchThemeText(context.reader, typed));
    const tasks = found.puzzles.map(({ line }) => taskOf({ line, lead: 1 }));
    return ok({ tasks, remarks: puzzleRemarks(context.reader, count, tasks.length, found.repeats) });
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
      const ply = await backgroundStep(() => moveIntoMate(task));
      if (ply && (await parts.fairPlay.admit(context, lineOf(task).line, 'every')).ok)
        return context.reader.say('homework-unsound', { index: index + 1, move: numberedSan(ply) });
    }
    return undefined;
  }

  async function dueDate(
    context: Context,
    due?: string,
    typedZone?: string,
  ): Promise<Result<number, string>> {
    const zone = await zoneForMoments(settings, context, typedZone);
    if (!zone.ok) return zone;
    if (due === undefined) return ok(now() + USUAL.days * DAY);
    const read = await readMoment(due, zone.value, now(), true);
    return read.ok ? ok(read.value.at) : refuse(word(context.reader, momentFaults('due-date'), read.refusal));
  }

  return command({
    name: 'homework set',
    description: 'homework-set-command',
    guard: 'by-time',
    options: {
      name: shortText('homework-set-name-option', HOMEWORK_LIMITS.nameLength),
      role: role('homework-set-role-option'),
      due: text((reader) => reader.say('homework-set-due-option', { days: USUAL.days })),
      fen: text('homework-set-fen-option'),
      solution: text('homework-set-solution-option'),
      pgn: text('homework-set-pgn-option'),
      file: file('homework-set-file-option'),
      study: text('homework-set-study-option', studyChoice.suggest),
      theme: themeOption(picker, 'puzzle-supply-theme-option', []),
      rating: integer(
        (reader) => reader.say('homework-set-rating-option', { rating: USUAL.rating }),
        100,
        4000,
      ),
      count: integer(
        (reader) => reader.say('homework-set-count-option', { count: USUAL.count }),
        1,
        HOMEWORK_LIMITS.positions,
      ),
      note: shortText('homework-set-note-option', HOMEWORK_LIMITS.noteLength),
      zone: zoneOption('homework-set-zone-option'),
      variant: FEN_VARIANT_OPTION,
    },
    async run(context, given) {
      const { reader, reply, guildId } = context;
      const dueAt = await dueDate(context, given.due, given.zone);
      if (!dueAt.ok) return reply.tell(dueAt.refusal);
      const roleId = given.role?.id ?? guildId;
      const read = await tasksFrom(context, given, roleId);
      if (!read.ok) return reply.tell(read.refusal);
      const unsound = await whyUnsound(context, read.value.tasks);
      if (unsound) return reply.tell(unsound);
      const tasks = read.value.tasks.map((task) => ({
        ...task,
        note: dotted(given.note, task.note) || undefined,
      }));
      const name =
        given.name ||
        (given.theme
          ? reader
              .say('homework-name-of-puzzles', { theme: given.theme.trim() })
              .slice(0, HOMEWORK_LIMITS.nameLength)
          : reader.say('homework-usual-name'));
      const homework = await store.set(placed(context), { name, roleId, dueAt: dueAt.value }, tasks);
      if (!homework)
        return reply.tell(reader.say('homework-too-many-sets', { mostSets: HOMEWORK_LIMITS.sets }));

      const { line, lead } = lineOf(tasks[0]!);
      await focus.note(
        context,
        { what: { kind: 'first-of-homework' }, history: storeHistory(line.upTo(lead)) },
        true,
      );
      const notifiesRole = homework.roleId !== guildId && Boolean(given.role?.isMentionable);
      await reply.post(cardMessage(reader, homework, tasks[0]!, notifiesRole));
      await reply.confirm(
        lines(
          ...read.value.remarks,
          notifiesRole && context.place.thread && reader.say('game-role-in-thread'),
          await backgroundStep(() => answerKeyText(homework, tasks, reader)),
        ),
      );
    },
  });
}

function inWords<T>(reader: Reader, read: Result<T, TaskFault>): Result<T, string> {
  return read.ok ? read : refuse(taskFaultText(reader, read.refusal));
}
