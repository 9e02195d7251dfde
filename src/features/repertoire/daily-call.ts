import type { MemberRequest } from '../../service/member-data.js';
import { NO_SERVER } from '../../support/shards.js';
import { DAY } from '../../support/time.js';
import type { Core } from '../core-parts.js';
import type { Outbox, OutboxKey } from '../outbox/outbox.js';

/** A member's wish to be called to their drills, each day at the time at which they asked. */
export class DailyCalls {
  constructor(private readonly parts: Core<'memberData' | 'now'> & { readonly outbox: Outbox }) {}

  isOn(userId: string): Promise<boolean> {
    return this.parts.outbox.has(callOf(userId));
  }

  async set(request: MemberRequest, isOn: boolean): Promise<void> {
    const { outbox, memberData, now } = this.parts;
    const call = callOf(request.member.id);
    await (isOn
      ? memberData.storeFor(request, (tx) => outbox.add(tx, call, NO_SERVER, now() + DAY))
      : outbox.remove(call));
  }
}

function callOf(userId: string): OutboxKey {
  return { userId, kind: 'drills', aboutId: 0 };
}
