import type { Database, Transaction } from '../../db/database.js';
import { ANONYMOUS } from '../../game/seat.js';
import { NO_SERVER } from '../../support/shards.js';
import { type ClubEvent, isIn, isOver, isYetToStart } from './event.js';
import { stateWithin } from './event-store.js';
import { atOutlet, outletOf } from './outlets.js';
import { addBulletin, changeEvent, endEvent, lockEvent, takeOut } from './writes.js';

/** Deleting a channel is no way out of a match that has begun: that side forfeits the games that it has not. */
export async function loseOutlet(tx: Transaction, lost: ClubEvent, now: number): Promise<void> {
  const { id: eventId, outlet, facing } = lost;
  const isLast = !facing || lost.lostOutlet !== undefined;
  if (!isLast) {
    await changeEvent(tx, lost, { lostOutlet: outlet });
    await tx.bulletin.deleteMany({ where: { eventId, outlet } });
    await addBulletin(tx, { ...lost, lostOutlet: outlet }, { kind: 'outlet-lost' }, now);
  }
  if (isLast || isYetToStart(lost))
    return endEvent(tx, lost, { phase: 'cancelled', ending: 'place-gone', endedAt: now });
  const state = await stateWithin(tx, lost);
  for (const entrant of state.entrants)
    if (outletOf(state, entrant) === outlet && isIn(entrant))
      await takeOut(tx, lost, entrant.id, 'withdrawn');
}

/** A match is its host's to keep. It keeps the players of a rival whose data is erased, and no trace of that server. */
export async function forgetAsRival(db: Database, guildId: string): Promise<void> {
  for (const { id: eventId } of await db.event.findMany({
    where: { rivalGuildId: guildId },
    select: { id: true },
  }))
    await db.$transaction(async (tx) => {
      const event = atOutlet(await lockEvent(tx, eventId), 'rival');
      if (!isOver(event) && event.lostOutlet !== 'rival') await loseOutlet(tx, event, Date.now());
      const where = { eventId, outlet: 'rival' };
      await tx.bulletin.deleteMany({ where });
      await tx.eventThread.deleteMany({ where });
      await tx.team.updateMany({ where, data: { name: '?', roleId: null } });
      await tx.pairing.updateMany({ where: { eventId }, data: { rivalThreadId: null } });
      await changeEvent(tx, event, {
        rivalGuildId: NO_SERVER,
        rivalChannelId: NO_SERVER,
        rivalOwnerId: ANONYMOUS.id,
        rivalOwnerName: ANONYMOUS.name,
        rivalCardId: null,
        rivalStandingsId: null,
        lostOutlet: event.lostOutlet ?? 'rival',
      });
    });
}
