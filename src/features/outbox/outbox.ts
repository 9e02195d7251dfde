import { z } from 'zod';
import type { PersonalTransaction } from '../../db/database.js';
import { dueIds } from '../../db/shards.js';
import type { PersonalData } from '../../service/personal-data.js';
import { type Shards, shardKeyOf } from '../../support/shards.js';
import type { Core } from '../core-parts.js';

const KIND = z.enum(['drills', 'departure', 'homework', 'linked', 'report', 'displaced', 'left-out']);
export type OutboxKind = z.infer<typeof KIND>;

export interface OutboxKey {
  readonly userId: string;
  readonly kind: OutboxKind;
  /** The game, the homework, the event, the report or the site, or 0. */
  readonly aboutId: number;
}

export interface Entry extends OutboxKey {
  readonly id: number;
  readonly dueAt: number;
}

/** The direct messages that are owed to members about no game's turn. */
export class Outbox {
  constructor(private readonly parts: Core<'db' | 'now'>) {}

  /** One that is owed already keeps its time. The process of `guildId` sends it. */
  async add(
    tx: PersonalTransaction,
    key: OutboxKey,
    guildId: string,
    dueAt = this.parts.now(),
  ): Promise<void> {
    await tx.outboxEntry.upsert({
      where: { userId_kind_aboutId: key },
      create: { ...key, shardKey: shardKeyOf(guildId), dueAt },
      update: {},
    });
  }

  async has(key: OutboxKey): Promise<boolean> {
    return (await this.parts.db.outboxEntry.count({ where: key })) > 0;
  }

  async remove(which: OutboxKey | { id: number }): Promise<void> {
    await this.parts.db.outboxEntry.deleteMany({ where: which });
  }

  async putOff(id: number, dueAt: number): Promise<void> {
    await this.parts.db.outboxEntry.updateMany({ where: { id }, data: { dueAt } });
  }

  async due(shards: Shards, except: readonly number[]): Promise<number[]> {
    const { db, now } = this.parts;
    return (await dueIds(db, { table: 'OutboxEntry', id: 'id', column: 'dueAt', except }, now(), shards)).map(
      Number,
    );
  }

  async ifDue(id: number): Promise<Entry | undefined> {
    const row = await this.parts.db.outboxEntry.findFirst({
      where: { id, dueAt: { lte: this.parts.now() } },
    });
    return row ? { ...row, kind: KIND.parse(row.kind), dueAt: Number(row.dueAt) } : undefined;
  }

  personalData(): PersonalData {
    return {
      export: async (userId) => ({
        directMessagesOwed: await this.parts.db.outboxEntry.findMany({
          where: { userId },
          select: { kind: true, aboutId: true, dueAt: true },
        }),
      }),
      eraseSome: async (tx, userId) => (await tx.outboxEntry.deleteMany({ where: { userId } })).count,
    };
  }
}
