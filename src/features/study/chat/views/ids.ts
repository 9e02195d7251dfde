import { customId } from '../../../../discord/kit/custom-id.js';
import type { StudyHead } from '../../study.js';
import { FIRST_CHAPTER } from '../../values.js';

/** `study` is what `chapterKey` gives, so that no tap lands in another chapter. */
const AT_MOVE = { study: 'text', at: 'number' } as const;
const AT_CHAPTER = { study: 'number', chapter: 'number' } as const;

/** A study's number, and after a dot the id of any chapter but the one that it began with. */
export function chapterKey({ id, chapter }: Pick<StudyHead, 'id' | 'chapter'>): string {
  return chapter === FIRST_CHAPTER ? String(id) : `${id}.${chapter}`;
}

export function readChapterKey(key: string): Pick<StudyHead, 'id' | 'chapter'> {
  const [, id = 0, chapter = FIRST_CHAPTER] = /^(\d{1,9})(?:\.(\d{1,9}))?$/.exec(key) ?? [];
  return { id: Number(id), chapter: Number(chapter) };
}

/** From the move `at`. On the shared board it moves everyone, and on a private one only that message. */
export const STEP = customId('study-step', { ...AT_MOVE, to: 'number', flipped: 'number', slot: 'number' });
export const PICK_LINE = customId('study-line', { ...AT_MOVE, flipped: 'number' });
export const PICK_PIECE = customId('study-piece', { ...AT_MOVE, menu: 'number' });
export const PLAY = customId('study-move', { ...AT_MOVE, move: 'text' }, 'by-state');
export const ASK_ENGINE = customId('study-engine', AT_MOVE);
export const ASK_OPENINGS = customId('study-openings', AT_MOVE);
export const READ = customId('study-read', { ...AT_MOVE, what: ['moves', 'comments'], page: 'number' });
export const PROMOTE = customId('study-promote', AT_MOVE, 'by-state');
export const ASK_DELETE_LINE = customId('study-cut?', AT_MOVE);
export const DELETE_LINE = customId('study-cut', { ...AT_MOVE, seen: 'number' }, 'by-state');
export const UNCOMMENT = customId('study-uncomment', { ...AT_MOVE, comment: 'number' }, 'by-state');
/** `seen` is the version of the tree that the board showed. */
export const UNDO = customId('study-undo', { ...AT_MOVE, seen: 'number' }, 'by-state');
export const LIST_CHAPTERS = customId('study-chapters', AT_CHAPTER);
/** On a menu, the entry that is chosen takes the place of `chapter`. */
export const OPEN_CHAPTER = customId('study-chapter', AT_CHAPTER);
/** `next` is the id that the chapter is to have. */
export const ADD_CHAPTER = customId('study-add', { study: 'number', next: 'number' }, 'by-state');
export const ASK_REMOVE_CHAPTER = customId('study-remove?', AT_CHAPTER);
export const REMOVE_CHAPTER = customId('study-remove', { ...AT_CHAPTER, seen: 'number' }, 'by-state');
export const DELETE_STUDY = customId('study-delete', { study: 'number' }, 'by-state');
export const EXPLORE = customId('explore', { game: 'number' }, 'by-state');
