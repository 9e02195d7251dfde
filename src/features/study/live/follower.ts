import type { MoveTree } from '../../../chess/tree/move-tree.js';
import type { Session } from '../../../web/server/topic.js';
import type { Study, StudyActor } from '../study.js';
import type { StudyRoom } from './room.js';

/** A member with a page open on one study. */
export interface Follower extends Session, Omit<StudyActor, 'requestId'> {
  readonly room: StudyRoom;
  /** It learns their roles, and closes their page if they can no longer see the study. */
  readonly access: { checkedAt: number; check(): Promise<void> };
  /** The study open at a chapter that they are reading by themselves. */
  browsing?: Study | undefined;
  /** What their page has been sent. */
  readonly shown: { seat?: string; chapter?: number; tree?: MoveTree; view?: Buffer };
}
