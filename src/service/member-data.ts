import { createHash } from 'node:crypto';
import type { OpenDatabase, PersonalTransaction, Transaction } from '../db/database.js';
import type { Prisma } from '../db/generated/sqlite/client.js';
import { dueIds } from '../db/shards.js';
import { RequestEnded } from '../support/refusals.js';
import { type Shards, shardKeyOf } from '../support/shards.js';
import { AT_ONCE, type Now, SECOND } from '../support/time.js';

/** A member's command or tap. Discord's ids rise with time, so they order requests across processes. */
export interface MemberRequest {
  readonly member: { readonly id: string };
  readonly requestId: string;
}

type Write<T> = (tx: PersonalTransaction) => Promise<T>;

type ErasureFields = Omit<Prisma.ErasureCreateInput, 'memberHash'>;

/** A deletion that needs no more work says nothing of the server that it came from. */
const AT_REST = { shardKey: 0, dueAt: null };
/** Whoever asked for a deletion carries it out. After this long the poll does. */
const ERASURE_GRACE = 5 * SECOND;

class RolledBack extends Error {
  constructor(readonly result: unknown) {
    super();
  }
}

/**
 * The one door through which a row about a member is added, which the types of `Database` enforce. What has been
 * deleted stays deleted: a write either commits before the deletion begins, and is found by it, or is turned away.
 * Each method is one transaction, which is rolled back if `write` returns a refusal.
 */
export class MemberData {
  constructor(
    private readonly database: Pick<OpenDatabase, 'db' | 'dialect'>,
    private readonly now: Now,
  ) {}

  /** Stores what a member has asked for, unless they have asked for deletion since. It may also name `others`. */
  storeFor<T>(
    { member, requestId }: MemberRequest,
    write: Write<T>,
    others: readonly string[] = [],
  ): Promise<T> {
    return this.whileLocked([member.id, ...others], async (tx) => {
      const own = await tx.erasure.findUnique({ where: { memberHash: hashOf(member.id) } });
      if (own?.userId) throw new RequestEnded('being-erased');
      if (own && BigInt(own.requestId) > BigInt(requestId)) throw new RequestEnded('erased-since');
      await assertNotBeingErased(tx, others);
      return write(tx);
    });
  }

  /** As `storeFor`, for many members' requests in one transaction. `write` leaves out those that `mayStore` turns away. */
  storeForEach<T>(
    requests: readonly MemberRequest[],
    write: (tx: PersonalTransaction, mayStore: (request: MemberRequest) => boolean) => Promise<T>,
  ): Promise<T> {
    const memberIds = [...new Set(requests.map(({ member }) => member.id))];
    return this.whileLocked(memberIds, async (tx) => {
      const erasures = await tx.erasure.findMany({ where: { memberHash: { in: memberIds.map(hashOf) } } });
      return write(
        tx,
        ({ member, requestId }) =>
          !erasures.some(
            (one) =>
              one.memberHash === hashOf(member.id) &&
              (one.userId || BigInt(one.requestId) > BigInt(requestId)),
          ),
      );
    });
  }

  /** Stores what none of these members has asked for just now, unless one of them is being deleted. */
  storeAbout<T>(memberIds: readonly string[], write: Write<T>): Promise<T> {
    return this.whileLocked(memberIds, async (tx) => {
      await assertNotBeingErased(tx, memberIds);
      return write(tx);
    });
  }

  /** For the steps of a deletion, and for rows that follow from others which `write` reads for itself. */
  async whileLocked<T>(keys: readonly string[], write: Write<T>): Promise<T> {
    const { db, dialect } = this.database;
    const work = async (tx: Transaction): Promise<T> => {
      await dialect.lock(tx, keys);
      const result = await write(tx as PersonalTransaction);
      if (isRefusal(result)) throw new RolledBack(result);
      return result;
    };
    try {
      return await db.$transaction(work, { maxWait: 10 * SECOND, timeout: 30 * SECOND });
    } catch (error) {
      if (error instanceof RolledBack) return error.result as T;
      throw error;
    }
  }

  /** One more lock, for a transaction that learns only as it goes what it will touch. It must be the last that it takes. */
  alsoLock(tx: Transaction, key: string): Promise<void> {
    return this.database.dialect.lock(tx, [key]);
  }

