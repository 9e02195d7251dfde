import { NESTING_LIMIT } from '../../chess/notation/pgn-game.js';
import { shortened } from '../../support/shortened.js';
import type { Reader } from '../../text/reader.js';
import { shapesText } from '../../text/shapes.js';
import { type Wording, word } from '../../text/wording.js';
import { type EditNews, STUDY_LIMITS as LIMITS, type NamedChapter, type StudyRefusal } from './values.js';

// Wording that chat and the page share.

export const STUDY_REFUSALS: Wording<StudyRefusal> = {
  'no-study': 'study-gone',
  'not-an-editor': 'study-not-an-editor',
  'not-the-owner': 'study-not-the-owner',
  'not-the-author': 'study-not-the-author',
  'others-line': 'study-others-line',
  'others-first': 'study-others-first',
  'others-remark': 'study-others-remark',
  'nothing-to-undo': 'study-nothing-to-undo',
  'no-own-edit': 'study-no-own-edit',
  'undo-stale': 'study-undo-stale',
  'built-upon': 'study-built-upon',
  'move-deleted': 'study-move-deleted',
  'board-moved': 'study-board-moved',
  'line-grown': 'study-line-grown',
  'illegal-step': 'study-illegal-step',
  'needs-a-move': 'study-needs-a-move',
  'empty-text': 'study-empty-text',
  unchanged: 'study-unchanged',
  'nested-too-deep': (reader) => reader.say('study-nested-too-deep', { limit: NESTING_LIMIT }),
  'other-chapter': 'study-other-chapter',
  'chapter-gone': 'study-chapter-gone',
  'chapter-edited': 'study-chapter-edited',
  'only-chapter': 'study-only-chapter',
  'others-chapter': 'study-others-chapter',
  'thread-taken': 'study-thread-taken',
  'study-limit': (reader, { limit }) => reader.say(`study-limit-${limit}`, { limit: LIMITS[limit] }),
};

export function studyRefusalText(reader: Reader, refusal: StudyRefusal): string {
  return word(reader, STUDY_REFUSALS, refusal);
}

/** Chat passes one that keeps a name from being read as markup. */
type Inert = (name: string) => string;

const AS_IT_IS: Inert = (name) => name;

/** Its place in the list, and its name if it has one. */
export function chapterLabel(
  reader: Reader,
  chapters: readonly NamedChapter[],
  id: number,
  inert = AS_IT_IS,
): string {
  const index = chapters.findIndex((one) => one.id === id);
  return labelOf(reader, index + 1, inert(chapters[index]?.name ?? ''));
}

function labelOf(reader: Reader, place: number, name: string): string {
  return name ? reader.say('study-named-chapter', { place, name }) : reader.say('study-chapter', { place });
}

/** With no full stop. */
export function editNewsText(reader: Reader, news: EditNews, inert = AS_IT_IS): string {
  const { by } = news;
  const name = news.move ?? reader.say('tree-start');
  switch (news.what) {
    case 'played':
    case 'played-variation':
      return reader.say(`study-news-${news.what}`, { by, played: name });
    case 'draw':
    case 'erase':
      return reader.say(`study-news-${news.what}`, {
        by,
        name,
        shapes: shortened(shapesText(reader, news.shapes), 200),
      });
    case 'open-chapter':
    case 'add-chapters':
    case 'rename-chapter':
    case 'remove-chapter':
      return reader.say(`study-news-${news.what}`, {
        by,
        chapter: labelOf(reader, news.place, inert(news.name)),
      });
    case 'took-back':
    case 'brought-back':
      return reader.say(`study-news-${news.what}`, { by, kind: news.kind, move: name });
    case 'comment':
    case 'uncomment':
    case 'unmark':
    case 'mark':
    case 'promote':
    case 'promote-to-main':
    case 'delete':
    case 'took-back-promotion':
      return reader.say(`study-news-${news.what}`, { by, name });
  }
}
