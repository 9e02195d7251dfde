// The limits of a study, and what is told of it as plain JSON. The page reads this too.

import type { Shape } from '../../chess/tree/move-tree.js';
import type { Part } from '../../chess/tree/tree-change.js';

export const STUDY_LIMITS = {
  /** That one member owns in one server. */
  studies: 25,
  /** As on Lichess. */
  chapters: 64,
  /** All of its chapters, as they are stored. */
  allKilobytes: 5000,
  /** Half-moves, in all of a chapter's lines. */
  moves: 3000,
  /** A chapter as it is stored, with its comments. */
  kilobytes: 500,
  /** These three bound what members add to one move. A PGN may bring more. */
  commentLength: 1000,
  comments: 20,
  shapes: 16,
  editors: 50,
  nameLength: 80,
} as const;

/** The id of the chapter that a study begins with. */
export const FIRST_CHAPTER = 1;

/** An id names one chapter for good. An empty name is none. */
export interface NamedChapter {
  readonly id: number;
  readonly name: string;
}

/** How many of each member's edits of a study can be taken back. */
export const UNDO_DEPTH = 50;

export type StudyRefusal =
  | { readonly code: 'no-study' | 'not-an-editor' | 'not-the-owner' | 'not-the-author' }
  | { readonly code: 'others-line' | 'others-first' | 'others-remark' }
  | { readonly code: 'nothing-to-undo' | 'no-own-edit' | 'undo-stale' | 'built-upon' }
  | { readonly code: 'move-deleted' | 'board-moved' | 'line-grown' | 'illegal-step' | 'needs-a-move' }
  | { readonly code: 'empty-text' | 'unchanged' | 'nested-too-deep' | 'thread-taken' }
  | { readonly code: 'other-chapter' | 'chapter-gone' | 'chapter-edited' | 'only-chapter' | 'others-chapter' }
  | { readonly code: 'study-limit'; readonly limit: keyof typeof STUDY_LIMITS };

/** Who did what in an edit. `move` is null for the start. */
export type EditNews = { readonly by: string; readonly move: string | null } & (
  | { readonly what: 'played' | 'played-variation' | 'took-back-promotion' }
  | {
      readonly what: 'comment' | 'uncomment' | 'unmark' | 'mark' | 'promote' | 'promote-to-main' | 'delete';
    }
  | { readonly what: 'draw' | 'erase'; readonly shapes: readonly Shape[] }
  /** `place` counts from 1. */
  | {
      readonly what: 'open-chapter' | 'add-chapters' | 'rename-chapter' | 'remove-chapter';
      readonly place: number;
      readonly name: string;
    }
  | { readonly what: 'took-back' | 'brought-back'; readonly kind: Part['kind'] }
);
