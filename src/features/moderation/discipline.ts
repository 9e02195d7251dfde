import type { Transaction } from '../../db/database.js';
import type { Prisma } from '../../db/generated/sqlite/client.js';
import type { Player } from '../../game/seat.js';
import { rulingsBehindBans, whyBanned } from '../../service/bans.js';
import type { MemberRequest } from '../../service/member-data.js';
import type { PersonalData } from '../../service/personal-data.js';
import { recordRuling } from '../../service/ruling-book.js';
import type { Core } from '../core-parts.js';

/** Takes a member who is being banned out of what they have entered. */
export type Expel = (tx: Transaction, guildId: string, memberId: string) => Promise<unknown>;

export interface DisciplineParts extends Core<'db' | 'memberData' | 'now'> {
  readonly expel: Expel;
}

export type ArbiterRequest = MemberRequest & {
  readonly member: Player;
  readonly guildId: string;
  readonly placeId: string;
};

/** Bans, and their lifting. */
export class Discipline {
  constructor(private readonly parts: DisciplineParts) {}

  /** Replaces any ban that stands. Returns when it ends, if it does. */
  async ban(
    request: ArbiterRequest,
    bannedId: string,
    { length, reason }: { length: number | undefined; reason: string | undefined },
  ): Promise<number | undefined> {
    const { memberData, expel, now } = this.parts;
    const { guildId, placeId, member: by } = request;
    const madeAt = now();
    const until = length && madeAt + length;
    await memberData.storeFor(
      request,
      async (tx) => {
        await tx.ban.upsert({
          where: { guildId_bannedId: { guildId, bannedId } },
          create: { guildId, bannedId, until },
          update: { until: until ?? null },
        });
        await expel(tx, guildId, bannedId);
        const verdict = { kind: 'ban', until } as const;
        await recordRuling(tx, { guildId, placeId, by, verdict, subjectId: bannedId, reason, madeAt });
      },
      [bannedId],
    );
    return until;
  }

  /** False if the member was not banned. */
  unban(request: ArbiterRequest, bannedId: string, reason: string | undefined): Promise<boolean> {
    const { memberData, now } = this.parts;
    const { guildId, placeId, member: by } = request;
    return memberData.storeFor(
      request,
      async (tx) => {
        if (!(await whyBanned(tx, { guildId, memberId: bannedId }, now()))) return false;
        await removeBans(tx, { guildId, bannedId });
        const verdict = { kind: 'unban' } as const;
        await recordRuling(tx, { guildId, placeId, by, verdict, subjectId: bannedId, reason, madeAt: now() });
        return true;
      },
      [bannedId],
    );
  }

  /** A ban that stands outlasts a deletion, which must be no way round it. So does its reason, until the ban ends. */
  personalData(): PersonalData {
    const { db, now } = this.parts;
    return {
      export: async (bannedId) => ({
        bans: await db.ban.findMany({ where: { bannedId }, select: { guildId: true, until: true } }),
      }),
      async eraseSome(tx, bannedId) {
        const ended = await removeBans(tx, { bannedId, until: { lte: now() } });
        for (const { id, guildId } of await rulingsBehindBans(tx, bannedId))
          await tx.ban.updateMany({ where: { guildId, bannedId }, data: { keptRulingId: id } });
        return ended;
      },
      async eraseLapsed() {
        const lapsed = { keptRulingId: { gt: 0 }, until: { lte: now() } };
        if ((await db.ban.count({ where: lapsed })) > 0)
          await db.$transaction((tx) => removeBans(tx, lapsed));
      },
    };
  }
}

/** With them goes what a deletion had to leave in the log. Returns how many there were. */
async function removeBans(tx: Transaction, where: Prisma.BanWhereInput): Promise<number> {
  const kept = (await tx.ban.findMany({ where })).flatMap(({ keptRulingId }) => keptRulingId ?? []);
  await tx.ruling.updateMany({ where: { id: { in: kept } }, data: { subjectId: null, reason: null } });
  return (await tx.ban.deleteMany({ where })).count;
}
