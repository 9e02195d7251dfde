import type { Database, Transaction } from '../../db/database.js';
import type { HomeworkPosition, Homework as HomeworkRow } from '../../db/generated/sqlite/client.js';
import { dueIds } from '../../db/shards.js';
import { type Audience, isSeenBy, type Placed, seenAmong } from '../../service/audience.js';
import type { MemberData, MemberRequest } from '../../service/member-data.js';
import { firstToFindRows, ROWS_A_STEP } from '../../service/personal-data.js';
import { backgroundStep } from '../../support/background-step.js';
import { type Shards, shardKeyOf } from '../../support/shards.js';
import { DAY, type Now } from '../../support/time.js';
import { HOMEWORK_LIMITS, TASK, type Task } from './task.js';

export interface Homework extends Omit<HomeworkRow, 'shardKey' | 'setAt' | 'dueAt' | 'expiresAt'> {
  readonly setAt: number;
  readonly dueAt: number;
}

/** One position of a homework. */
export interface Item extends Omit<HomeworkPosition, 'task'> {
  readonly task: Task;
}

type Coach = MemberRequest & {
  readonly guildId: string;
  readonly placeId: string;
  readonly member: { readonly name: string };
};

const MOST_LISTED = 250;

/** What coaches have set. One that has expired, or been cancelled, is gone at once, and its rows follow in steps. */
export class HomeworkStore {
  constructor(
    private readonly db: Database,
    private readonly memberData: MemberData,
    private readonly now: Now,
  ) {}

  /** Undefined if the coach has as many as may be kept. */
  set(
    coach: Coach,
    terms: Pick<Homework, 'name' | 'roleId' | 'dueAt'>,
    tasks: readonly Task[],
  ): Promise<Homework | undefined> {
    const owner = { guildId: coach.guildId, ownerId: coach.member.id };
    return this.memberData.storeFor(coach, async (tx) => {
      if ((await tx.homework.count({ where: { ...owner, ...this.kept() } })) >= HOMEWORK_LIMITS.sets)
        return undefined;
      const row = await tx.homework.create({
        data: {
          ...owner,
          ...terms,
          ownerName: coach.member.name,
          placeId: coach.placeId,
          setAt: this.now(),
          shardKey: shardKeyOf(coach.guildId),
          size: tasks.length,
          expiresAt: terms.dueAt + HOMEWORK_LIMITS.daysKept * DAY,
        },
      });
      await tx.homeworkPosition.createMany({
        data: tasks.map((task, index) => ({
          homeworkId: row.id,
          number: index + 1,
          task: JSON.stringify(task),
        })),
      });
      return homeworkOf(row);
    });
  }

  async byId(audience: Audience, id: number): Promise<Homework | undefined> {
    const row = await this.db.homework.findFirst({ where: { id, ...this.kept() } });
    return row && (await isSeenBy(audience, whereSet(row))) ? homeworkOf(row) : undefined;
  }

  /** Newest first: the asker's own, and those for any of `roleIds`, or for any role if that is undefined. */
  async concerning(asker: Required<Audience>, roleIds: readonly string[] | undefined): Promise<Homework[]> {
    const rows = await this.db.homework.findMany({
      where: {
        guildId: asker.guildId,
        ...this.kept(),
        ...(roleIds && { OR: [{ ownerId: asker.memberId }, { roleId: { in: [...roleIds] } }] }),
      },
      orderBy: { id: 'desc' },
      take: MOST_LISTED,
    });
    return (await seenAmong(asker, rows, whereSet)).map(homeworkOf);
  }

  async item(where: { id: number } | { homeworkId: number; number: number }): Promise<Item | undefined> {
    const row = await this.db.homeworkPosition.findFirst({ where });
    return row ? itemOf(row) : undefined;
  }

  async items(homeworkId: number): Promise<Item[]> {
    return (
      await this.db.homeworkPosition.findMany({ where: { homeworkId }, orderBy: { number: 'asc' } })
    ).map(itemOf);
  }

  /** The positions of the latest homeworks that this coach has set, or that this role has had. */
  async latestTasks(coach: Required<Audience>, roleId: string): Promise<Task[]> {
    // One for everyone goes to the pupils of every role.
    const sets = await this.concerning(coach, roleId === coach.guildId ? undefined : [coach.guildId, roleId]);
    const ids = sets.slice(0, HOMEWORK_LIMITS.sets).map(({ id }) => id);
    const rows = await this.db.homeworkPosition.findMany({ where: { homeworkId: { in: ids } } });
    return rows.map((row) => itemOf(row).task);
  }

  async cancel(id: number): Promise<void> {
    await this.db.homework.updateMany({ where: { id }, data: { expiresAt: 0 } });
  }

  async clearExpired(shards: Shards): Promise<boolean> {
    const [id] = await dueIds(
      this.db,
      { table: 'Homework', id: 'id', column: 'expiresAt' },
      this.now(),
      shards,
    );
    if (id) while ((await backgroundStep(() => removeSome(this.db, Number(id)))) > 0);
    return id !== undefined;
  }

  private kept(): { expiresAt: { gt: number } } {
    return { expiresAt: { gt: this.now() } };
  }
}

/** Deletes a bounded part of a homework, its own row last, and returns how many rows that was. */
export function removeSome(tx: Transaction, homeworkId: number): Promise<number> {
  return firstToFindRows(
    () => tx.homeworkPosition.deleteMany({ where: { homeworkId } }),
    () => tx.homeworkAnswer.deleteMany({ where: { homeworkId }, limit: ROWS_A_STEP }),
    () => tx.homework.deleteMany({ where: { id: homeworkId } }),
  );
}

function whereSet({ guildId, placeId, ownerId }: HomeworkRow): Placed {
  return { guildId, placeId, ownerIds: [ownerId] };
}

function homeworkOf({ shardKey: _shardKey, expiresAt: _expiresAt, dueAt, ...row }: HomeworkRow): Homework {
  return { ...row, setAt: Number(row.setAt), dueAt: Number(dueAt) };
}

function itemOf(row: HomeworkPosition): Item {
  return { ...row, task: TASK.parse(JSON.parse(row.task)) };
}
