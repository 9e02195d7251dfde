import type { APIButtonComponent } from 'discord.js';
import { moveCount } from '../../../../chess/tree/move-tree.js';
import { naming } from '../../../../discord/games/resolver.js';
import { button, buttonRows, MENU_LIMIT, menuRow } from '../../../../discord/kit/components.js';
import { inert, lines, smallPrint } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import { chunks } from '../../../../support/chunks.js';
import type { Reader } from '../../../../text/reader.js';
import type { Study } from '../../study.js';
import { chapterLabel } from '../../text.js';
import { ADD_CHAPTER, ASK_REMOVE_CHAPTER, LIST_CHAPTERS, OPEN_CHAPTER, REMOVE_CHAPTER } from './ids.js';

/** For a board. */
export function chapterButtons(
  reader: Reader,
  { id: study, chapter, chapters }: Study,
): APIButtonComponent[] {
  const next = chapters[chapters.findIndex(({ id }) => id === chapter) + 1];
  return [
    button(reader.say('study-chapters-button'), LIST_CHAPTERS.make({ study, chapter })),
    ...(next
      ? [button(reader.say('study-next-chapter-button'), OPEN_CHAPTER.make({ study, chapter: next.id }))]
      : []),
  ];
}

export function chaptersMessage(reader: Reader, study: Study, mayEdit: boolean): Message {
  const { id, chapter, chapters, nextChapter: next } = study;
  const here = { study: id, chapter };
  const isMany = chapters.length > 1;
  const menus = chunks(isMany ? chapters : [], MENU_LIMIT).map((some, index) =>
    menuRow(
      reader.say('study-choose-chapter', {
        first: index * MENU_LIMIT + 1,
        last: index * MENU_LIMIT + some.length,
      }),
      // The first of its entries tells a menu from the others.
      OPEN_CHAPTER.make({ study: id, chapter: some[0]!.id }),
      some.map((one) => ({ label: chapterLabel(reader, chapters, one.id), value: String(one.id) })),
    ),
  );
  const edits = [
    button(reader.say('study-add-chapter-button'), ADD_CHAPTER.make({ study: id, next })),
    ...(isMany
      ? [button(reader.say('study-remove-this-chapter-button'), ASK_REMOVE_CHAPTER.make(here))]
      : []),
  ];
  return {
    content: lines(
      reader.say('study-chapters-heading', {
        count: chapters.length,
        chapter: chapterLabel(reader, chapters, chapter, inert),
      }),
      smallPrint(reader.say(mayEdit ? 'study-how-to-edit-chapters' : 'study-how-to-read-chapters')),
    ),
    rows: [...menus, ...buttonRows(mayEdit ? edits : [])],
  };
}

export function removeChapterQuestion(reader: Reader, study: Study): Message {
  const { id, chapter, chapters, treeVersion: seen, game } = study;
  return {
    content: lines(
      reader.say('study-remove-chapter-question', {
        chapter: chapterLabel(reader, chapters, chapter, inert),
        moveCount: moveCount(game.tree),
      }),
      smallPrint(reader.say('study-how-to-remove-chapter', { naming: naming('study', study), id: chapter })),
    ),
    rows: buttonRows([
      button(
        reader.say('study-remove-chapter-button'),
        REMOVE_CHAPTER.make({ study: id, chapter, seen }),
        'danger',
      ),
    ]),
  };
}
