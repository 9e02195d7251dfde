import { randomBytes } from 'node:crypto';
import type { Database, PersonalTransaction, Transaction } from '../../db/database.js';
import { isUniqueViolation } from '../../db/database.js';
import type { Prisma } from '../../db/generated/sqlite/client.js';
import { dueIds, sqlIds, sqlInShards } from '../../db/shards.js';
import type { MemberData, MemberRequest, Receipt } from '../../service/member-data.js';
import { RequestEnded } from '../../support/refusals.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { type Shards, shardKeyOf } from '../../support/shards.js';
import { DAY, type Now } from '../../support/time.js';
import { hashOf, type Link, type LinkKind, makeToken, newNonce, parseToken } from './link-token.js';

export const LINK_LIFETIME = DAY;

const KEY_ID = 'links';
/** For how many openings of the page a link remembers the last request. Only four can be open at once. */
const MOST_RECEIPTS = 20;

/** What is kept of the member who asked for a link. */
interface Holder {
  readonly name: string;
  readonly locale: string;
  /** Where they asked, for a page that belongs to no one channel. */
  readonly channelId?: string;
}

/** What lies between a target and the one that follows. Nothing does between a simul's boards, which go in any order. */
export type Way = readonly number[] | 'same-simul';

type LinkRow = Holder & { kind: string; targetId: number; userId: string; nonceHash: string };

/** The links to live pages: one for each member and target. What is stored is not enough to make one. */
export class LiveLinks {
  private key: string | undefined;
  private readonly listeners = new Set<(memberId: string) => Promise<void>>();

  constructor(
    private readonly db: Database,
    private readonly memberData: MemberData,
    private readonly now: Now,
  ) {}

  /** Makes the signing key if this is the first start. Of processes that start together, one wins. */
  async loadKey(): Promise<void> {
    const where = { id: KEY_ID };
    if (!(await this.db.liveKey.findUnique({ where })))
      await this.db.liveKey
        .create({ data: { ...where, secret: randomBytes(32).toString('base64url') } })
        .catch((error: unknown) => {
          if (!isUniqueViolation(error)) throw error;
        });
    this.key = (await this.db.liveKey.findUniqueOrThrow({ where })).secret;
  }

  /**
   * A new link, which revokes the member's earlier one to this target, and all that led to it or from it.
   * It leads on only to targets that are newer than `leadsAfter`. `siblings` count as this target: a simul's host has one
   * link for all its boards.
   */
  async issue(
    request: MemberRequest,
    target: Pick<Link, 'guildId' | 'kind' | 'targetId'>,
    kept: Holder & { readonly leadsAfter?: number },
    siblings: readonly number[] = [],
  ): Promise<string> {
    const userId = request.member.id;
    const link = { ...target, memberId: userId, nonce: newNonce(), expiresAt: this.now() + LINK_LIFETIME };
    await this.memberData.storeFor(request, async (tx) => {
      const earlier = await tx.liveLink.findMany({
        where: { userId, kind: link.kind, targetId: { in: [link.targetId, ...siblings] } },
      });
      if (earlier.length > 0)
        await tx.liveLink.deleteMany({
          where: { userId, nonceHash: { in: earlier.map(({ nonceHash }) => nonceHash) } },
        });
      await store(tx, link, kept);
    });
    for (const listener of this.listeners) await listener(userId);
    return makeToken(link, this.signingKey);
  }

  /**
   * A link to the target that follows. There is none if the member has asked for a link of their own to that, or to
   * one on the `way`, since an older link must not get round that. Nor is there if they chose this target when that one
   * existed already, unless both are boards of one simul.
   */
  follow(from: Link, targetId: number, way: Way): Promise<Result<string, 'replaced' | 'chosen'>> {
    const { kind, memberId: userId } = from;
    const between = way === 'same-simul' ? [] : way;
    return this.memberData.storeAbout([userId], async (tx) => {
      const rows = await tx.liveLink.findMany({
        where: { kind, userId, targetId: { in: [from.targetId, ...between, targetId] } },
      });
      const own = rows.find((row) => row.targetId === from.targetId);
      if (!own || rows.some(({ nonceHash }) => nonceHash !== hashOf(from.nonce))) return refuse('replaced');
      if (way !== 'same-simul' && targetId <= own.leadsAfter) return refuse('chosen');
      const link = { ...from, targetId, expiresAt: this.now() + LINK_LIFETIME };
      await store(tx, link, own);
      return ok(makeToken(link, this.signingKey));
    });
  }

