import type { Preference } from '../../../discord/games/resolver.js';
import { type Control, command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { boldName } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { flag, integer } from '../../../discord/kit/options.js';
import { paged } from '../../../discord/kit/paging.js';
import { inBackground } from '../../../support/background-step.js';
import { ok, refuse } from '../../../support/result.js';
import { NO_SERVER } from '../../../support/shards.js';
import type { Core } from '../../core-parts.js';
import { ExerciseSessions, learnerOf } from '../../exercises/chat/session.js';
import type { Adding } from '../../repertoire/chat/add.js';
import type { Answers } from '../answers.js';
import type { Homework, HomeworkStore } from '../homework-store.js';
import { repertoireOfTasks } from '../repertoire-tasks.js';
import type { Worksheets } from '../source.js';
import { HOMEWORK_LIMITS, isRepertoireTask } from '../task.js';
import { type Found, type HomeworkChoice, isLatestWeek } from './choice.js';
import { cancelQuestion, listMessage } from './views/homework.js';
import {
  CANCEL_HOMEWORK,
  HOMEWORK_PAGE,
  KEEP_REPERTOIRE,
  SOLVE_HOMEWORK,
  STOP_REPEATING,
} from './views/ids.js';

interface Parts extends Core<'browsing' | 'now'> {
  readonly adding: Adding;
  readonly store: HomeworkStore;
  readonly answers: Answers;
  readonly choice: HomeworkChoice;
  readonly worksheets: Worksheets;
  readonly sessions: ExerciseSessions;
}

async function solve(
  { worksheets, sessions }: Parts,
  context: Context,
  found: Found,
  position?: number,
): Promise<void> {
  if (!found.ok) return context.reply.tell(found.refusal);
  const opening = position
    ? worksheets.open(learnerOf(context), found.value, position)
    : worksheets.openUnfinished(learnerOf(context), found.value);
  await sessions.begin(context, await opening);
}

/** A reminder brings this button into direct messages. */
export function solveControl(parts: Parts): Control {
  async function find(context: Context, id: number): Promise<Found> {
    if (context.guildId !== NO_SERVER) return parts.choice.byId(context, id, 'pupil');
    const homework = await parts.worksheets.visibleTo(learnerOf(context), id);
    return homework ? ok(homework) : refuse(context.reader.say('homework-not-from-here'));
  }

  return control(
    SOLVE_HOMEWORK,
    async (context, { homework }) => solve(parts, context, await find(context, homework)),
    {
      queue: parts.browsing,
    },
  );
}

export function homeworkCommands(parts: Parts): Handlers {
  const { store, answers, choice, adding, browsing, now } = parts;

  async function list(context: Context, page: number): Promise<Message> {
    const shown = paged(await choice.all(context, 'pupil'), page);
    return listMessage(
      context.reader,
      shown,
      await answers.of(
        context.member.id,
        shown.items.map(({ id }) => id),
      ),
      now(),
    );
  }

  /** What is still due comes before what is not, and of the past only the latest can be meant. */
  const stillDue: Preference<Homework>[] = [
    ({ dueAt }) => dueAt > now(),
    (homework, all) => homework.dueAt > now() || homework === all[0],
  ];

  async function unfinishedBy(
    { member }: Context,
    alike: readonly Homework[],
  ): Promise<Preference<Homework>> {
    const own = await answers.of(
      member.id,
      alike.map(({ id }) => id),
    );
    return ({ id, size }) =>
      own.filter(({ homeworkId, outcome }) => homeworkId === id && outcome).length < size;
  }

  function toSolve(context: Context, typed: string | undefined, position?: number): Promise<Found> {
    return choice.named(context, typed, 'pupil', {
      preferences: async (alike) => (position ? stillDue : [await unfinishedBy(context, alike), ...stillDue]),
      idOf: position ? undefined : ({ id }) => SOLVE_HOMEWORK.make({ homework: id }),
    });
  }

  async function keep(context: Context, found: Found): Promise<void> {
    if (!found.ok) return context.reply.tell(found.refusal);
    const tasks = (await store.tasksOf([found.value])).filter(isRepertoireTask);
    if (tasks.length === 0) return context.reply.tell(context.reader.say('homework-not-a-repertoire'));
    const { color, gathered } = await inBackground(repertoireOfTasks(tasks));
    await adding.add(context, color, gathered, found.value.name);
  }

  async function stop({ reader, reply }: Context, found: Found, how: 'tell' | 'update'): Promise<void> {
    if (!found.ok) return reply.tell(found.refusal);
    const news = (await store.endSeries(found.value)) ? 'homework-stopped' : 'homework-not-repeating';
    await reply[how]({ content: reader.say(news, { homework: boldName(found.value) }) });
  }

  async function cancel({ reader, reply }: Context, found: Found, how: 'tell' | 'update'): Promise<void> {
    if (!found.ok) return reply.tell(found.refusal);
    await store.cancel(found.value.id);
    await reply[how]({ content: reader.say('homework-cancelled', { homework: boldName(found.value) }) });
  }

  return {
    commands: [
      command({
        name: 'homework list',
        description: 'homework-list-command',
        queue: browsing,
        options: { page: integer('chat-page-option', 1, 1000) },
        run: async (context, { page = 1 }) => context.reply.tell(await list(context, page)),
      }),
      command({
        name: 'homework solve',
        description: 'homework-solve-command',
        queue: browsing,
        options: {
          homework: choice.option('pupil'),
          position: integer('homework-solve-position-option', 1, HOMEWORK_LIMITS.lines),
          keep: flag('homework-solve-keep-option'),
        },
        run: async (context, { homework, position, keep: isKept }) =>
          isKept
            ? keep(
                context,
                await choice.named(context, homework, 'pupil', { preferences: () => [isLatestWeek] }),
              )
            : solve(parts, context, await toSolve(context, homework, position), position),
      }),
      command({
        name: 'homework cancel',
        description: 'homework-cancel-command',
        queue: browsing,
        guard: 'by-time',
        options: {
          homework: choice.option('coach'),
          confirm: flag('homework-cancel-confirm-option'),
          stop: flag('homework-cancel-stop-option'),
        },
        async run(context, { homework, confirm, stop: isStopped }) {
          const found = await choice.named(context, homework, 'coach', { preferences: () => [isLatestWeek] });
          if (isStopped) return stop(context, found, 'tell');
          await (found.ok && !confirm
            ? context.reply.tell(cancelQuestion(context.reader, found.value))
            : cancel(context, found, 'tell'));
        },
      }),
    ],
    controls: [
      control(
        KEEP_REPERTOIRE,
        async (context, { homework }) => keep(context, await choice.byId(context, homework, 'pupil')),
        { queue: browsing },
      ),
      control(HOMEWORK_PAGE, async (context, { page }) => context.reply.update(await list(context, page)), {
        queue: browsing,
      }),
      control(
        STOP_REPEATING,
        async (context, { homework }) =>
          stop(context, await choice.byId(context, homework, 'coach'), 'update'),
        { queue: browsing },
      ),
      control(
        CANCEL_HOMEWORK,
        async (context, { homework }) =>
          cancel(context, await choice.byId(context, homework, 'coach'), 'update'),
        { queue: browsing },
      ),
    ],
  };
}
