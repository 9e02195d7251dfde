import type { Database, Transaction } from '../db/database.js';
import { dueIds } from '../db/shards.js';
import type { Action } from '../game/action.js';
import { ok, type Result, refuse } from '../support/result.js';
import { type Clocks, DAY, HOUR } from '../support/time.js';
import type { Debt } from '../work/runner.js';
import { MemberData, type MemberRequest } from './member-data.js';
import type { PersonalData } from './personal-data.js';

export const AWAY_DAYS_A_YEAR = 30;

export interface AwayStatus {
  /** By the steady clock. Absent unless the member is away. */
  readonly until: number | undefined;
  /** Of this year's allowance, with the present absence paid for. */
  readonly daysLeft: number;
}

export type AwayRefusal = { readonly code: 'allowance-spent'; readonly most: number };

export interface AbsencesParts extends Clocks {
  readonly db: Database;
  readonly memberData: MemberData;
  readonly act: (gameId: number, action: Action) => Promise<unknown>;
}

export async function isAnyAway(tx: Transaction, memberIds: string[], steadyNow: number): Promise<boolean> {
  return (await tx.absence.count({ where: { userId: { in: memberIds }, until: { gt: steadyNow } } })) > 0;
}

/**
 * Members' time away. It holds in every server, so a change only marks their games. The process that serves a game
 * then pauses it, as that alone knows how much time its clock is owed.
 */
export class Absences {
  constructor(private readonly parts: AbsencesParts) {}

  async status(userId: string, tx: Transaction = this.parts.db): Promise<AwayStatus> {
    const row = await tx.absence.findUnique({ where: { userId } });
    const until = Number(row?.until ?? 0);
    return {
      until: until > this.parts.steady() ? until : undefined,
      daysLeft: AWAY_DAYS_A_YEAR - (row?.year === this.year ? row.daysUsed : 0),
    };
  }

  /** The member is back in so many days from now. Whole days of an absence that are not taken are paid back. */
  set(request: MemberRequest, days: number): Promise<Result<AwayStatus, AwayRefusal>> {
    const userId = request.member.id;
    return this.parts.memberData.storeFor(request, async (tx) => {
      const now = this.parts.steady();
      const before = await this.status(userId, tx);
      // An hour's grace, so that putting a slip right costs nothing.
      const unused = Math.floor(((before.until ?? now) - now + (days > 0 ? HOUR : 0)) / DAY);
      const most = Math.min(before.daysLeft + unused, AWAY_DAYS_A_YEAR);
      if (days > most) return refuse({ code: 'allowance-spent', most });
      if (days === 0 && before.until === undefined) return ok(before);
      // The grace cannot be had again and again: it comes off the absence.
      const from = Math.min(now, (before.until ?? now) - unused * DAY);
      const data = { until: from + days * DAY, year: this.year, daysUsed: AWAY_DAYS_A_YEAR - most + days };
      await tx.absence.upsert({ where: { userId }, create: { userId, ...data }, update: data });
      await tx.$executeRaw`
        UPDATE "Game" SET "awayOwedAt" = COALESCE("awayOwedAt", 0) + 1
        WHERE ("whiteId" = ${userId} OR "blackId" = ${userId}) AND "reason" IS NULL`;
      return ok(await this.status(userId, tx));
    });
  }

  /** Pauses and resumes the games that are marked. */
  readonly debt: Debt<number> = {
    name: 'pause of a game',
    mostAtOnce: 1,
    due: async (shards, except) => {
      const due = { table: 'Game', id: 'id', column: 'awayOwedAt', except };
      return (await dueIds(this.parts.db, due, this.parts.now(), shards)).map(Number);
    },
    pay: (id) => this.takeUp(id),
  };

  personalData(): PersonalData {
    return {
      export: async (userId) => ({ timeAway: await this.parts.db.absence.findUnique({ where: { userId } }) }),
      eraseSome: async (tx, userId) => (await tx.absence.deleteMany({ where: { userId } })).count,
    };
  }

  private async takeUp(id: number): Promise<void> {
    const { db, act } = this.parts;
    const row = await db.game.findUnique({
      where: { id },
      select: { whiteId: true, blackId: true, awayOwedAt: true },
    });
    if (!row) return;
    const [white, black] = await Promise.all([this.status(row.whiteId), this.status(row.blackId)]);
    await act(id, { type: 'absences', until: { white: white.until, black: black.until } });
    await db.game.updateMany({ where: { id, awayOwedAt: row.awayOwedAt }, data: { awayOwedAt: null } });
  }

  private get year(): number {
    return new Date(this.parts.now()).getUTCFullYear();
  }
}
