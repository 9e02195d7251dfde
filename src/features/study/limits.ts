export const STUDY_LIMITS = {
  /** That one member owns in one server. */
  studies: 25,
  /** Half-moves, in all of its lines. */
  moves: 3000,
  /** As it is stored, with its comments. */
  kilobytes: 500,
  /** These three bound what members add to one move. A PGN may bring more. */
  commentLength: 1000,
  comments: 20,
  shapes: 16,
  editors: 50,
  nameLength: 80,
} as const;

/** How many of each member's edits of a study can be taken back. */
export const UNDO_DEPTH = 50;

export type StudyRefusal =
  | { readonly code: 'no-study' | 'not-an-editor' | 'not-the-owner' | 'not-the-author' }
  | { readonly code: 'others-line' | 'others-first' | 'others-remark' }
  | { readonly code: 'nothing-to-undo' | 'no-own-edit' | 'undo-stale' | 'built-upon' }
  | { readonly code: 'move-deleted' | 'board-moved' | 'line-grown' | 'illegal-step' | 'needs-a-move' }
  | { readonly code: 'empty-text' | 'unchanged' | 'nested-too-deep' | 'thread-taken' }
  | { readonly code: 'study-limit'; readonly limit: keyof typeof STUDY_LIMITS };
