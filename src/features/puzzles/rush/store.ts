import { isDeepStrictEqual } from 'node:util';
import type { Database, PersonalTransaction, Transaction } from '../../../db/database.js';
import type { Prisma, Rush as RushRow } from '../../../db/generated/sqlite/client.js';
import { dueIds, sqlInShards } from '../../../db/shards.js';
import { type Shards, shardKeyOf } from '../../../support/shards.js';
import { AT_ONCE, DAY, MINUTE, type Now } from '../../../support/time.js';
import { recordScore } from '../scores.js';
import type { RushMode, RushOutcome, RushPhase } from '../values.js';
import { playerOf, type Rush } from './rules.js';

/** How long a race waits to be started. */
export const RACE_WAITS = 15 * MINUTE;

export type RushRecord = Omit<RushRow, keyof Rush> & { readonly rush: Rush };

export interface RushPlace {
  readonly guildId: string;
  readonly channelId: string;
}

const OWE_CARD = { cardVersion: { increment: 1 }, cardOwedAt: AT_ONCE };
const NEW_VERSION = { version: { increment: 1 } };

/** Storms and races. Every write is versioned, and a change that a race's card shows owes that card. */
export class RushStore {
  constructor(
    private readonly db: Database,
    private readonly now: Now,
  ) {}

  async read(id: number): Promise<RushRecord | undefined> {
    const row = await this.db.rush.findUnique({ where: { id } });
    if (!row) return undefined;
    const { mode, phase, deck, elapsed, ...rest } = row;
    const players = await this.db.rushPlayer.findMany({
      where: { rushId: id },
      omit: { rushId: true },
      orderBy: { seat: 'asc' },
    });
    const rush = {
      mode: mode as RushMode,
      phase: phase as RushPhase,
      deck: deck.split(' ').filter(Boolean).map(Number),
      elapsed,
      players: players.map((player) => ({ ...player, last: player.last as RushOutcome | null })),
    };
    return { ...rest, rush };
  }

  /** The member's Storm in this server, or the race in this channel that they are running or could join. */
  async find(mode: RushMode, { guildId, channelId }: RushPlace, userId: string): Promise<number | undefined> {
    const own = await this.db.rushPlayer.findMany({ where: { userId }, select: { rushId: true } });
    const id = { in: own.map(({ rushId }) => rushId) };
    const first = async (where: Prisma.RushWhereInput): Promise<number | undefined> =>
      (await this.db.rush.findFirst({ where: { mode, ...where }, orderBy: { id: 'desc' } }))?.id;
    if (mode === 'storm') return first({ id, guildId, phase: { not: 'off' } });
    return (
      (await first({ id, channelId, phase: { in: ['waiting', 'running'] } })) ??
      (await first({ channelId, phase: 'waiting' }))
    );
  }

  async create(tx: PersonalTransaction, { guildId, channelId }: RushPlace, rush: Rush): Promise<number> {
    const { mode, phase, players } = rush;
    const hasCard = mode === 'race';
    const { id } = await tx.rush.create({
      data: {
        mode,
        phase,
        guildId,
        shardKey: shardKeyOf(guildId),
        channelId,
        hasCard,
        cardOwedAt: hasCard ? AT_ONCE : null,
        expiresAt: this.now() + (hasCard ? RACE_WAITS : DAY),
      },
    });
    await tx.rushPlayer.createMany({ data: players.map((player) => ({ ...player, rushId: id })) });
    return id;
  }

