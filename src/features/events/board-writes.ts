// The writes to a board that has no game yet. Each follows `lockEvent` in one transaction.

import type { Transaction } from '../../db/database.js';
import { AT_ONCE } from '../../support/time.js';
import { forfeitBy } from '../../tournament/board-result.js';
import { type Clocked, elapsedIn } from './arrangement.js';
import type { Availability, ClubEvent, Effort } from './event.js';
import type { BoardChange } from './held-boards.js';
import { addBulletin, takeOut } from './writes.js';

export async function changeBoard(
  tx: Transaction,
  event: ClubEvent,
  change: BoardChange,
  clocked: Clocked,
): Promise<void> {
  const { now } = clocked;
  switch (change.kind) {
    case 'ask': {
      const { round, entrant } = change;
      await storeAnswer(tx, event, { round, entrant, answer: 'asked', givenAt: now });
      return addBulletin(tx, event, { kind: 'reserve-wanted', round, entrant }, now);
    }
    case 'pass-over':
      return storeAnswer(tx, event, {
        round: change.round,
        entrant: change.entrant,
        answer: 'silent',
        givenAt: now,
      });
    case 'vacate': {
      const { id } = change.pairing;
      await tx.pairing.updateMany({ where: { id }, data: { calledAt: null } });
      return addEffort(
        tx,
        event,
        { pairingId: id, entrant: change.stayer, kind: 'left-waiting', time: now },
        clocked,
      );
    }
    case 'seat':
      // A request for a result was about another player.
      await tx.pairing.updateMany({
        where: { id: change.pairing.id },
        data: { [change.color]: change.entrant, motion: null },
      });
      return;
    case 'open':
      await tx.pairing.updateMany({ where: { id: change.pairing.id }, data: { openAt: AT_ONCE } });
      return;
    case 'remind': {
      const { pairing, reminder: kind, time } = change;
      return addEffort(tx, event, { pairingId: pairing.id, entrant: undefined, kind, time }, clocked);
    }
    case 'forfeit': {
      const { pairing, isAbsent, lapse, gone } = change;
      await tx.pairing.updateMany({
        where: { id: pairing.id },
        data: { result: forfeitBy(isAbsent), endedAt: now },
      });
      for (const color of gone) await takeOut(tx, event, pairing[color]!, 'withdrawn');
      return addBulletin(tx, event, { kind: 'unplayed', pairing: pairing.id, lapse }, now);
    }
  }
}

export async function storeAnswer(
  tx: Transaction,
  { id: eventId }: ClubEvent,
  given: Availability,
): Promise<void> {
  const { round, entrant } = given;
  await tx.availability.upsert({
    where: { eventId_round_entrant: { eventId, round, entrant } },
    create: { eventId, ...given },
    update: given,
  });
}

/** It is told in the board's thread. */
export async function addEffort(
  tx: Transaction,
  event: ClubEvent,
  effort: Pick<Effort, 'pairingId' | 'entrant' | 'kind' | 'time'>,
  { now, steady }: Clocked,
): Promise<void> {
  const data = { ...effort, eventId: event.id, madeAt: now, elapsed: elapsedIn(event, steady) };
  const { id } = await tx.effort.create({ data });
  await addBulletin(tx, event, { kind: 'effort', pairing: effort.pairingId, effort: id }, now);
}
