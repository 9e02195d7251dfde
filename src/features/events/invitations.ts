import { randomInt } from 'node:crypto';
import type { Database } from '../../db/database.js';
import { whyBanned } from '../../service/bans.js';
import type { MemberData } from '../../service/member-data.js';
import { RateLimit } from '../../support/rate-limit.js';
import { ok, type Result, refuse } from '../../support/result.js';
import type { Now } from '../../support/time.js';
import type { EntryRequest } from './entry-changes.js';
import type { ClubEvent, EventOutlet, Team } from './event.js';
import { type OrganiserRefusal, whyNoRoom } from './organising.js';
import { atOutlet } from './outlets.js';
import { toldApart } from './teams.js';
import { addBulletin, lockEvent } from './writes.js';

/** None of these is easily taken for another. */
const LETTERS = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
const CODE_LENGTH = 10;

export type InvitationRefusal = OrganiserRefusal | { readonly code: 'no-such-code' | 'own-code' };

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => LETTERS[randomInt(LETTERS.length)]).join('');
}

/** The code may have been pasted with the command that it came in. */
function codeIn(typed: string): string {
  return typed
    .replace(/^.*code:/i, '')
    .replace(/[^a-z\d]/gi, '')
    .toUpperCase();
}

/** A second server's way into a match. */
export class Invitations {
  /** A code is not to be found by trying. */
  private readonly tries = new RateLimit({ limit: 10, what: 'events', period: 'ten-minutes' });

  constructor(private readonly parts: { db: Database; memberData: MemberData; now: Now }) {}

  /** A code works once. Returns the match at its new outlet. */
  async accept(
    request: EntryRequest,
    typed: string,
    {
      guildId,
      channelId,
      team,
      isArbiter,
    }: Pick<EventOutlet, 'guildId' | 'channelId'> & {
      team: Pick<Team, 'name' | 'roleId'>;
      isArbiter: boolean;
    },
  ): Promise<Result<ClubEvent, InvitationRefusal>> {
    const { db, memberData, now } = this.parts;
    const { member: organiser } = request;
    const tooOften = await this.tries.take(organiser.id);
    if (tooOften) return refuse(tooOften);
    const code = codeIn(typed);
    const found = await db.event.findUnique({ where: { code }, select: { id: true } });
    if (!found) return refuse({ code: 'no-such-code' });
    return memberData.storeFor<Result<ClubEvent, InvitationRefusal>>(request, async (tx) => {
      const event = await lockEvent(tx, found.id);
      if (event.code !== code) return refuse({ code: 'no-such-code' });
      if (event.guildId === guildId) return refuse({ code: 'own-code' });
      const barred =
        (await whyBanned(tx, { guildId, memberId: organiser.id }, now())) ??
        (await whyNoRoom(tx, guildId, isArbiter ? undefined : organiser.id));
      if (barred) return refuse(barred);
      const { id: eventId } = event;
      const host = await tx.team.findFirstOrThrow({ where: { eventId } });
      await tx.team.create({
        data: { eventId, outlet: 'rival', name: toldApart(team.name, host.name), roleId: team.roleId },
      });
      await addBulletin(tx, event, { kind: 'accepted' }, now());
      await tx.event.updateMany({
        where: { id: eventId },
        data: {
          code: null,
          rivalGuildId: guildId,
          rivalChannelId: channelId,
          rivalOwnerId: organiser.id,
          rivalOwnerName: organiser.name,
        },
      });
      return ok(atOutlet(await lockEvent(tx, eventId), 'rival'));
    });
  }
}
