import type { Attachment } from 'discord.js';
import { readGivenFen } from '../../../chess/notation/given-fen.js';
import type { TreeGame } from '../../../chess/notation/pgn-tree.js';
import { numberedSan } from '../../../chess/notation/san.js';
import { storeHistory } from '../../../chess/notation/stored-history.js';
import type { Variant } from '../../../chess/variant.js';
import { askerOf, placed } from '../../../discord/games/audiences.js';
import type { UploadParts } from '../../../discord/games/pgn-upload.js';
import { inQueue, readUploaded } from '../../../discord/games/pgn-upload.js';
import type { PuzzleSupply } from '../../../discord/games/sitting.js';
import { FEN_VARIANT_OPTION } from '../../../discord/games/start-options.js';
import { zoneForMoments, zoneOption } from '../../../discord/games/zone-option.js';
import type { Command } from '../../../discord/kit/command.js';
import { command } from '../../../discord/kit/command.js';
import type { Context, Invocation } from '../../../discord/kit/invocation.js';
import { lines } from '../../../discord/kit/markup.js';
import type { Suggestion } from '../../../discord/kit/options.js';
import { file, integer, role, shortText, text } from '../../../discord/kit/options.js';
import type { FairPlayGuard } from '../../../engine/fair-play-guard.js';
import type { Focus } from '../../../service/focus.js';
import type { Settings } from '../../../service/settings.js';
import { backgroundStep, inBackground } from '../../../support/background-step.js';
import type { Result } from '../../../support/result.js';
import { ok, refuse } from '../../../support/result.js';
import type { Now } from '../../../support/time.js';
import { DAY } from '../../../support/time.js';
import type { WorkerThread } from '../../../support/worker-thread.js';
import { readMoment } from '../../../text/moment.js';
import { momentFaults } from '../../../text/moment-fault.js';
import type { Reader } from '../../../text/reader.js';
import { refusalText } from '../../../text/refusal.js';
import { word } from '../../../text/wording.js';
import type { TaskFault } from '../faults.js';
import { taskFaultText } from '../faults.js';
import type { HomeworkStore } from '../homework-store.js';
import type readTasks from '../reader-worker.js';
import { puzzleRemarks, remarkLine } from '../remarks.js';
import type { Task, TaskSet } from '../task.js';
import { exerciseOf, HOMEWORK_LIMITS, taskOf } from '../task.js';
import { tasksOfTree } from '../tasks-of-tree.js';
import { typedTask } from '../typed-task.js';
import { moveIntoMate } from '../unsound.js';
import { answerKeyText, cardMessage } from '../views/homework.js';

export interface SetParts extends UploadParts {
  readonly store: HomeworkStore;
  readonly settings: Settings;
  readonly focus: Focus;
  readonly worker: WorkerThread;
  readonly puzzles: PuzzleSupply;
  readonly fairPlay: FairPlayGuard;
  /** A study that the member may see. A refusal is in words. */
  readonly studyTree: (asker: Invocation, typed: string) => Promise<Result<TreeGame, string>>;
  readonly suggestStudies: (asker: Invocation, typed: string) => Promise<Suggestion[]>;
  readonly now: Now;
}

type Sources = Record<'fen' | 'solution' | 'pgn' | 'study' | 'theme', string | undefined> &
  Record<'rating' | 'count', number | undefined> & {
    file: Attachment | undefined;
    variant: Variant | undefined;
  };

const READER = 'dist/features/homework/reader-worker.js';
const USUAL = { days: 7, rating: 1500, count: 5 };

