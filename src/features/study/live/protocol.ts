// What a study's page and the server say to each other, beside what `web/protocol.ts` has.

import type { NodeId, Shape, TreeNode } from '../../../chess/tree/move-tree.js';
import type { StoredTree } from '../../../chess/tree/stored-tree.js';
import type { HelpRefusal } from '../../../game/fair-play.js';
import type { Rate } from '../../../support/refusals.js';
import type { Result } from '../../../support/result.js';
import type { Answered, Choices, Look, Question, Refused } from '../../../web/protocol.js';
import type { Explored } from '../../openings/values.js';
import type { EditNews, NamedChapter, StudyRefusal } from '../values.js';

/** A move that `isAside` leaves the shared board where it is. The others are as `StudyEdit` has them. */
export type PageEdit =
  | { readonly type: 'play'; readonly move: string; readonly isAside: boolean }
  /** The Move field: a move as `/move` takes it, or `?` and a question. */
  | { readonly type: 'text'; readonly text: string; readonly isAside: boolean }
  | { readonly type: 'go' }
  | { readonly type: 'comment'; readonly text: string }
  | { readonly type: 'uncomment'; readonly commentId: number }
  | { readonly type: 'mark'; readonly nag?: number | undefined }
  | { readonly type: 'draw'; readonly shapes: readonly Shape[] }
  | { readonly type: 'erase'; readonly only?: readonly Shape[] | undefined }
  | { readonly type: 'promote'; readonly toMainLine: boolean }
  | { readonly type: 'delete'; readonly seenNextId: number }
  | { readonly type: 'undo'; readonly seen: number }
  | { readonly type: 'open-chapter' }
  /** A new one is at the standard start. */
  | { readonly type: 'add-chapter' | 'rename-chapter'; readonly name: string }
  | { readonly type: 'remove-chapter'; readonly seen: number };

/**
 * `page` is a random number for one opening of the page, whose ids rise. A page sends its next edit only once the last
 * has been answered, so the id of its last stored one tells whether one that is sent again has been applied.
 */
export interface EditRequest {
  readonly type: 'edit';
  readonly id: number;
  readonly page: number;
  /** The chapter and the move that the member had in front of them, or the chapter that they open. */
  readonly chapter: number;
  readonly at: NodeId;
  readonly edit: PageEdit;
}

/** Each gets one `StudyReply`. */
export type StudyRequest = EditRequest | Inquiry;

/** `browse` takes this page alone to a chapter, for a member who cannot take everyone. */
export interface Inquiry {
  readonly type: 'engine' | 'openings' | 'browse';
  readonly id: number;
  readonly chapter: number;
  readonly at: NodeId;
}

/** How this member sees the study. It comes first, and again when their rights change. */
export interface Seat extends Look {
  readonly type: 'seat';
  readonly memberId: string;
  readonly isOwner: boolean;
  readonly mayEdit: boolean;
  readonly longestComment: number;
}

/** The whole tree, or what has changed in it. It holds from the `StudyMessage` that follows. */
export type TreeUpdate =
  | { readonly type: 'tree'; readonly tree: StoredTree }
  | {
      readonly type: 'patch';
      readonly nextId: number;
      readonly changed: readonly TreeNode[];
      readonly removed: readonly NodeId[];
    };

/** Part of the JSON of a long `TreeUpdate`. The page sends pongs while these come, so a slow line is not taken for a dead one. */
export interface Fragment {
  readonly type: 'fragment';
  readonly index: number;
  readonly count: number;
  readonly text: string;
}

/** All but the tree, and the same for everyone who is in that chapter. Each replaces the last. */
export interface StudyMessage {
  readonly type: 'study';
  readonly name: string;
  readonly chapters: readonly NamedChapter[];
  /** The one that the tree is of, and the shared board's. */
  readonly chapter: number;
  readonly sharedChapter: number;
  /** Where the chapter's board stands. */
  readonly cursor: NodeId;
  readonly isFlipped: boolean;
  /** For an undo to name. It is 1 until the tree has been edited. */
  readonly treeVersion: number;
  /** How many members have the page open. */
  readonly followers: number;
  /** The last edit, unless it was a mere step. `id` tells new news from old. */
  readonly news: ({ readonly id: number } & EditNews) | null;
}

export type StudyPageRefusal =
  | StudyRefusal
  | HelpRefusal
  | { readonly code: 'no-moves' | 'unfit-for-engine' | 'move-gone' | 'page-closed' }
  | ({ readonly code: 'too-often' } & Rate);

/** `done` comes only once the edit is stored, and after the `StudyMessage` that shows it. `node` is the move that was played. */
export type StudyReply =
  | { readonly kind: 'done'; readonly node?: NodeId | undefined }
  | Refused<StudyPageRefusal>
  | Question
  /** What the server's games played from the position, or why that is not told. */
  | { readonly kind: 'openings'; readonly found: Result<Explored, HelpRefusal> }
  /** The engine's best lines after a move, which is null at the start. `best` has the first move of each. */
  | {
      readonly kind: 'analysis';
      readonly after: string | null;
      readonly lines: readonly { readonly score: string; readonly san: string }[];
      readonly best: Choices;
    };

export type StudyServerMessage = Seat | TreeUpdate | Fragment | StudyMessage | Answered<StudyReply>;
