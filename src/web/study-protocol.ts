// What a study's page and the server say to each other, beside the hello, pings and answers of `protocol.ts`.

import type { NodeId, Shape, TreeNode } from '../chess/tree/move-tree.js';
import type { StoredTree } from '../chess/tree/stored-tree.js';
import type { Answer, GameInfo } from './protocol.js';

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
  | { readonly type: 'undo'; readonly seen: number };

/**
 * `page` is a random number for one opening of the page, whose ids rise. A page sends its next edit only once the last
 * has been answered, so the id of its last stored one tells whether one that is sent again has been applied.
 */
export interface EditRequest {
  readonly type: 'edit';
  readonly id: number;
  readonly page: number;
  /** The move that the member had in front of them. */
  readonly at: NodeId;
  readonly edit: PageEdit;
}

/** Each gets one `Answer` with its `id`. */
export type StudyRequest =
  EditRequest | { readonly type: 'engine'; readonly id: number; readonly at: NodeId };

/** How this member sees the study. It comes first, and again when their rights change. */
export interface Seat extends Pick<GameInfo, 'theme' | 'language' | 'chatUrl'> {
  readonly type: 'seat';
  readonly memberId: string;
  readonly isOwner: boolean;
  readonly mayEdit: boolean;
  readonly longestComment: number;
}

/** The whole tree, or what has changed in it. It holds from the `StudyView` that follows. */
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

/** All but the tree, and the same for everyone. Each replaces the last. */
export interface StudyView {
  readonly type: 'study';
  readonly name: string;
  /** Where the shared board stands. */
  readonly cursor: NodeId;
  readonly isFlipped: boolean;
  /** For an undo to name. It is 1 until the tree has been edited. */
  readonly treeVersion: number;
  /** How many members have the page open. */
  readonly followers: number;
  /** The last edit, unless it was a mere step. `id` tells new news from old. */
  readonly news: { readonly id: number; readonly text: string } | null;
}

export type StudyMessage = Seat | TreeUpdate | Fragment | StudyView | Answer;