export function setCommand(parts: SetParts): Command {
  const { store, settings, focus, worker, computing, puzzles, now } = parts;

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
      return readUploaded(context.reader, parts, context, upload, (bytes) =>
        worker.run<typeof readTasks>(READER, bytes, [bytes.buffer]),
      );
    return inQueue(context.reader, computing, context, async () => {
      if (pgn) return worker.run<typeof readTasks>(READER, pgn);
      if (study) return studyTasks(context, study);
      if (fen ?? solution ?? variant) return fenTask(context, given);
      return puzzleTasks(context, given, roleId);
    });
  }

  async function puzzleTasks(
    context: Context,
    { theme, rating = USUAL.rating, count = USUAL.count }: Sources,
    roleId: string,
  ): Promise<Result<TaskSet, string>> {
    const earlier = await store.latestTasks(askerOf(context), roleId);
    const chosen = await puzzles.choose({ theme, rating, count, earlier });
    if (!chosen.ok) return chosen;
    const { exercises, repeats } = chosen.value;
    const tasks = exercises.map((puzzle) => taskOf(puzzle));
    return ok({ tasks, remarks: puzzleRemarks(context.reader, count, tasks.length, repeats) });
  }

  async function studyTasks(context: Context, study: string): Promise<Result<TaskSet, string>> {
    const game = await parts.studyTree(context, study);
    const found = game.ok
      ? inWords(context.reader, await backgroundStep(() => tasksOfTree(context.reader, game.value)))
      : game;
    if (!found.ok) return found;
    const { tasks, remark } = found.value;
    return ok({
      tasks,
      remarks: remark ? [remarkLine(context.reader, context.reader.say('homework-study'), remark)] : [],
    });
  }

  async function fenTask(
    context: Context,
    { fen, solution, variant }: Sources,
  ): Promise<Result<TaskSet, string>> {
    if (!fen || !solution) return refuse(context.reader.say('homework-position-own-needs'));
    const given = readGivenFen(fen, variant);
    if (!given.ok) return refuse(refusalText(context.reader, given.refusal));
    const notation = context.reader.notation;
    const task = inWords(
      context.reader,
      await inBackground(typedTask(given.value.position, solution, notation)),
    );
    return task.ok ? ok({ tasks: [task.value], remarks: [] }) : task;
  }

  /** To say that a move allows mate is help, so it is not said of a live game's position. */
  async function whyUnsound(context: Context, tasks: readonly Task[]): Promise<string | undefined> {
    for (const [index, task] of tasks.entries()) {
      const ply = await backgroundStep(() => moveIntoMate(task));
      if (ply && (await parts.fairPlay.admit(context, exerciseOf(task).line, 'every')).ok)
        return context.reader.say('homework-position-solution-allows', {
          index: index + 1,
          numberedSan: numberedSan(ply),
        });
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
      study: text('homework-set-study-option', parts.suggestStudies),
      theme: puzzles.themeOption,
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
      const { reply, guildId } = context;
      const dueAt = await dueDate(context, given.due, given.zone);
      if (!dueAt.ok) return reply.tell(dueAt.refusal);
      const roleId = given.role?.id ?? guildId;
      const read = await tasksFrom(context, given, roleId);
      if (!read.ok) return reply.tell(read.refusal);
      const unsound = await whyUnsound(context, read.value.tasks);
      if (unsound) return reply.tell(unsound);
      const tasks = read.value.tasks.map((task) => ({
        ...task,
        note: [given.note, task.note].filter(Boolean).join(' · ') || undefined,
      }));
      const name =
        given.name ||
        (given.theme
          ? context.reader
              .say('homework-puzzles', { theme: given.theme.trim() })
              .slice(0, HOMEWORK_LIMITS.nameLength)
          : context.reader.say('homework-find-best-move'));
      const homework = await store.set(placed(context), { name, roleId, dueAt: dueAt.value }, tasks);
      if (!homework)
        return reply.tell(context.reader.say('homework-too-many-sets', { mostSets: HOMEWORK_LIMITS.sets }));

      const { line, lead } = exerciseOf(tasks[0]!);
      await focus.note(
        context,
        { title: context.reader.say('homework-first-position'), history: storeHistory(line.upTo(lead)) },
        true,
      );
      const notifiesRole = homework.roleId !== guildId && Boolean(given.role?.isMentionable);
      await reply.post(cardMessage(context.reader, homework, tasks[0]!, notifiesRole));
      await reply.confirm(
        lines(
          ...read.value.remarks,
          notifiesRole && context.place.thread && context.reader.say('game-role-in-thread'),
          await backgroundStep(() => answerKeyText(homework, tasks, context.reader)),
        ),
      );
    },
  });
}

function inWords<T>(reader: Reader, read: Result<T, TaskFault>): Result<T, string> {
  return read.ok ? read : refuse(taskFaultText(reader, read.refusal));
}
