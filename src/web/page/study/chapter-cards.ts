import { moveCount } from '../../../chess/tree/move-tree.js';
import type { PageEdit } from '../../../features/study/live/protocol.js';
import { chapterLabel } from '../../../features/study/text.js';
import { STUDY_LIMITS } from '../../../features/study/values.js';
import { button, type Keyed, make } from '../dom.js';
import { card } from '../panel/card.js';
import { reader } from '../reader.js';
import type { WithStudyState } from './screen.js';
import type { StudyState } from './study-state.js';

/** The chapters to go to and, for an editor, what can be done to them. */
export function chaptersCard({ view, seat }: StudyState, withState: WithStudyState): Keyed {
  const { chapters, chapter } = view;
  const controls = (): HTMLElement[] => [
    ...chapters.map(({ id }) => {
      const go = (): void => withState((now) => now.openChapter(id));
      const made = button(
        chapterLabel(reader, chapters, id),
        go,
        id === chapter ? 'chapter takes-focus' : 'chapter',
      );
      if (id === chapter) made.setAttribute('aria-current', 'true');
      return made;
    }),
    ...(seat.mayEdit ? editingControls(chapters.length > 1, withState) : []),
  ];
  const heading = reader.say('studypage-chapters', { count: chapters.length });
  return card('chapters', heading, controls, JSON.stringify([chapter, chapters, seat.mayEdit]));
}

export function removalCard({ view, place }: StudyState, withState: WithStudyState): Keyed {
  const { chapters, chapter, treeVersion: seen } = view;
  const question = reader.say('study-remove-chapter-question', {
    chapter: chapterLabel(reader, chapters, chapter).replaceAll('`', "'"),
    moveCount: moveCount(place.tree),
  });
  const remove = (): void => finish(withState, { type: 'remove-chapter', seen });
  const answers = (): HTMLElement[] => [
    button(reader.say('study-remove-chapter-button'), remove, 'danger weighty'),
    button(reader.say('studypage-keep-button'), () => withState((now) => now.open(undefined)), 'takes-focus'),
  ];
  return card('question', question, answers, `${chapter} ${seen}`);
}

function editingControls(isMany: boolean, withState: WithStudyState): HTMLElement[] {
  const field = make('input', '');
  field.type = 'text';
  field.maxLength = STUDY_LIMITS.nameLength;
  const naming = (type: 'add-chapter' | 'rename-chapter') => (): void =>
    finish(withState, { type, name: field.value });
  const askToRemove = (): void => withState((now) => now.open('remove-chapter'));
  return [
    make('label', '', reader.say('studypage-chapter-name'), field),
    button(reader.say('study-add-chapter-button'), naming('add-chapter')),
    button(reader.say('studypage-rename-chapter-button'), naming('rename-chapter')),
    ...(isMany ? [button(reader.say('study-remove-this-chapter-button'), askToRemove)] : []),
  ];
}

function finish(withState: WithStudyState, edit: PageEdit): void {
  withState((now) => {
    now.open(undefined);
    now.edit(edit, now.place.node);
  });
}
