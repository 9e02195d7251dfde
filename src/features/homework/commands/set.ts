import type { Attachment } from 'discord.js';
import { readGivenFen } from '../../../chess/notation/given-fen.js';
import type { TreeGame } from '../../../chess/notation/pgn-tree.js';
import { numberedSan } from '../../../chess/notation/san.js';
import { storeHistory } from '../../../chess/notation/stored-history.js';
import type { Variant } from '../../../chess/variant.js';
import { askerOf, placed } from '../../../discord/games/audiences.js';
import { notationOf } from '../../../discord/games/notation.js';
import { inQueue, readUploaded, type UploadParts } from '../../../discord/games/pgn-upload.js';
import { ROLE_IN_THREAD } from '../../../discord/games/refusals.js';
import type { PuzzleSupply } from '../../../discord/games/sitting.js';
import { FEN_VARIANT_OPTION } from '../../../discord/games/start-options.js';
import { zoneForMoments, zoneOption } from '../../../discord/games/zone-option.js';
import { type Command, command } from '../../../discord/kit/command.js';
import type { Context, Invocation } from '../../../discord/kit/invocation.js';
import { lines } from '../../../discord/kit/markup.js';
import { file, integer, role, type Suggestion, shortText, text } from '../../../discord/kit/options.js';
import type { FairPlayGuard } from '../../../engine/fair-play-guard.js';
import type { Focus } from '../../../service/focus.js';
import type { Settings } from '../../../service/settings.js';
import { backgroundStep, inBackground } from '../../../support/background-step.js';
import { ok, type Result, refuse } from '../../../support/result.js';
import { DAY, type Now } from '../../../support/time.js';
import type { WorkerThread } from '../../../support/worker-thread.js';
import { readMoment } from '../../../text/moment.js';
import { momentFaults } from '../../../text/moment-fault.js';
import { refusalText } from '../../../text/refusal.js';
import { word } from '../../../text/wording.js';
import { type TaskFault, taskFaultText } from '../faults.js';
import type { HomeworkStore } from '../homework-store.js';
import type readTasks from '../reader-worker.js';
import { puzzleRemarks, remarkLine } from '../remarks.js';
import { exerciseOf, HOMEWORK_LIMITS, type Task, type TaskSet, taskOf } from '../task.js';
import { tasksOfTree } from '../tasks-of-tree.js';
import { typedTask } from '../typed-task.js';
import { moveIntoMate } from '../unsound.js';
import { answerKeyText, cardMessage, TOO_MANY_SETS } from '../views/homework.js';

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
const ONE_SOURCE =
  'Give the positions in one of these ways: `fen` with `solution`, and any `variant`; `pgn`; `file`; `study`; or puzzles by `theme`, `rating` and `count`.';

export function setCommand(parts: SetParts): Command {
  const { store, settings, focus, worker, computing, puzzles, now } = parts;

  async function tasksFrom(
    context: Context,
    given: Sources,
    roleId: string,
  ): Promise<Result<TaskSet, string>> {
    const { fen, solution, pgn, file: upload, study, theme, rating, count, variant } = given;
    const ways = [fen ?? solution ?? variant, pgn, upload, study, theme ?? rating ?? count];
    if (ways.filter((way) => way !== undefined).length !== 1) return refuse(ONE_SOURCE);
    if (upload)
      return readUploaded(parts, context, upload, (bytes) =>
        worker.run<typeof readTasks>(READER, bytes, [bytes.buffer]),
      );
    return inQueue(computing, context, async () => {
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
    return ok({ tasks, remarks: puzzleRemarks(count, tasks.length, repeats) });
  }

  async function studyTasks(context: Context, study: string): Promise<Result<TaskSet, string>> {
    const game = await parts.studyTree(context, study);
    const found = game.ok ? inWords(await backgroundStep(() => tasksOfTree(game.value))) : game;
    if (!found.ok) return found;
    const { tasks, remark } = found.value;
    return ok({ tasks, remarks: remark ? [remarkLine('The study', remark)] : [] });
  }

  async function fenTask(
    context: Context,
    { fen, solution, variant }: Sources,
  ): Promise<Result<TaskSet, string>> {
    if (!fen || !solution) return refuse('A position of your own needs both `fen` and `solution`.');
    const given = readGivenFen(fen, variant);
    if (!given.ok) return refuse(refusalText(given.refusal));
    const notation = await notationOf(settings, context);
    const task = inWords(await inBackground(typedTask(given.value.position, solution, notation)));
    return task.ok ? ok({ tasks: [task.value], remarks: [] }) : task;
  }

  /** To say that a move allows mate is help, so it is not said of a live game's position. */
  async function whyUnsound(context: Context, tasks: readonly Task[]): Promise<string | undefined> {
    for (const [index, task] of tasks.entries()) {
      const ply = await backgroundStep(() => moveIntoMate(task));
      if (ply && (await parts.fairPlay.admit(context, exerciseOf(task).line, 'every')).ok)
        return `In position ${index + 1}, the solution's \`${numberedSan(ply)}\` allows a mate in one or two, which another move avoids. Nothing was set: check that solution.`;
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
    return read.ok ? ok(read.value.at) : refuse(word(momentFaults('due date'), read.refusal));
  }

  return command({
    name: 'homework set',
    description: 'Set your own positions, or puzzles, for a role to solve by a date',
    guard: 'by-time',
    options: {
      name: shortText('What to call it', HOMEWORK_LIMITS.nameLength),
      role: role('Who is to solve it (everyone if left out)'),
      due: text(`When it is due, such as friday, 3d or 8 January 18:00 (in ${USUAL.days} days if left out)`),
      fen: text('A position, with the pupil to move'),
      solution: text("That position's solution, with the opponent's replies"),
      pgn: text('PGN: positions with their solutions, or games in which the moves to find are marked !'),
      file: file('The same as a PGN file'),
      study: text(
        'A study: a position with its solution, or the moves in it that are marked !',
        parts.suggestStudies,
      ),
      theme: puzzles.themeOption,
      rating: integer(`Puzzles of about this rating (${USUAL.rating} if left out)`, 100, 4000),
      count: integer(`How many puzzles (${USUAL.count} if left out)`, 1, HOMEWORK_LIMITS.positions),
      note: shortText('What pupils read above each position', HOMEWORK_LIMITS.noteLength),
      zone: zoneOption("The due date's time zone (the server's if left out)"),
      variant: FEN_VARIANT_OPTION,
    },
    async run(context, given) {
      const { reply, guildId, member } = context;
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
          ? `Puzzles: ${given.theme.trim()}`.slice(0, HOMEWORK_LIMITS.nameLength)
          : 'Find the best move');
      const homework = await store.set(placed(context), { name, roleId, dueAt: dueAt.value }, tasks);
      if (!homework) return reply.tell(TOO_MANY_SETS);

      const { line, lead } = exerciseOf(tasks[0]!);
      await focus.note(
        context,
        { title: "The homework's first position", history: storeHistory(line.upTo(lead)) },
        true,
      );
      const notifiesRole = homework.roleId !== guildId && Boolean(given.role?.isMentionable);
      await reply.post(cardMessage(homework, tasks[0]!, notifiesRole));
      const reading = await settings.member(member.id);
      await reply.confirm(
        lines(
          ...read.value.remarks,
          notifiesRole && context.place.thread && ROLE_IN_THREAD,
          await backgroundStep(() => answerKeyText(homework, tasks, reading)),
        ),
      );
    },
  });
}

function inWords<T>(read: Result<T, TaskFault>): Result<T, string> {
  return read.ok ? read : refuse(taskFaultText(read.refusal));
}
