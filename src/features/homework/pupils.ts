import type { Access } from '../../service/audience.js';
import type { Homework } from './homework-store.js';

export type AccessOf = (guildId: string, memberId: string, placeId: string) => Promise<Access>;

/** For where a member's roles are not at hand, as on a page, on a timer or in direct messages. Discord is asked. */
export async function isPupilOf(
  accessOf: AccessOf,
  { guildId, roleId, placeId }: Pick<Homework, 'guildId' | 'roleId' | 'placeId'>,
  memberId: string,
): Promise<boolean> {
  const { isInServer, canSee, roleIds } = await accessOf(guildId, memberId, placeId ?? guildId);
  return isInServer && (canSee || placeId === null) && [guildId, ...roleIds].includes(roleId);
}
