import type { Database } from '../../db/database.js';
import type { WinnersOf } from '../roles/earners.js';

/** A prize role is a title: it is held until another event with the same prize ends, and it follows corrections. */
export function prizeWinners(db: Database): WinnersOf {
  return async (guildId, roleId) => {
    const last = await db.event.findFirst({
      where: { guildId, phase: 'finished', terms: { contains: `"prizeRoleId":"${roleId}"` } },
      orderBy: [{ endedAt: 'desc' }, { id: 'desc' }],
    });
    const winners = last ? await db.entrant.findMany({ where: { eventId: last.id, place: 1 } }) : [];
    return winners.flatMap(({ userId }) => userId ?? []);
  };
}
