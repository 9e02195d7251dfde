import type { Database } from '../../db/database.js';
import type { Prisma } from '../../db/generated/sqlite/client.js';
import type { Prizes } from '../roles/rules.js';
import { UNFINISHED } from './event.js';

/** A prize role is a title: it is held until another event with the same prize ends, and it follows corrections. */
export function eventPrizes(db: Database): Prizes {
  const offering = (guildId: string, roleId: string): Prisma.EventWhereInput => ({
    guildId,
    terms: { contains: `"prizeRoleId":"${roleId}"` },
  });
  return {
    async winnersOf(guildId, roleId) {
      const last = await db.event.findFirst({
        where: { ...offering(guildId, roleId), phase: 'finished' },
        orderBy: [{ endedAt: 'desc' }, { id: 'desc' }],
      });
      const winners = last ? await db.entrant.findMany({ where: { eventId: last.id, place: 1 } }) : [];
      return winners.flatMap(({ userId }) => userId ?? []);
    },
    async isPromised(guildId, roleId) {
      return (
        (await db.event.count({ where: { ...offering(guildId, roleId), phase: { in: [...UNFINISHED] } } })) >
        0
      );
    },
  };
}
