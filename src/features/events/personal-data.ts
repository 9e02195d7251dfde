import type { Database } from '../../db/database.js';
import type { Entrant as EntrantRow, Event as EventRow } from '../../db/generated/sqlite/client.js';
import { ANONYMOUS } from '../../game/seat.js';
import { firstToFindRows, inSteps, type PersonalData, ROWS_A_STEP } from '../../service/personal-data.js';
import { formerHashOf, withdrawEverywhere } from './entries.js';
import { UNFINISHED } from './event.js';
import { atOutlet } from './outlets.js';
import { eventOf } from './rows.js';
import { CHANGED } from './writes.js';

const after = (last: { id: number } | undefined): { id: { gt: number } } => ({ id: { gt: last?.id ?? 0 } });
const NO_ORGANISER = { ownerId: ANONYMOUS.id, ownerName: ANONYMOUS.name };
const A_STEP = { orderBy: { id: 'asc' }, take: ROWS_A_STEP } as const;

/** An entrant stays in the standings with no name, since the others' tie-breaks rest on their results. */
export function eventData(db: Database): PersonalData {
  async function* entered(userId: string): AsyncGenerator<object> {
    const rows = inSteps<EntrantRow>((last) =>
      db.entrant.findMany({ where: { userId, ...after(last) }, ...A_STEP }),
    );
    for await (const {
      id: entrant,
      eventId,
      name,
      handle,
      rating,
      status,
      place,
      points,
      teamId,
      boardOrder,
    } of rows) {
      const where = { eventId, entrant };
      const team = teamId === null ? undefined : (await db.team.findUnique({ where: { id: teamId } }))?.name;
      const rounds = await db.availability.findMany({ where, select: { round: true, answer: true } });
      const efforts = await db.effort.findMany({ where, orderBy: { id: 'asc' } });
      yield {
        event: eventId,
        name,
        username: handle,
        rating,
        status,
        place,
        points,
        ...(team !== undefined && { team, board: boardOrder, rounds }),
        ...(efforts.length > 0 && {
          times: efforts.map(({ kind, time, madeAt }) => ({
            kind,
            time: Number(time),
            madeAt: Number(madeAt),
          })),
        }),
      };
    }
  }

  async function* organised(ownerId: string): AsyncGenerator<object> {
    const rows = inSteps<EventRow>((last) =>
      db.event.findMany({
        where: { OR: [{ ownerId }, { rivalOwnerId: ownerId }], ...after(last) },
        ...A_STEP,
      }),
    );
    for await (const row of rows) {
      const { id, guildId, channelId, name, phase } = atOutlet(
        eventOf(row),
        row.ownerId === ownerId ? 'host' : 'rival',
      );
      yield { event: id, server: guildId, channel: channelId, name, phase };
    }
  }

  return {
    export: async (userId) => ({ eventsEntered: entered(userId), eventsOrganised: organised(userId) }),
    eraseSome: (tx, userId) =>
      firstToFindRows(
        async () => ({ count: await withdrawEverywhere(tx, undefined, userId) }),
        () =>
          tx.entrant.deleteMany({
            where: { userId, isInField: false, status: { not: 'removed' } },
            limit: ROWS_A_STEP,
          }),
        async () => {
          const entrants = await tx.entrant.findMany({ where: { userId }, ...A_STEP });
          const where = {
            id: { in: entrants.map(({ eventId }) => eventId) },
            phase: { in: [...UNFINISHED] },
          };
          await tx.event.updateMany({ where, data: CHANGED });
          // A deletion must be no way round a loss or a removal.
          for (const { id: eventId } of await tx.event.findMany({ where, select: { id: true } }))
            await tx.entrant.updateMany({
              where: { eventId, userId },
              data: { formerHash: formerHashOf(eventId, userId) },
            });
          const own = { eventId: where.id, entrant: { in: entrants.map(({ id }) => id) } };
          await tx.effort.deleteMany({ where: own });
          await tx.availability.deleteMany({ where: own });
          return tx.entrant.updateMany({
            where: { id: { in: entrants.map(({ id }) => id) } },
            data: { userId: null, name: ANONYMOUS.name, handle: '' },
          });
        },
        () =>
          tx.event.updateMany({
            where: { ownerId: userId, phase: { in: [...UNFINISHED] } },
            data: { ...NO_ORGANISER, ...CHANGED },
          }),
        () => tx.event.updateMany({ where: { ownerId: userId }, data: NO_ORGANISER, limit: ROWS_A_STEP }),
        () =>
          tx.event.updateMany({
            where: { rivalOwnerId: userId },
            data: { rivalOwnerId: ANONYMOUS.id, rivalOwnerName: ANONYMOUS.name, ...CHANGED },
            limit: ROWS_A_STEP,
          }),
      ),
  };
}
