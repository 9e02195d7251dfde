import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import type { Message } from '../../../discord/kit/message.js';
import { integer, member } from '../../../discord/kit/options.js';
import type { Core } from '../../core-parts.js';
import type { Answers } from '../answers.js';
import type { HomeworkStore } from '../homework-store.js';
import { reportCsv, reportOf, weeksOfPupil } from '../report.js';
import { seriesIdOf } from '../series.js';
import { type Found, type HomeworkChoice, isLatestWeek } from './choice.js';
import { FOLLOW_PUPIL, PUPIL_PAGE, REPORT_PAGE } from './views/ids.js';
import { pupilMessage, reportMessage } from './views/report.js';

interface Parts extends Core<'browsing' | 'computing'> {
  readonly store: HomeworkStore;
  readonly answers: Answers;
  readonly choice: HomeworkChoice;
}

export function reportCommands({ store, answers, choice, browsing, computing }: Parts): Handlers {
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

  /** In all that the asker may report on, or in one series. */
  async function follow(
    context: Context,
    pupilId: string,
    page: number,
    seriesId?: number,
  ): Promise<Message> {
    const all = await choice.all(context, 'coach');
    const sets = all.filter((homework) => seriesId === undefined || seriesIdOf(homework) === seriesId);
    return pupilMessage(context.reader, pupilId, await weeksOfPupil(answers, sets, pupilId), page);
  }

  return {
    commands: [
      command({
        name: 'homework report',
        description: 'homework-report-command',
        queue: computing,
        options: {
          homework: choice.option('coach'),
          page: integer('chat-page-option', 1, 1000),
          pupil: member('homework-report-pupil-option'),
        },
        async run(context, { homework, page = 1, pupil }) {
          if (pupil && homework === undefined)
            return context.reply.tell(await follow(context, pupil.id, page));
          const found = await choice.named(context, homework, 'coach', {
            preferences: () => [({ ownerId }) => ownerId === context.member.id, isLatestWeek],
            idOf: pupil ? undefined : ({ id }) => REPORT_PAGE.make({ homework: id, page }),
          });
          await (pupil && found.ok
            ? context.reply.tell(await follow(context, pupil.id, page, seriesIdOf(found.value)))
            : report(context, found, page, 'tell'));
        },
      }),
    ],
    controls: [
      control(
        REPORT_PAGE,
        async (context, { homework, page }) =>
          report(context, await choice.byId(context, homework, 'coach'), page, 'update'),
        { queue: computing },
      ),
      control(
        FOLLOW_PUPIL,
        async (context) => context.reply.tell(await follow(context, context.chosen ?? '', 1)),
        {
          queue: browsing,
        },
      ),
      control(
        PUPIL_PAGE,
        async (context, { pupil, page }) => context.reply.update(await follow(context, pupil, page)),
        {
          queue: browsing,
        },
      ),
    ],
  };
}
