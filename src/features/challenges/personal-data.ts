import type { Database } from '../../db/database.js';
import { Prisma } from '../../db/generated/sqlite/client.js';
import { firstToFindRows, type PersonalData, ROWS_A_STEP } from '../../service/personal-data.js';
import { Blocks } from './blocks.js';

/** A block of the member is the blocker's, and stays. If it went, deleting one's data would be a way round it. */
export function challengeData(db: Database, blocks: Blocks): PersonalData {
  const involving = (userId: string): Prisma.ChallengeWhereInput => ({
    OR: [{ challengerId: userId }, { opponentId: userId }],
  });
  return {
    export: async (userId) => ({
      challenges: await db.challenge.findMany({ where: involving(userId), omit: { shardKey: true } }),
      blocked: await blocks.of(userId),
    }),
    eraseSome: (tx, userId) =>
      firstToFindRows(
        () => tx.challenge.deleteMany({ where: involving(userId), limit: ROWS_A_STEP }),
        () => tx.block.deleteMany({ where: { userId } }),
      ),
  };
}