  /** False if it has changed since it was read. The write that ends a rush also records its scores. */
  async write(tx: PersonalTransaction, record: RushRecord, after: Rush): Promise<boolean> {
    const { id: rushId, version, guildId, hasCard, rush: before } = record;
    const { mode, phase, elapsed, players } = after;
    const isNewPhase = phase !== before.phase;
    const { count } = await tx.rush.updateMany({
      where: { id: rushId, version },
      data: {
        ...NEW_VERSION,
        elapsed,
        ...(isNewPhase && { phase, deck: after.deck.join(' '), expiresAt: this.now() + DAY }),
        ...(hasCard && (isNewPhase || players.length !== before.players.length) && OWE_CARD),
      },
    });
    if (count === 0) return false;
    for (const { userId } of before.players)
      if (!playerOf(after, userId)) await tx.rushPlayer.deleteMany({ where: { rushId, userId } });
    for (const player of players) {
      const { userId, name, score } = player;
      const had = playerOf(before, userId);
      if (!had) await tx.rushPlayer.create({ data: { ...player, rushId } });
      else if (!isDeepStrictEqual(had, player))
        await tx.rushPlayer.updateMany({ where: { rushId, userId }, data: player });
      if (isNewPhase && phase === 'over') await recordScore(tx, guildId, { id: userId, name }, mode, score);
    }
    return true;
  }

  /** A Storm lasts as long as its newest link, and leads back to where that was asked for. */
  async renew(id: number, channelId: string): Promise<void> {
    await this.db.rush.updateMany({ where: { id }, data: { channelId, expiresAt: this.now() + DAY } });
  }

  async running(shards: Shards): Promise<number[]> {
    const rows = await this.db.$plain.select<{ id: unknown }>(
      `SELECT "id" FROM "Rush" WHERE "phase" = 'running' AND ${sqlInShards(shards)}`,
    );
    return rows.map(({ id }) => Number(id));
  }

  async cardsOwed(shards: Shards, except: readonly number[]): Promise<number[]> {
    const due = { table: 'Rush', id: 'id', column: 'cardOwedAt', except };
    return (await dueIds(this.db, due, this.now(), shards)).map(Number);
  }

  async notePosted(id: number, data: { cardId: string } | { resultId: string }): Promise<void> {
    await this.db.rush.updateMany({ where: { id }, data });
  }

  /** It stays owed if the race has changed meanwhile. */
  async cardShown({ id, cardVersion }: RushRecord): Promise<void> {
    await this.db.rush.updateMany({ where: { id, cardVersion }, data: { cardOwedAt: null } });
  }

  /** A race that has begun is run to its end, with nowhere to post it. */
  async loseCards(where: { id: number } | { guildId: string } | { channelId: string }): Promise<void> {
    const data = { ...NEW_VERSION, hasCard: false, cardOwedAt: null };
    const carded = { ...where, hasCard: true };
    await this.db.rush.updateMany({
      where: { ...carded, phase: 'waiting' },
      data: { ...data, phase: 'off' },
    });
    await this.db.rush.updateMany({ where: carded, data });
  }

  /** A race that still has an open card is called off first, so that the card says so. */
  async dropExpired(shards: Shards): Promise<boolean> {
    const now = this.now();
    const ids = await dueIds(this.db, { table: 'Rush', id: 'id', column: 'expiresAt' }, now, shards);
    if (ids.length === 0) return false;
    const where = { id: { in: ids.map(Number) }, expiresAt: { lte: now } };
    await this.db.$transaction(async (tx) => {
      await tx.rush.updateMany({
        where: { ...where, hasCard: true, phase: { in: ['waiting', 'running'] } },
        data: { ...NEW_VERSION, ...OWE_CARD, phase: 'off', expiresAt: now + DAY },
      });
      const gone = (await tx.rush.findMany({ where, select: { id: true } })).map(({ id }) => id);
      await tx.rush.deleteMany({ where: { id: { in: gone } } });
      await tx.rushPlayer.deleteMany({ where: { rushId: { in: gone } } });
    });
    return true;
  }
}

/** For the deletion of a member's data. Their races go on without them, and the cards lose their name. */
export async function eraseRusher(tx: Transaction, userId: string): Promise<{ count: number }> {
  const own = await tx.rushPlayer.findMany({ where: { userId }, select: { rushId: true } });
  const id = { in: own.map(({ rushId }) => rushId) };
  await tx.rush.deleteMany({ where: { id, mode: 'storm' } });
  await tx.rush.updateMany({ where: { id }, data: NEW_VERSION });
  await tx.rush.updateMany({
    where: { id, hasCard: true, phase: { in: ['waiting', 'running'] } },
    data: OWE_CARD,
  });
  return tx.rushPlayer.deleteMany({ where: { userId } });
}
