import type { Database } from '../../db/database.js';
import type { GameRecord } from '../../service/game-record.js';
import type { MemberData, MemberRequest } from '../../service/member-data.js';
import type { PersonalData } from '../../service/personal-data.js';
import type { Now } from '../../support/time.js';

type Asker = MemberRequest & { readonly channelId: string };

/** The review that each member last looked at, which is the one that `/review point:1` is about. */
export class LastReviews {
  constructor(private readonly parts: { db: Database; memberData: MemberData; now: Now }) {}

  async note(asker: Asker, reviewed: string): Promise<void> {
    const userId = asker.member.id;
    const update = { reviewed, channelId: asker.channelId, seenAt: this.parts.now() };
    await this.parts.memberData.storeFor(asker, (tx) =>
      tx.lastReview.upsert({ where: { userId }, create: { userId, ...update }, update }),
    );
  }

  /** The game's key. `latest`, the channel's own game, comes first if it has ended since, or that review was elsewhere. */
  async of({ member, channelId }: Asker, latest: GameRecord | undefined): Promise<string | undefined> {
    const row = await this.parts.db.lastReview.findUnique({ where: { userId: member.id } });
    if (!row || !latest?.game.outcome) return row?.reviewed;
    return row.channelId === channelId && row.seenAt >= latest.changedAt ? row.reviewed : undefined;
  }

  personalData(): PersonalData {
    return {
      export: async (userId) => ({
        lastReview: await this.parts.db.lastReview.findUnique({ where: { userId }, omit: { userId: true } }),
      }),
      eraseSome: async (tx, userId) => (await tx.lastReview.deleteMany({ where: { userId } })).count,
    };
  }
}
