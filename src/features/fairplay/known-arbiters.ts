import type { MemberRequest } from '../../service/member-data.js';
import type { PersonalData } from '../../service/personal-data.js';
import type { Core } from '../core-parts.js';

/** Discord holds back a bot that opens many direct messages. */
const MOST_TOLD = 10;

/** Discord tells a bot of no role's members, so it knows the arbiters who have shown themselves. One may have ceased to be. */
export class KnownArbiters {
  constructor(private readonly parts: Core<'db' | 'memberData' | 'now'>) {}

  async note(request: MemberRequest & { readonly guildId: string }): Promise<void> {
    const key = { guildId: request.guildId, userId: request.member.id };
    const seenAt = this.parts.now();
    await this.parts.memberData.storeFor(request, (tx) =>
      tx.knownArbiter.upsert({
        where: { guildId_userId: key },
        create: { ...key, seenAt },
        update: { seenAt },
      }),
    );
  }

  async forget(guildId: string, userId: string): Promise<void> {
    await this.parts.db.knownArbiter.deleteMany({ where: { guildId, userId } });
  }

  async latest(guildId: string): Promise<string[]> {
    const rows = await this.parts.db.knownArbiter.findMany({
      where: { guildId },
      orderBy: [{ seenAt: 'desc' }, { userId: 'asc' }],
      take: MOST_TOLD,
    });
    return rows.map(({ userId }) => userId);
  }

  personalData(): PersonalData {
    return {
      export: async (userId) => ({
        knownAsArbiter: await this.parts.db.knownArbiter.findMany({
          where: { userId },
          select: { guildId: true, seenAt: true },
        }),
      }),
      eraseSome: async (tx, userId) => (await tx.knownArbiter.deleteMany({ where: { userId } })).count,
    };
  }
}
