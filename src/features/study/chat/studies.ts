import { askerOf } from '../../../discord/games/audiences.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { choice, flag, member, required, role, shortText, text } from '../../../discord/kit/options.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import type { Reader } from '../../../text/reader.js';
import type { Studies } from '../studies.js';
import { type Study, type StudyEdit } from '../study.js';
import { STUDY_LIMITS } from '../values.js';
import { editorOf, tellStudyRefusal } from './actions.js';
import type { ChapterActions } from './chapters.js';
import type { StudyOpener } from './opener.js';
import type { StudyChoice } from './study-choice.js';
import { pgnMessage } from './views/answers.js';
import { titleOf } from './views/board.js';
import { DELETE_STUDY } from './views/ids.js';
import { deleteStudyQuestion, editorsText, listText } from './views/studies.js';

export interface StudiesCommandParts {
  readonly studies: Studies;
  readonly studyChoice: StudyChoice;
  readonly chapters: ChapterActions;
  readonly opener: StudyOpener;
  readonly browsing: WorkQueue;
}

/** `/studies`: what is done to a study as a whole, from anywhere in its server. */
export function studiesCommands(parts: StudiesCommandParts): Handlers {
  const { studies, studyChoice, chapters, opener, browsing: queue } = parts;

  const study = text('study-option', studyChoice.suggest);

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
    textOf: (reader: Reader, now: Study) => string,
  ): Promise<void> {
    const edited = await studies.edit(found, editorOf(context), edit);
    if (edited.ok) return context.reply.confirm(textOf(context.reader, edited.value.after));
    await (edited.refusal.code === 'unchanged'
      ? context.reply.tell(textOf(context.reader, found))
      : tellStudyRefusal(context, edited.refusal));
  }

  async function remove(context: Context, id: number, how: 'confirm' | 'update'): Promise<void> {
    const deleted = await studies.delete(id, context.member.id);
    await (deleted.ok
      ? context.reply[how](
          context.reader.say('study-deleted', { title: titleOf(context.reader, deleted.value) }),
        )
      : tellStudyRefusal(context, deleted.refusal));
  }

  return {
    commands: [
      command({
        name: 'studies list',
        description: 'study-studies-list-command',
        queue,
        run: async (context) =>
          context.reply.tell(listText(context.reader, await studies.ownedBy(askerOf(context)))),
      }),
      command({
        name: 'studies open',
        description: 'study-studies-open-command',
        options: { study: required(text('study-studies-open-option', studyChoice.suggest)) },
        queue,
        run: (context, values) => chosen(context, values.study, (found) => opener.reopen(context, found)),
      }),
      command({
        name: 'studies editors',
        description: 'study-studies-editors-command',
        options: {
          who: choice('study-studies-editors-who-option', ['everyone', 'only-me']),
          role: role('study-studies-editors-role-option'),
          add: member('study-studies-editors-add-option'),
          remove: member('study-studies-editors-remove-option'),
          study,
        },
        queue,
        run: (context, { who, role: group, add, remove: dropped, study: typed }) =>
          chosen(context, typed, (found) => {
            if (!(who ?? group ?? add ?? dropped))
              return context.reply.tell(editorsText(context.reader, found));
            if (who === 'everyone' && (group ?? add ?? dropped))
              return context.reply.tell(context.reader.say('study-editors-conflict'));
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
        description: 'study-studies-rename-command',
        options: {
          name: required(shortText('study-studies-rename-name-option', STUDY_LIMITS.nameLength)),
          study,
          chapter: chapters.option('study-rename-chapter-option'),
        },
        queue,
        run: (context, { name, study: typed, chapter }) =>
          chosen(context, typed, (found) =>
            chapter !== undefined
              ? chapters.named(context, found, chapter, (at) => chapters.rename(context, at, name))
              : change(context, found, { type: 'rename', name }, (reader, now) =>
                  reader.say('study-renamed', { title: titleOf(reader, now) }),
                ),
          ),
      }),
      command({
        name: 'studies export',
        description: 'study-studies-export-command',
        options: { study },
        queue,
        run: (context, values) =>
          chosen(context, values.study, async (found) =>
            context.reply.tell(await pgnMessage(context.reader, studies, found)),
          ),
      }),
      command({
        name: 'studies delete',
        description: 'study-studies-delete-command',
        options: {
          study,
          confirm: flag('study-studies-delete-confirm-option'),
          chapter: chapters.option('study-delete-chapter-option'),
        },
        queue,
        run: (context, { study: typed, confirm, chapter }) =>
          chapter !== undefined
            ? chosen(context, typed, (found) =>
                chapters.named(context, found, chapter, (at) =>
                  chapters.remove(context, at, confirm ? chapter : undefined),
                ),
              )
            : owned(context, typed, (found) =>
                confirm
                  ? remove(context, found.id, 'confirm')
                  : context.reply.tell(deleteStudyQuestion(context.reader, found)),
              ),
      }),
    ],
    controls: [
      control(DELETE_STUDY, (context, values) => remove(context, values.study, 'update'), { queue }),
    ],
  };
}
