import { type MoveTree, nodeAt } from '../../chess/tree/move-tree.js';
import { partsOnlyIn } from '../../chess/tree/tree-change.js';
import { childBy } from '../../chess/tree/tree-edits.js';
import { moveNotation } from '../../text/move-names.js';
import { type ChapterEdit, isChapterEdit, openChapter, type Study, type StudyEdit } from './study.js';
import type { EditNews } from './values.js';

/** What an edit has done, for the board that follows it. A step needs no telling. */
export function editNewsOf(on: Study, now: Study, by: string, edit: StudyEdit): EditNews | undefined {
  if (isChapterEdit(edit)) return chapterNews(on, now, by, edit);
  const [tree, after] = [on.game.tree, now.game.tree];
  if (edit.type === 'undo') return undoNews(tree, after, by);
  if (!('at' in edit)) return undefined;
  const node = nodeAt(tree, edit.at);
  const at = { by, move: moveNotation(tree, node) };
  switch (edit.type) {
    case 'play': {
      const move = moveNotation(after, nodeAt(after, childBy(after, edit.at, edit.step)!));
      return { by, move, what: after !== tree && node.children.length > 0 ? 'played-variation' : 'played' };
    }
    case 'go':
      return undefined;
    case 'comment':
    case 'uncomment':
      return { ...at, what: edit.type };
    case 'mark':
      return { ...at, what: edit.nag === undefined ? 'unmark' : 'mark' };
    case 'draw':
      return { ...at, what: 'draw', shapes: edit.shapes };
    case 'erase': {
      const left = nodeAt(after, edit.at).notes.shapes;
      return { ...at, what: 'erase', shapes: node.notes.shapes.filter((shape) => !left.includes(shape)) };
    }
    case 'promote':
      return { ...at, what: edit.toMainLine ? 'promote-to-main' : 'promote' };
    case 'delete':
      return { ...at, what: 'delete' };
  }
}

function chapterNews(on: Study, now: Study, by: string, edit: ChapterEdit): EditNews {
  const study = edit.type === 'add-chapters' ? now : on;
  const chapter = openChapter(study);
  const name =
    edit.type === 'rename-chapter' ? now.chapters.find(({ id }) => id === on.chapter)!.name : chapter.name;
  return { by, move: null, what: edit.type, place: study.chapters.indexOf(chapter) + 1, name };
}

function undoNews(before: MoveTree, after: MoveTree, by: string): EditNews {
  const [[gone], [back]] = [partsOnlyIn(before, after), partsOnlyIn(after, before)];
  const [part, tree] = gone ? [gone, before] : [back, after];
  if (!part) return { by, move: null, what: 'took-back-promotion' };
  return {
    by,
    move: moveNotation(tree, nodeAt(tree, part.at)),
    what: gone ? 'took-back' : 'brought-back',
    kind: part.kind,
  };
}
