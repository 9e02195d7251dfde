// What a study is, and what can be done to it.

import type { TreeGame } from '../../chess/notation/pgn-tree.js';
import type { NodeId, Shape } from '../../chess/tree/move-tree.js';
import type { Step } from '../../chess/tree/step.js';
import { type Audience, isSeenBy, type Placed } from '../../service/audience.js';
import type { MemberRequest } from '../../service/member-data.js';
import type { NamedChapter } from './values.js';

/** The members who added moves, marks and shapes, by each part's key. Those of the chapter's maker are left out. */
export type Credits = Readonly<Record<string, string>>;

export interface StudyGame extends TreeGame {
  readonly credits?: Credits | undefined;
}

/** The owner may always edit. */
export interface Editors {
  readonly isEveryone: boolean;
  readonly roleId: string | null;
  readonly memberIds: readonly string[];
}

export interface Chapter extends NamedChapter, Pick<StudyHead, 'cursor' | 'isFlipped' | 'treeVersion'> {
  /** Of its stored tree. */
  readonly bytes: number;
  /** Unless the owner added it. */
  readonly addedBy?: string | undefined;
}

/** `content` is its stored tree. */
export type NewChapter = Pick<Chapter, 'name' | 'cursor' | 'isFlipped'> & { readonly content: string };

/** All of a study but its trees. It is open at one chapter, which `cursor`, `isFlipped` and `treeVersion` are about. */
export interface StudyHead {
  readonly id: number;
  readonly guildId: string;
  readonly ownerId: string;
  readonly name: string;
  readonly gameId: number | null;
  readonly threadId: string | null;
  /** The channel whose readers may see it. */
  readonly placeId: string;
  readonly editors: Editors;
  readonly chapters: readonly Chapter[];
  /** The id of the open one. That is the shared board's, unless another was asked for. */
  readonly chapter: number;
  /** Only this one can be edited, so that everyone sees each edit. */
  readonly sharedChapter: number;
  readonly nextChapter: number;
  /** Where the chapter's board stands. */
  readonly cursor: NodeId;
  /** Black is at the bottom. */
  readonly isFlipped: boolean;
  /** Rises with every edit. */
  readonly version: number;
  /** The version at which `game` last changed. */
  readonly treeVersion: number;
  readonly boardOwedAt: number | null;
  readonly boardMessageId: string | null;
  readonly changedAt: number;
}

export interface Study extends StudyHead {
  readonly game: StudyGame;
}

/** Who makes an edit. The front end has seen to it that they may see the study. */
export interface StudyActor extends MemberRequest {
  readonly member: { readonly id: string; readonly name: string };
  hasRole(roleId: string): boolean;
}

/** The shared board goes to a chapter that is opened or added. */
export type ChapterEdit =
  | { readonly type: 'open-chapter' }
  | { readonly type: 'add-chapters'; readonly chapters: readonly NewChapter[] }
  | { readonly type: 'rename-chapter'; readonly name: string }
  /** `seen` is its `treeVersion` when the member was asked. What has been added since is not removed unseen. */
  | { readonly type: 'remove-chapter'; readonly seen: number };

/** Each is made in the chapter, and names the move, that its maker saw, so it means the same whatever others have done since. */
export type StudyEdit =
  | ChapterEdit
  /** The board goes to the new move. To one that was there already it goes only from `at`, and for one `isAside` never. */
  | { readonly type: 'play'; readonly at: NodeId; readonly step: Step; readonly isAside?: boolean }
  /** With `from`, it is refused unless the board still stands there. */
  | { readonly type: 'go'; readonly at: NodeId; readonly from?: NodeId | undefined }
  | { readonly type: 'comment'; readonly at: NodeId; readonly text: string }
  | { readonly type: 'uncomment'; readonly at: NodeId; readonly commentId: number }
  /** No `nag` clears the move's marks, as far as they are the member's to remove. `erase` does that for shapes. */
  | { readonly type: 'mark'; readonly at: NodeId; readonly nag: number | undefined }
  | { readonly type: 'draw'; readonly at: NodeId; readonly shapes: readonly Shape[] }
  | { readonly type: 'erase'; readonly at: NodeId; readonly only?: readonly Shape[] | undefined }
  /** `at` is a variation's first move, or with `toMainLine` any move. */
  | { readonly type: 'promote'; readonly at: NodeId; readonly toMainLine: boolean }
  /** `seenNextId` is the tree's `nextId` when the member was asked. A move or comment added since is not deleted unseen. */
  | { readonly type: 'delete'; readonly at: NodeId; readonly seenNextId: number }
  /** With `seen`, it is refused unless that is still the study's `treeVersion`. */
  | { readonly type: 'undo'; readonly seen?: number | undefined }
  | { readonly type: 'flip'; readonly isFlipped: boolean }
  /** This and the next are the owner's. */
  | { readonly type: 'rename'; readonly name: string }
  | {
      readonly type: 'editors';
      /** Applied first: `owner` also drops the role and the members. */
      readonly who?: 'everyone' | 'owner' | undefined;
      readonly roleId?: string | undefined;
      readonly add?: string | undefined;
      readonly remove?: string | undefined;
    };

/** `after` is undefined once the study has been deleted. */
export interface StudyChange {
  readonly before: StudyHead;
  readonly after: Study | undefined;
  /** None when the change is no member's edit, as when a member's data is deleted. */
  readonly made?:
    | { readonly by: StudyActor['member']; readonly edit: StudyEdit; readonly on: Study }
    | undefined;
}

export function isChapterEdit(edit: StudyEdit): edit is ChapterEdit {
  return ['open-chapter', 'add-chapters', 'rename-chapter', 'remove-chapter'].includes(edit.type);
}

export function openChapter({ chapters, chapter }: StudyHead): Chapter {
  return chapters.find(({ id }) => id === chapter)!;
}

/** Whose the parts of the open chapter are, unless they are credited to another. */
export function makerOf(study: StudyHead): string {
  return openChapter(study).addedBy ?? study.ownerId;
}

/** The rule: a study is seen by its owner, and by those who can see where it was opened. */
export function placeOf({ guildId, ownerId, placeId }: StudyHead): Placed {
  return { guildId, placeId, ownerIds: [ownerId] };
}

export function maySeeStudy(audience: Audience, study: StudyHead): Promise<boolean> {
  return isSeenBy(audience, placeOf(study));
}

export function mayEdit({ ownerId, editors }: StudyHead, actor: Omit<StudyActor, 'requestId'>): boolean {
  const { id } = actor.member;
  return (
    editors.isEveryone ||
    id === ownerId ||
    editors.memberIds.includes(id) ||
    (editors.roleId !== null && actor.hasRole(editors.roleId))
  );
}
