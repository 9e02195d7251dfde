import { askerOf } from '../../../discord/games/audiences.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { choice, flag, member, required, role, shortText, text } from '../../../discord/kit/options.js';
import { STUDY_LIMITS, type Study, type StudyEdit } from '../../../service/study.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import type { Studies } from '../studies.js';
import { pgnMessage } from '../views/answers.js';
import { titleOf } from '../views/board.js';
import { DELETE_STUDY } from '../views/ids.js';
import { deleteStudyQuestion, editorsText, listText } from '../views/studies.js';
import type { StudyOpener } from './opener.js';
import type { StudyChoice } from './study-choice.js';
import { actorOf, tellStudyRefusal } from './table.js';

export interface StudiesCommandParts {
  readonly studies: Studies;
  readonly studyChoice: StudyChoice;
  readonly opener: StudyOpener;
  readonly browsing: WorkQueue;
}

/** `/studies`: what is done to a study as a whole, from anywhere in its server. */
export function studiesCommands({
  studies,
  studyChoice,
  opener,
  browsing: queue,
}: StudiesCommandParts): Handlers {
  const study = text("Its number (this thread's if left out)", studyChoice.suggest);

  async function chosen(
    context: Context,
    typed: string | undefined,
    run: (found: Study) => Promise<void>,
  ): Promise<void> {
    const found = await studyChoice.find(context, typed);
    await (found.ok ? run(found.value) : context.reply.tell(found.refusal));
  }

  function owned(
    context: Context,
    typed: string | undefined,
    run: (found: Study) => Promise<void>,
  ): Promise<void> {
    return chosen(context, typed, (found) =>
      found.ownerId === context.member.id ? run(found) : tellStudyRefusal(context, { code: 'not-the-owner' }),
    );
  }

  async function change(
    context: Context,
    found: Study,
    edit: StudyEdit,
    textOf: (now: Study) => string,
  ): Promise<void> {
    const edited = await studies.edit(found.id, actorOf(context), edit);
    if (edited.ok) return context.reply.confirm(textOf(edited.value.after));
    await (edited.refusal.code === 'unchanged'
      ? context.reply.tell(textOf(found))
      : tellStudyRefusal(context, edited.refusal));
  }

  async function remove(context: Context, id: number, how: 'confirm' | 'update'): Promise<void> {
    const deleted = await studies.delete(id, context.member.id);
    await (deleted.ok
      ? context.reply[how](`${titleOf(deleted.value)} is deleted.`)
      : tellStudyRefusal(context, deleted.refusal));
  }

  return {
    commands: [
      command({
        name: 'studies list',
        description: 'List your studies in this server',
        queue,
        run: async (context) => context.reply.tell(listText(await studies.ownedBy(askerOf(context)))),
      }),
      command({
        name: 'studies open',
        description: "Find a study's thread, or give yours a new one if that is gone",
        options: { study: required(text('Its number', studyChoice.suggest)) },
        queue,
        run: (context, values) => chosen(context, values.study, (found) => opener.reopen(context, found)),
      }),
      command({
        name: 'studies editors',
        description: 'See or say who may edit your study',
        options: {
          who: choice('Everyone, or only you and whoever you name from now on', ['everyone', 'only-me']),
          role: role('Let this role edit, and not everyone'),
          add: member('Let this member edit, and not everyone'),
          remove: member('Take a member off the list'),
          study,
        },
        queue,
        run: (context, { who, role: group, add, remove: dropped, study: typed }) =>
          chosen(context, typed, (found) => {
            if (!(who ?? group ?? add ?? dropped)) return context.reply.tell(editorsText(found));
            if (who === 'everyone' && (group ?? add ?? dropped))
              return context.reply.tell(
                'Either everyone may edit, or those whom you name. Give one or the other.',
              );
            const named = { roleId: group?.id, add: add?.id, remove: dropped?.id };
            return change(
              context,
              found,
              { type: 'editors', who: who === 'only-me' ? 'owner' : who, ...named },
              editorsText,
            );
          }),
      }),
      command({
        name: 'studies rename',
        description: 'Rename your study',
        options: { name: required(shortText('Its new name', STUDY_LIMITS.nameLength)), study },
        queue,
        run: (context, { name, study: typed }) =>
          chosen(context, typed, (found) =>
            change(context, found, { type: 'rename', name }, (now) => `It is now ${titleOf(now)}.`),
          ),
      }),
      command({
        name: 'studies export',
        description: 'Get a study as PGN, even if its thread is gone',
        options: { study },
        queue,
        run: (context, values) =>
          chosen(context, values.study, async (found) => context.reply.tell(await pgnMessage(found))),
      }),
      command({
        name: 'studies delete',
        description: 'Delete your study',
        options: { study, confirm: flag('Delete it without being asked') },
        queue,
        run: (context, { study: typed, confirm }) =>
          owned(context, typed, (found) =>
            confirm ? remove(context, found.id, 'confirm') : context.reply.tell(deleteStudyQuestion(found)),
          ),
      }),
    ],
    controls: [
      control(DELETE_STUDY, (context, values) => remove(context, values.study, 'update'), { queue }),
    ],
  };
}
