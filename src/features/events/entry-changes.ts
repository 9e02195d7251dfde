import type { PersonalTransaction, Transaction } from '../../db/database.js';
import type { Player } from '../../game/seat.js';
import type { MemberData, MemberRequest } from '../../service/member-data.js';
import { RateLimit } from '../../support/rate-limit.js';
import type { RateRefusal } from '../../support/refusals.js';
import { type Result, refuse } from '../../support/result.js';
import { type ClubEvent, type Entrant, isOver } from './event.js';
import { atOutlet } from './outlets.js';
import { entrantOf } from './rows.js';
import { lockEvent } from './writes.js';

export type EntryRequest = MemberRequest & { readonly member: Player };

export type ChangeRefusal = RateRefusal | { readonly code: 'event-over' };

/** The way in for all that a player changes in an unfinished event. */
export class EntryChanges {
  /** Each change makes the director think again, so one member must not keep a round from being paired. */
  private readonly changes = new RateLimit({ limit: 12, what: 'entry-changes', period: 'minute' });

  constructor(private readonly memberData: MemberData) {}

  /** `write` has the event under its lock, at the outlet where it was chosen. */
  async make<Value, Refusal>(
    request: EntryRequest,
    { id, outlet }: ClubEvent,
    write: (
      tx: PersonalTransaction,
      event: ClubEvent,
      own: Entrant | undefined,
    ) => Promise<Result<Value, Refusal>>,
  ): Promise<Result<Value, Refusal | ChangeRefusal>> {
    const userId = request.member.id;
    const tooOften = await this.changes.take(userId);
    if (tooOften) return refuse(tooOften);
    return this.memberData.storeFor<Result<Value, Refusal | ChangeRefusal>>(request, async (tx) => {
      const event = atOutlet(await lockEvent(tx, id), outlet);
      if (isOver(event)) return refuse({ code: 'event-over' });
      return write(tx, event, await entrantIn(tx, id, userId));
    });
  }
}

export async function entrantIn(
  tx: Transaction,
  eventId: number,
  userId: string,
): Promise<Entrant | undefined> {
  const row = await tx.entrant.findUnique({ where: { eventId_userId: { eventId, userId } } });
  return row ? entrantOf(row) : undefined;
}
