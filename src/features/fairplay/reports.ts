import type { PersonalTransaction } from '../../db/database.js';
import type { Report as ReportRow } from '../../db/generated/sqlite/client.js';
import type { Player } from '../../game/seat.js';
import type { Page } from '../../service/archive.js';
import { type Audience, isSeenBy } from '../../service/audience.js';
import type { MemberRequest } from '../../service/member-data.js';
import { type PersonalData, ROWS_A_STEP } from '../../service/personal-data.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { DAY, HOUR } from '../../support/time.js';
import type { Core } from '../core-parts.js';
import type { Outbox } from '../outbox/outbox.js';

export const REPORTS_A_DAY = 3;
export const KEPT_DAYS = 90;
/** In one server, so that a crowd cannot fill the arbiters' direct messages. */
const NOTICES_AN_HOUR = 5;

export interface ReportParts extends Core<'db' | 'memberData' | 'now'> {
  readonly outbox: Outbox;
}

export interface Report {
  readonly id: number;
  readonly by: Player;
  readonly subject: Player;
  /** Undefined if it was written in a channel that the reader cannot see. */
  readonly reason: string | undefined;
  readonly isOpen: boolean;
  readonly madeAt: number;
}

/** Whether any arbiter is sent a message, and if not, why. */
export type Notified = 'some' | 'none-known' | 'too-many';

type Reporter = MemberRequest & {
  readonly member: Player;
  readonly guildId: string;
  readonly placeId: string;
};
type Filed = Result<Notified, { readonly code: 'too-many-reports'; readonly retryAt: number }>;

/** What members tell the arbiters of each other. Nothing here gives a report to the member whom it is about. */
export class Reports {
  constructor(private readonly parts: ReportParts) {}

  /** `arbiterIds` may be told, if each is still an arbiter when their turn comes. */
  file(reporter: Reporter, subject: Player, reason: string, arbiterIds: readonly string[]): Promise<Filed> {
    const { memberData, outbox, now } = this.parts;
    const { guildId, placeId, member } = reporter;
    const told = [...new Set(arbiterIds)].filter((id) => id !== subject.id && id !== member.id);
    const write = async (tx: PersonalTransaction): Promise<Filed> => {
      const madeAt = now();
      const limiting = await tx.report.findFirst({
        where: { guildId, userId: member.id, madeAt: { gt: madeAt - DAY } },
        orderBy: { madeAt: 'desc' },
        skip: REPORTS_A_DAY - 1,
      });
      if (limiting) return refuse({ code: 'too-many-reports', retryAt: Number(limiting.madeAt) + DAY });
      const lately = await tx.report.count({ where: { guildId, madeAt: { gt: madeAt - HOUR } } });
      const names = {
        userId: member.id,
        userName: member.name,
        subjectId: subject.id,
        subjectName: subject.name,
      };
      const { id } = await tx.report.create({ data: { ...names, guildId, placeId, reason, madeAt } });
      if (told.length === 0) return ok('none-known');
      if (lately >= NOTICES_AN_HOUR) return ok('too-many');
      for (const userId of told) await outbox.add(tx, { userId, kind: 'report', aboutId: id }, guildId);
      return ok('some');
    };
    return memberData.storeFor(reporter, write, [subject.id, ...told]);
  }

  /** Newest first: the open ones, or all about one member. */
  async page(
    arbiter: Required<Audience>,
    subjectId: string | undefined,
    skip: number,
    take: number,
  ): Promise<Page<Report>> {
    const { db } = this.parts;
    const where = { ...this.openTo(arbiter), ...(subjectId ? { subjectId } : { isOpen: true }) };
    const items: Report[] = [];
    for (const row of await db.report.findMany({ where, orderBy: { id: 'desc' }, skip, take }))
      items.push(await reportOf(row, arbiter));
    return { items, total: await db.report.count({ where }) };
  }

  countOpen(arbiter: Required<Audience>, subjectId: string): Promise<number> {
    return this.parts.db.report.count({ where: { ...this.openTo(arbiter), subjectId, isOpen: true } });
  }

  /** Where a report was made, while it is open. */
  async placeOf(id: number): Promise<{ guildId: string; placeId: string } | undefined> {
    const select = { guildId: true, placeId: true };
    return (await this.parts.db.report.findFirst({ where: { id, isOpen: true }, select })) ?? undefined;
  }

  async byId(arbiter: Required<Audience>, id: number): Promise<Report | undefined> {
    const row = await this.parts.db.report.findFirst({ where: { ...this.openTo(arbiter), id } });
    return row ? reportOf(row, arbiter) : undefined;
  }

  /** Closes the reports about a member, up to the one that the arbiter has seen. Returns how many. */
  async close(arbiter: Required<Audience>, subjectId: string, lastId?: number): Promise<number> {
    const where = { ...this.openTo(arbiter), subjectId, isOpen: true, id: { lte: lastId } };
    return (await this.parts.db.report.updateMany({ where, data: { isOpen: false } })).count;
  }

  async clearExpired(): Promise<boolean> {
    const { db } = this.parts;
    const where = { madeAt: { lte: this.keptSince() } };
    if (!(await db.report.findFirst({ where, select: { id: true } }))) return false;
    await db.report.deleteMany({ where, limit: ROWS_A_STEP });
    return true;
  }

  /** The export leaves out the reports about a member, as even their dates could tell who made them. */
  personalData(): PersonalData {
    return {
      export: async (userId) => ({
        reportsMade: await this.parts.db.report.findMany({
          where: { userId },
          select: { guildId: true, subjectId: true, reason: true, madeAt: true },
        }),
      }),
      async eraseSome(tx, userId) {
        const where = { OR: [{ userId }, { subjectId: userId }] };
        return (await tx.report.deleteMany({ where, limit: ROWS_A_STEP })).count;
      },
    };
  }

  private openTo({ guildId, memberId }: Required<Audience>): object {
    return { guildId, NOT: { subjectId: memberId }, madeAt: { gt: this.keptSince() } };
  }

  private keptSince(): number {
    return this.parts.now() - KEPT_DAYS * DAY;
  }
}

async function reportOf(row: ReportRow, arbiter: Audience): Promise<Report> {
  return {
    id: row.id,
    by: { id: row.userId, name: row.userName },
    subject: { id: row.subjectId, name: row.subjectName },
    reason: (await isSeenBy(arbiter, { ...row, ownerIds: [row.userId] })) ? row.reason : undefined,
    isOpen: row.isOpen,
    madeAt: Number(row.madeAt),
  };
}
