import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import type { Send } from '../../../discord/kit/message.js';
import type { Core } from '../../core-parts.js';
import { type ExerciseSessions, learnerOf } from '../../exercises/chat/session.js';
import type { CourseProgress } from '../progress.js';
import type { Lessons } from '../source.js';
import { lessonNamed, lessonOption } from './lesson-option.js';
import { CHOOSE_LESSON, LEARN, lessonMenu } from './views.js';

interface Parts extends Core<'browsing'> {
  readonly sessions: ExerciseSessions;
  readonly lessons: Lessons;
  readonly progress: CourseProgress;
}

export function learnCommands({ sessions, lessons, progress, browsing: queue }: Parts): Handlers {
  async function learn(context: Context, typed?: string, send?: Send): Promise<void> {
    const { reader, reply, member } = context;
    const learner = learnerOf(context);
    if (typed === undefined) return sessions.begin(context, await lessons.resume(learner));
    const lesson = lessonNamed(reader, typed);
    if (lesson.ok) return sessions.begin(context, await lessons.openLesson(learner, lesson.value), { send });
    const { solved } = await progress.of(member.id);
    await reply.tell({ content: lesson.refusal, rows: [lessonMenu(reader, solved)] });
  }

  return {
    commands: [
      command({
        name: 'learn',
        description: 'learn-command',
        queue,
        options: { lesson: lessonOption('learn-lesson-option') },
        run: (context, { lesson }) => learn(context, lesson),
      }),
    ],
    controls: [
      control(LEARN, (context) => learn(context), { queue }),
      control(
        CHOOSE_LESSON,
        (context) => learn(context, context.chosen, (message) => context.reply.update(message)),
        { queue },
      ),
    ],
  };
}
