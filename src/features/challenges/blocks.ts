import type { Database, Transaction } from '../../db/database.js';
import { MemberData, type MemberRequest } from '../../service/member-data.js';

/** As many as one message can list. */
export const MOST_BLOCKS = 80;

/** A block works both ways, so that nobody is challenged by a member whom they could not challenge back. */
export async function whyBlocked(
  tx: Transaction,
  memberId: string,
  otherId: string,
): Promise<{ code: 'blocked' | 'blocking' } | undefined> {
  const OR = [
    { userId: memberId, blockedId: otherId },
    { userId: otherId, blockedId: memberId },
  ];
  const blocks = await tx.block.findMany({ where: { OR } });
  if (blocks.length === 0) return undefined;
  return { code: blocks.some(({ userId }) => userId === memberId) ? 'blocking' : 'blocked' };
}

/** Whom each member will not play. It holds in every server. */
export class Blocks {
  constructor(
    private readonly db: Database,
    private readonly memberData: MemberData,
  ) {}

  async of(userId: string): Promise<string[]> {
    return (await this.db.block.findMany({ where: { userId } })).map(({ blockedId }) => blockedId);
  }

  /** False if the member has blocked as many as they can. */
  add(request: MemberRequest, blockedId: string): Promise<boolean> {
    const userId = request.member.id;
    return this.memberData.storeFor(request, async (tx) => {
      if ((await tx.block.count({ where: { userId, blockedId: { not: blockedId } } })) >= MOST_BLOCKS)
        return false;
      await tx.block.upsert({
        where: { userId_blockedId: { userId, blockedId } },
        create: { userId, blockedId },
        update: {},
      });
      return true;
    });
  }

  /** False if there was no such block. */
  async remove(userId: string, blockedId: string): Promise<boolean> {
    return (await this.db.block.deleteMany({ where: { userId, blockedId } })).count > 0;
  }
}
