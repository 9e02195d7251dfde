import { askerOf } from '../../../discord/games/audiences.js';
import { type Control, control } from '../../../discord/kit/command.js';
import type { Context, Invocation, TapContext } from '../../../discord/kit/invocation.js';
import { lines } from '../../../discord/kit/markup.js';
import { matching, type Option, text } from '../../../discord/kit/options.js';
import { quoted } from '../../../text/phrases.js';
import type { Phrase } from '../../../text/reader.js';
import type { Core } from '../../core-parts.js';
import { whyNotRemoved } from '../chapters.js';
import { emptyChapter } from '../seeds.js';
import type { Studies } from '../studies.js';
import { mayEdit, type Study } from '../study.js';
import { chapterLabel } from '../text.js';
import { editorOf, type StudyActions, tellStudyRefusal } from './actions.js';
import { readSeed, type SourceParts, type StudySource } from './sources.js';
import { chaptersMessage, removeChapterQuestion } from './views/chapters.js';
import * as ids from './views/ids.js';

export interface ChapterParts extends SourceParts, Core<'browsing' | 'suggesting'> {
  readonly studies: Studies;
  readonly actions: StudyActions;
}

/** In place of a chapter, for `/study` to add one. */
export const NEW_CHAPTER = 'new';

/** It looks like no place in the list, which `#5` does. */
const BY_ID = /(?:^| · )id-(\d{1,9})$/;
const BY_PLACE = /^#?(\d+)$/;

/** What members do with a study's chapters in chat. Each method is given the study open at the chapter in question. */
export class ChapterActions {
  constructor(private readonly parts: ChapterParts) {}

  /** It suggests the chapters of the thread's study. */
  option(description: Phrase, mayBeNew = false): Option<string | undefined> {
    return text(description, async (invocation, typed) => {
      const found = await this.parts.suggesting.run(invocation, () => this.studyHere(invocation));
      const study = found.ok ? found.value : undefined;
      if (!study) return [];
      const all = study.chapters.map(({ id }) => ({
        name: `${chapterLabel(invocation.reader, study.chapters, id)} · id-${id}`,
        value: `id-${id}`,
      }));
      return matching(typed, [...(mayBeNew ? [{ name: NEW_CHAPTER, value: NEW_CHAPTER }] : []), ...all]);
    });
  }

  async studyHere(invocation: Invocation): Promise<Study | undefined> {
    const { studies } = this.parts;
    const id = await studies.idIn(invocation.channelId);
    return id === undefined ? undefined : studies.readFor(askerOf(invocation), id);
  }

  /** For a chapter's id, its place or label in the list, or a part of its name that no other has. */
  named(context: Context, study: Study, typed: string, run: (at: Study) => Promise<void>): Promise<void> {
    const wanted = typed.trim().toLowerCase();
    const [id, place] = [BY_ID, BY_PLACE].map((form) => form.exec(wanted)?.[1]);
    const fitting = study.chapters.filter((one, index) => {
      if (id !== undefined) return one.id === Number(id);
      if (place) return index + 1 === Number(place);
      const label = chapterLabel(context.reader, study.chapters, one.id).toLowerCase();
      return one.name.toLowerCase().includes(wanted) || [label, label.split(':')[0]].includes(wanted);
    });
    const exact = fitting.filter(({ name }) => name.toLowerCase() === wanted);
    const [found, rival] = exact.length > 0 ? exact : fitting;
    if (found && !rival) return this.at(context, { study: study.id, chapter: found.id }, run);
    const count = study.chapters.length;
    return context.reply.tell(
      context.reader.say(found ? 'study-several-chapters' : 'study-no-such-chapter', {
        typed: quoted(typed),
        count,
      }),
    );
  }

  /** Editors take the shared board there. Anyone else gets a private copy. */
  open(context: Context | TapContext, study: Study): Promise<void> {
    const { actions } = this.parts;
    return mayEdit(study, editorOf(context))
      ? actions.edit(context, study, { type: 'open-chapter' })
      : actions.showPrivately(context, study, { at: study.cursor, isFlipped: study.isFlipped });
  }

  async add(context: Context, study: Study, source: StudySource): Promise<void> {
    if (!mayEdit(study, editorOf(context))) return tellStudyRefusal(context, { code: 'not-an-editor' });
    const read = await readSeed(this.parts, context, source);
    if (!read.ok) return context.reply.tell(read.refusal);
    const { seed, notes = [] } = read.value;
    const chapters = seed.chapters.map((one, index) =>
      index === 0 && source.name ? { ...one, name: source.name } : one,
    );
    await this.parts.actions.edit(context, study, { type: 'add-chapters', chapters }, lines(...notes));
  }

  rename(context: Context, study: Study, name: string): Promise<void> {
    return this.parts.actions.edit(context, study, { type: 'rename-chapter', name });
  }

  /** Only an id is taken as confirmed, since a place in the list passes to the next chapter. */
  remove(context: Context, study: Study, confirmed?: string): Promise<void> {
    if (!mayEdit(study, editorOf(context))) return tellStudyRefusal(context, { code: 'not-an-editor' });
    const refusal = whyNotRemoved(study, context.member.id);
    if (refusal) return tellStudyRefusal(context, refusal);
    return BY_ID.test(confirmed?.trim() ?? '')
      ? this.parts.actions.edit(context, study, { type: 'remove-chapter', seen: study.treeVersion })
      : context.reply.tell(removeChapterQuestion(context.reader, study));
  }

  controls(): Control[] {
    const { actions, browsing: queue } = this.parts;
    return [
      control(
        ids.LIST_CHAPTERS,
        (context, values) =>
          this.at(context, values, (study) =>
            context.reply.tell(chaptersMessage(context.reader, study, mayEdit(study, editorOf(context)))),
          ),
        { queue },
      ),
      control(
        ids.OPEN_CHAPTER,
        (context, { study, chapter }) =>
          this.at(context, { study, chapter: Number(context.chosen) || chapter }, (found) =>
            this.open(context, found),
          ),
        { queue },
      ),
      control(
        ids.ADD_CHAPTER,
        (context, { study, next }) =>
          this.at(context, { study }, (found) =>
            found.nextChapter === next
              ? actions.edit(context, found, { type: 'add-chapters', chapters: [emptyChapter('')] })
              : context.reply.tell(context.reader.say('study-chapter-added-since')),
          ),
        { queue },
      ),
      control(
        ids.ASK_REMOVE_CHAPTER,
        (context, values) => this.at(context, values, (study) => this.remove(context, study)),
        {
          queue,
        },
      ),
      control(
        ids.REMOVE_CHAPTER,
        (context, values) =>
          this.at(context, values, (study) =>
            actions.edit(context, study, { type: 'remove-chapter', seen: values.seen }),
          ),
        { queue },
      ),
    ];
  }

  private async at(
    context: Context,
    { study, chapter }: { study: number; chapter?: number },
    run: (at: Study) => Promise<void>,
  ): Promise<void> {
    const found = await this.parts.studies.chapterFor(askerOf(context), study, chapter);
    await (found.ok ? run(found.value) : tellStudyRefusal(context, found.refusal));
  }
}
