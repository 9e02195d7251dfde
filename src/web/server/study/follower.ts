import type { Notation } from '../../../chess/notation/language.js';
import type { MoveTree } from '../../../chess/tree/move-tree.js';
import type { StudyPass } from '../../../service/link-token.js';
import type { MemberSettings } from '../../../service/settings.js';
import type { StudyActor } from '../../../service/study.js';
import type { Connection } from '../connection.js';
import type { StudyRoom } from './room.js';

/** A member with a page open on one study. */
export interface Follower extends Omit<StudyActor, 'requestId'> {
  readonly connection: Connection;
  readonly pass: StudyPass;
  readonly room: StudyRoom;
  readonly chosen: MemberSettings;
  readonly notation: Notation;
  /** As Discord last gave them. */
  roleIds: readonly string[];
  /** When their right to see the study was last checked, by the steady clock. */
  checkedAt: number;
  /** What their page has been sent. */
  readonly shown: { seat?: string; tree?: MoveTree; view?: Buffer };
}
