import type { Database, Transaction } from '../db/database.js';
import { dueIds } from '../db/shards.js';
import { type Shards, shardKeyOf } from '../support/shards.js';
import { RequestEnded } from '../support/user-error.js';
import { hashOf, type StudyPass } from './link-token.js';
import type { MemberData } from './member-data.js';
import type { Receipt, StudyActor } from './study.js';

/** For how many openings of the page a link remembers the last edit. Only four can be open at once. */
const MOST_RECEIPTS = 20;

/** The rows of links to studies. `LiveLinks` signs and checks the links. */
export class StudyLinks {
  constructor(
    private readonly db: Database,
    private readonly memberData: MemberData,
  ) {}

  async store(request: Omit<StudyActor, 'hasRole'>, pass: StudyPass, locale: string): Promise<void> {
    const { guildId, studyId, memberId: userId, nonce, expiresAt } = pass;
    const data = { nonceHash: hashOf(nonce), name: request.member.name, locale, expiresAt, receipts: '' };
    await this.memberData.storeFor(request, (tx) =>
      tx.studyLink.upsert({
        where: { studyId_userId: { studyId, userId } },
        create: { studyId, userId, shardKey: shardKeyOf(guildId), ...data },
        update: data,
      }),
    );
  }

  /** As it was when they asked for the link. */
  async nameOf(pass: StudyPass): Promise<string | undefined> {
    return (await this.db.studyLink.findFirst({ where: rowOf(pass) }))?.name;
  }

  /** For one edit of one page. It also turns the edit away if the link has ended meanwhile. */
  receipt(pass: StudyPass, page: number, editId: number): Receipt {
    const own = `${page}:`;
    const kept = async (tx: Transaction): Promise<string[]> => {
      const link = await tx.studyLink.findFirst({ where: rowOf(pass) });
      if (!link) throw new RequestEnded('This link has been withdrawn, so that did nothing.');
      return link.receipts.split(' ').filter(Boolean);
    };
    return {
      isKept: async () =>
        (await kept(this.db)).some((one) => one.startsWith(own) && Number(one.slice(own.length)) >= editId),
      async keep(tx) {
        const others = (await kept(tx)).filter((one) => !one.startsWith(own));
        const receipts = [...others, own + editId].slice(-MOST_RECEIPTS).join(' ');
        await tx.studyLink.updateMany({ where: rowOf(pass), data: { receipts } });
      },
    };
  }

  async dropExpired(now: number, shards: Shards): Promise<boolean> {
    const ids = await dueIds(
      this.db,
      { table: 'StudyLink', id: 'studyId', column: 'expiresAt' },
      now,
      shards,
    );
    if (ids.length > 0)
      await this.db.studyLink.deleteMany({
        where: { studyId: { in: ids.map(Number) }, expiresAt: { lte: now } },
      });
    return ids.length > 0;
  }

  async exported(userId: string): Promise<object[]> {
    const links = await this.db.studyLink.findMany({ where: { userId }, orderBy: { studyId: 'asc' } });
    return links.map(({ studyId: study, name, locale, expiresAt }) => ({
      study,
      name,
      locale,
      expiresAt: new Date(Number(expiresAt)),
    }));
  }
}

function rowOf({ studyId, memberId, nonce }: StudyPass): {
  studyId: number;
  userId: string;
  nonceHash: string;
} {
  return { studyId, userId: memberId, nonceHash: hashOf(nonce) };
}
