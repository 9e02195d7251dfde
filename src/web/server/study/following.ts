import { setTimeout as sleep } from 'node:timers/promises';
import { notationFor } from '../../../chess/notation/language.js';
import type { Access } from '../../../service/audience.js';
import type { StudyPass } from '../../../service/link-token.js';
import { LINK_LIFETIME, type LiveLinks } from '../../../service/live-links.js';
import type { Settings } from '../../../service/settings.js';
import { maySeeStudy, type StudyChange, type StudyHead } from '../../../service/study.js';
import { backgroundStep } from '../../../support/background-step.js';
import { type Clocks, MINUTE, SECOND } from '../../../support/time.js';
import type { StudyDesk } from '../../ports.js';
import type { CloseReason, Connection } from '../connection.js';
import { LIMITS } from '../limits.js';
import { SIGHT_HOLDS_FOR, type Sight } from '../sight.js';
import type { Follower } from './follower.js';
import { StudyRoom, type StudyRoomParts } from './room.js';

/** A lesson goes on while Discord is slow. */
const LONGEST_WAIT_FOR_ROLES = 2 * SECOND;

export interface FollowingParts extends StudyRoomParts, Clocks {
  readonly studies: StudyDesk;
  readonly links: LiveLinks;
  readonly settings: Settings;
  readonly sight: Sight;
}

/** The studies that have a page open on them, and who may stay there. */
export class Following {
  private readonly byStudy = new Map<number, StudyRoom>();

  constructor(private readonly parts: FollowingParts) {}

  all(): Follower[] {
    return [...this.byStudy.values()].flatMap((room) => [...room.followers]);
  }

  /** The follower stays until their socket closes. */
  async admit(connection: Connection, pass: StudyPass, locale: string): Promise<Follower | CloseReason> {
    const { studies, links, settings, sight, now, steady } = this.parts;
    const { studyId, memberId: id } = pass;
    const [head] = await studies.heads([studyId]);
    if (head?.guildId !== pass.guildId) return 'hidden';
    // A member who has just been given a role asks for a new link.
    const linkAge = now() - (pass.expiresAt - LINK_LIFETIME);
    const access = await sight.accessOf(id, head, linkAge);
    if (access && !(await maySee(head, id, access))) return 'hidden';
    if (!access && linkAge >= SIGHT_HOLDS_FOR) return 'busy';
    const [name, chosen] = [await links.ofStudies.nameOf(pass), await settings.member(id)];
    if (name === undefined) return 'revoked';
    const study = this.byStudy.get(studyId)?.study ?? (await backgroundStep(() => studies.read(studyId)));
    if (!study) return 'hidden';

    const room = this.byStudy.get(studyId) ?? new StudyRoom(this.parts, study);
    if (room.followers.size >= LIMITS.pagesOfAStudy) return 'busy';
    const follower: Follower = {
      connection,
      pass,
      room,
      chosen,
      member: { id, name },
      notation: notationFor(chosen.notation, locale),
      roleIds: access?.roleIds ?? [],
      hasRole: (roleId) => follower.roleIds.includes(roleId),
      checkedAt: access ? steady() : steady() - SIGHT_HOLDS_FOR,
      shown: {},
    };
    this.byStudy.set(studyId, room);
    room.add(follower);
    connection.startPinging();
    connection.onClose(() => {
      room.remove(follower);
      if (room.followers.size === 0) this.byStudy.delete(studyId);
    });
    return follower;
  }

  /** The studies' watcher. */
  changed({ before, after }: StudyChange, news: string | undefined): void {
    const room = this.byStudy.get(before.id);
    if (after) room?.take(after, news);
    else if (room) closeDown(room);
  }

  /** Looks for what no watcher is told of: another process's deletion of a member's data, or a new thread. */
  async catchUp(): Promise<void> {
    const { studies } = this.parts;
    const rooms = [...this.byStudy];
    if (rooms.length === 0) return;
    const heads = new Map((await studies.heads(rooms.map(([id]) => id))).map((head) => [head.id, head]));
    for (const [id, room] of rooms) {
      const head = heads.get(id);
      if (head && head.version <= room.study.version && head.threadId === room.study.threadId) continue;
      const study = await backgroundStep(() => studies.read(id));
      if (study) room.take(study);
      else closeDown(room);
    }
  }

  /** Before an edit that a role may allow. */
  async refreshRoles(follower: Follower): Promise<void> {
    const { steady, tasks } = this.parts;
    if (steady() - follower.checkedAt < MINUTE) return;
    follower.checkedAt = steady();
    const check = this.checkAccess(follower);
    tasks.run("A follower's roles", check);
    await Promise.race([check, sleep(LONGEST_WAIT_FOR_ROLES, undefined, { ref: false })]);
  }

  /** Learns a member's roles, and closes their page if they have lost sight of the study. */
  async checkAccess(follower: Follower): Promise<void> {
    const { room, member, connection } = follower;
    const access = await this.parts.sight.accessOf(member.id, room.study);
    // While Discord cannot say, its last answer stands.
    if (!access) return;
    follower.roleIds = access.roleIds;
    if (await maySee(room.study, member.id, access)) room.show(follower);
    else connection.close('hidden');
  }
}

async function maySee(study: StudyHead, memberId: string, { isInServer, canSee }: Access): Promise<boolean> {
  return isInServer && maySeeStudy({ guildId: study.guildId, memberId, canSee: async () => canSee }, study);
}

/** For a study that has been deleted. */
function closeDown(room: StudyRoom): void {
  for (const { connection } of room.followers) connection.close('hidden');
}
