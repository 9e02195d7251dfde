import type { Preference } from '../../../discord/games/resolver.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { boldName } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { flag, integer } from '../../../discord/kit/options.js';
import { paged } from '../../../discord/kit/paging.js';
import type { Result } from '../../../support/result.js';
import type { Core } from '../../core-parts.js';
import { ExerciseSessions, learnerOf } from '../../exercises/chat/session.js';
import type { Answers } from '../answers.js';
import type { Homework, HomeworkStore } from '../homework-store.js';
import { reportCsv, reportOf } from '../report.js';
import type { Worksheets } from '../source.js';
import { HOMEWORK_LIMITS } from '../task.js';
import type { HomeworkChoice } from './choice.js';
import { cancelQuestion, listMessage } from './views/homework.js';
import { CANCEL_HOMEWORK, HOMEWORK_PAGE, REPORT_PAGE, SOLVE_HOMEWORK } from './views/ids.js';
import { reportMessage } from './views/report.js';

interface Parts extends Core<'browsing' | 'computing' | 'now'> {
  readonly store: HomeworkStore;
  readonly answers: Answers;
  readonly choice: HomeworkChoice;
  readonly worksheets: Worksheets;
  readonly sessions: ExerciseSessions;
}

type Found = Result<Homework, Message | string>;

const PAGE = integer('chat-page-option', 1, 1000);

export function homeworkCommands(parts: Parts): Handlers {
  const { store, answers, choice, worksheets, sessions, browsing, computing, now } = parts;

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

  function toReport(context: Context, typed: string | undefined, page: number): Promise<Found> {
    return choice.named(context, typed, 'coach', {
      preferences: () => [({ ownerId }) => ownerId === context.member.id],
      idOf: ({ id }) => REPORT_PAGE.make({ homework: id, page }),
    });
  }

  async function solve(context: Context, found: Found, position?: number): Promise<void> {
    if (!found.ok) return context.reply.tell(found.refusal);
    const opening = position
      ? worksheets.open(learnerOf(context), found.value, position)
      : worksheets.openUnfinished(learnerOf(context), found.value);
    await sessions.begin(context, await opening);
  }

  async function report(
    { reader, reply }: Context,
    found: Found,
    page: number,
    how: 'tell' | 'update',
  ): Promise<void> {
    if (!found.ok) return reply.tell(found.refusal);
    const whole = await reportOf(store, answers, found.value);
    await reply[how](reportMessage(reader, whole, await reportCsv(whole), page));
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
        options: { page: PAGE },
        run: async (context, { page = 1 }) => context.reply.tell(await list(context, page)),
      }),
      command({
        name: 'homework solve',
        description: 'homework-solve-command',
        queue: browsing,
        options: {
          homework: choice.option('pupil'),
          position: integer('homework-solve-position-option', 1, HOMEWORK_LIMITS.positions),
        },
        run: async (context, { homework, position }) =>
          solve(context, await toSolve(context, homework, position), position),
      }),
      command({
        name: 'homework report',
        description: 'homework-report-command',
        queue: computing,
        options: { homework: choice.option('coach'), page: PAGE },
        run: async (context, { homework, page = 1 }) =>
          report(context, await toReport(context, homework, page), page, 'tell'),
      }),
      command({
        name: 'homework cancel',
        description: 'homework-cancel-command',
        queue: browsing,
        guard: 'by-time',
        options: { homework: choice.option('coach'), confirm: flag('homework-cancel-confirm-option') },
        async run(context, { homework, confirm }) {
          const found = await choice.named(context, homework, 'coach');
          await (found.ok && !confirm
            ? context.reply.tell(cancelQuestion(context.reader, found.value))
            : cancel(context, found, 'tell'));
        },
      }),
    ],
    controls: [
      control(
        SOLVE_HOMEWORK,
        async (context, { homework }) => solve(context, await choice.byId(context, homework, 'pupil')),
        { queue: browsing },
      ),
      control(HOMEWORK_PAGE, async (context, { page }) => context.reply.update(await list(context, page)), {
        queue: browsing,
      }),
      control(
        REPORT_PAGE,
        async (context, { homework, page }) =>
          report(context, await choice.byId(context, homework, 'coach'), page, 'update'),
        { queue: computing },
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