  /** From here on nothing is stored about the member, and their deletion is owed. */
  beginErasure({ member, requestId }: MemberRequest, guildId?: string): Promise<void> {
    const shardKey = guildId ? shardKeyOf(guildId) : 0;
    const dueAt = this.now() + ERASURE_GRACE;
    return this.record(hashOf(member.id), { userId: member.id, requestId, shardKey, dueAt }, [member.id]);
  }

  /** Its rows are gone, and the process that serves it has yet to hear of that. */
  serverErased(guildId: string, requestId: string): Promise<void> {
    const shardKey = shardKeyOf(guildId);
    return this.record(erasureHash('server', guildId), { userId: null, requestId, shardKey, dueAt: AT_ONCE });
  }

  /** Another database's deletion, of someone who is not in this one. */
  keepErasure(memberHash: string, requestId: string): Promise<void> {
    return this.record(memberHash, { userId: null, requestId, ...AT_REST });
  }

  async isBeingErased(userId: string, tx: Transaction = this.database.db): Promise<boolean> {
    return (await tx.erasure.count({ where: { memberHash: hashOf(userId), userId } })) > 0;
  }

  /** Whether the member has asked for deletion since Discord made this id. */
  async hasErasedSince(userId: string, discordId: string): Promise<boolean> {
    const own = await this.database.db.erasure.findUnique({ where: { memberHash: hashOf(userId) } });
    return own !== null && BigInt(own.requestId) > BigInt(discordId);
  }

  /** One that is finished `outside` the bot stays due, so that the bot hears of it. */
  async finishErasure(userId: string, where: 'inside' | 'outside'): Promise<void> {
    const data = { userId: null, ...AT_REST, ...(where === 'outside' && { dueAt: AT_ONCE }) };
    await this.whileLocked([userId], (tx) =>
      tx.erasure.updateMany({ where: { memberHash: hashOf(userId) }, data }),
    );
    await this.database.dialect.emptyLog(this.database.db);
  }

  /** The members whose deletion has been left unfinished, and whether any deletion has been finished outside the bot. */
  async dueErasures(shards: Shards): Promise<{ unfinished: string[]; isAnyFinished: boolean }> {
    const { db } = this.database;
    const hashes = await dueIds(
      db,
      { table: 'Erasure', id: 'memberHash', column: 'dueAt' },
      this.now(),
      shards,
    );
    if (hashes.length === 0) return { unfinished: [], isAnyFinished: false };
    const due = { memberHash: { in: hashes }, dueAt: { lte: this.now() } };
    const finished = await db.erasure.updateMany({ where: { ...due, userId: null }, data: AT_REST });
    const owed = { ...due, userId: { not: null } };
    const rows = await db.erasure.findMany({ where: owed });
    await db.erasure.updateMany({ where: owed, data: { dueAt: this.now() + ERASURE_GRACE } });
    return { unfinished: rows.flatMap(({ userId }) => userId ?? []), isAnyFinished: finished.count > 0 };
  }

  /** Whatever the clocks say, each deletion gets a higher id than the last, by which a restore tells it from that one. */
  private record(memberHash: string, asked: ErasureFields, locks: readonly string[] = []): Promise<void> {
    return this.whileLocked(locks, async (tx) => {
      const last = await tx.erasure.findUnique({ where: { memberHash } });
      const least = BigInt(last?.requestId ?? -1) + 1n;
      const data = BigInt(asked.requestId) < least ? { ...asked, requestId: String(least) } : asked;
      await tx.erasure.upsert({ where: { memberHash }, create: { memberHash, ...data }, update: data });
    });
  }
}

/** All that the record of a deletion keeps of whom it erased. */
export function erasureHash(kind: 'member' | 'server', id: string): string {
  return hashOf(kind === 'member' ? id : `server ${id}`);
}

async function assertNotBeingErased(tx: Transaction, memberIds: readonly string[]): Promise<void> {
  if (memberIds.length === 0) return;
  const where = { memberHash: { in: memberIds.map(hashOf) }, userId: { not: null } };
  if ((await tx.erasure.count({ where })) > 0) throw new RequestEnded('other-being-erased');
}

function hashOf(userId: string): string {
  return createHash('sha256').update(userId).digest('base64url');
}

function isRefusal(result: unknown): boolean {
  return typeof result === 'object' && result !== null && 'refusal' in result;
}

/** For a request that may be sent twice. It is kept by the write that carries the request out. */
export interface Receipt {
  isKept(): Promise<boolean>;
  keep(tx: Transaction): Promise<void>;
}