  /** It checks the signature alone. */
  read(token: string): Link | undefined {
    return parseToken(token, this.signingKey);
  }

  /** Those of these links that have not been revoked. */
  async standing(links: readonly Link[]): Promise<Map<Link, Holder>> {
    const ids = sqlIds(links.map(({ targetId }) => targetId));
    const rows = await this.db.$plain.select<LinkRow>(
      `SELECT "kind", "targetId", "userId", "nonceHash", "name", "locale", "channelId" FROM "LiveLink" WHERE "targetId" IN ${ids}`,
    );
    const name = (row: Omit<LinkRow, keyof Holder>): string =>
      [row.kind, row.targetId, row.userId, row.nonceHash].join();
    const byName = new Map(rows.map((row) => [name(row), row]));
    return new Map(
      links.flatMap((link) => {
        const row = byName.get(name(rowOf(link)));
        return row ? [[link, row]] : [];
      }),
    );
  }

  /** For one request of one opening of the page. It also turns the request away if the link has ended meanwhile. */
  receipt(link: Link, page: number, requestId: number): Receipt {
    const own = `${page}:`;
    const kept = async (tx: Transaction): Promise<string[]> => {
      const row = await tx.liveLink.findFirst({ where: rowOf(link) });
      if (!row) throw new RequestEnded('link-withdrawn');
      return row.receipts.split(' ').filter(Boolean);
    };
    return {
      isKept: async () =>
        (await kept(this.db)).some(
          (one) => one.startsWith(own) && Number(one.slice(own.length)) >= requestId,
        ),
      async keep(tx) {
        const others = (await kept(tx)).filter((one) => !one.startsWith(own));
        const receipts = [...others, own + requestId].slice(-MOST_RECEIPTS).join(' ');
        await tx.liveLink.updateMany({ where: rowOf(link), data: { receipts } });
      },
    };
  }

  /** `listener` has run before the member is given the link that takes another's place. */
  onIssue(listener: (memberId: string) => Promise<void>): void {
    this.listeners.add(listener);
  }

  holders(kind: LinkKind, shards: Shards): Promise<Pick<LinkRow, 'targetId' | 'userId'>[]> {
    return this.db.$plain.select(
      `SELECT "targetId", "userId" FROM "LiveLink" WHERE "kind" = ? AND "expiresAt" > ? AND ${sqlInShards(shards)} ORDER BY "expiresAt"`,
      kind,
      this.now(),
    );
  }

  async dropExpired(shards: Shards): Promise<boolean> {
    const now = this.now();
    const ids = await dueIds(
      this.db,
      { table: 'LiveLink', id: 'targetId', column: 'expiresAt' },
      now,
      shards,
    );
    if (ids.length > 0)
      await this.db.liveLink.deleteMany({
        where: { targetId: { in: ids.map(Number) }, expiresAt: { lte: now } },
      });
    return ids.length > 0;
  }

  private get signingKey(): string {
    if (this.key === undefined) throw new Error('The signing key has not been loaded');
    return this.key;
  }
}

function keyOf({ kind, targetId, memberId: userId }: Link): Prisma.LiveLinkWhereUniqueInput {
  return { targetId_kind_userId: { targetId, kind, userId } };
}

function rowOf({ kind, targetId, memberId, nonce }: Link): Omit<LinkRow, keyof Holder> {
  return { kind, targetId, userId: memberId, nonceHash: hashOf(nonce) };
}

async function store(
  tx: PersonalTransaction,
  link: Link,
  { name, locale, channelId, leadsAfter }: Holder & { readonly leadsAfter?: number },
): Promise<void> {
  const { guildId, expiresAt } = link;
  await tx.liveLink.upsert({
    where: keyOf(link),
    create: { ...rowOf(link), name, locale, channelId, leadsAfter, shardKey: shardKeyOf(guildId), expiresAt },
    update: { expiresAt },
  });
}
