import { backgroundStep } from '../../../support/background-step.js';
import type { Now } from '../../../support/time.js';
import { ACCESS_HOLDS_FOR } from '../../../web/server/access-cache.js';
import type { CloseReason } from '../../../web/server/connection.js';
import { LIMITS } from '../../../web/server/limits.js';
import type { Session } from '../../../web/server/topic.js';
import { editNewsOf } from '../edit-news.js';
import { maySeeStudy, type StudyChange, type StudyHead } from '../study.js';
import { StudyStore } from '../study-store.js';
import type { Follower } from './follower.js';
import { StudyRoom, type StudyRoomParts } from './room.js';

export interface StudyRoomsParts extends StudyRoomParts {
  readonly store: StudyStore;
  readonly steady: Now;
}

/** The studies that have a page open on them, and who may stay there. */
export class StudyRooms {
  private readonly byStudy = new Map<number, StudyRoom>();

  constructor(private readonly parts: StudyRoomsParts) {}

  /** The follower stays until their socket closes. */
  async enter(session: Session): Promise<Follower | CloseReason> {
    const { store, steady } = this.parts;
    const { connection, link, linkAge } = session;
    const id = link.targetId;
    const [head] = await store.heads({ id }, 1);
    if (head?.guildId !== link.guildId) return 'hidden';

    let roleIds: readonly string[] = [];
    /** Undefined if Discord cannot say. */
    const maySee = async (study: StudyHead, tooOld?: number): Promise<boolean | undefined> => {
      const access = await session.accessTo(study.placeId, tooOld);
      if (!access) return undefined;
      roleIds = access.roleIds;
      return access.isInServer && maySeeStudy({ ...link, canSee: async () => access.canSee }, study);
    };
    // A member who has just been given a role asks for a new link.
    const isSeen = await maySee(head, linkAge);
    if (!(isSeen ?? linkAge < ACCESS_HOLDS_FOR)) return isSeen === false ? 'hidden' : 'busy';

    const study = this.byStudy.get(id)?.study ?? (await backgroundStep(() => store.read(id)));
    if (!study) return 'hidden';
    const room = this.byStudy.get(id) ?? new StudyRoom(this.parts, study);
    if (room.followers.size >= LIMITS.spectators) return 'busy';
    const follower: Follower = {
      ...session,
      room,
      hasRole: (roleId) => roleIds.includes(roleId),
      access: {
        checkedAt: isSeen ? steady() : steady() - ACCESS_HOLDS_FOR,
        async check() {
          // While Discord cannot say, its last answer stands.
          if ((await maySee(room.study)) === false) connection.close('hidden');
          else room.show(follower);
        },
      },
      shown: {},
    };
    this.byStudy.set(id, room);
    room.add(follower);
    connection.startPinging();
    connection.onClose(() => {
      room.remove(follower);
      if (room.followers.size === 0) this.byStudy.delete(id);
    });
    return follower;
  }

  /** The studies' watcher. */
  changed({ before, after, made }: StudyChange): void {
    const room = this.byStudy.get(before.id);
    if (after) room?.take(after, made && editNewsOf(made.on, after, made.by.name, made.edit));
    else if (room) closeDown(room);
  }

  /** Looks for what no watcher is told of: another process's deletion of a member's data, or a new thread. */
  async catchUp(): Promise<void> {
    const { store } = this.parts;
    const rooms = [...this.byStudy];
    if (rooms.length === 0) return;
    const heads = new Map(
      (await store.heads({ id: { in: rooms.map(([id]) => id) } }, rooms.length)).map((head) => [
        head.id,
        head,
      ]),
    );
    for (const [id, room] of rooms) {
      const head = heads.get(id);
      if (head && head.version <= room.study.version && head.threadId === room.study.threadId) continue;
      const study = await backgroundStep(() => store.read(id));
      if (study) room.take(study);
      else closeDown(room);
    }
  }
}

/** For a study that has been deleted. */
function closeDown(room: StudyRoom): void {
  for (const { connection } of room.followers) connection.close('hidden');
}
