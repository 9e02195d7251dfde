import type { Database, PersonalTransaction, Transaction } from '../../db/database.js';
import type { HomeworkPosition, Homework as HomeworkRow } from '../../db/generated/sqlite/client.js';
import { dueIds } from '../../db/shards.js';
import { type Audience, isSeenBy, type Placed, seenAmong } from '../../service/audience.js';
import type { MemberData, MemberRequest } from '../../service/member-data.js';
import { firstToFindRows, ROWS_A_STEP } from '../../service/personal-data.js';
import { backgroundStep } from '../../support/background-step.js';
import { type Shards, shardKeyOf } from '../../support/shards.js';
import { DAY, type Now } from '../../support/time.js';
import { SERIES, type Series, seriesIdOf } from './series.js';
import { HOMEWORK_LIMITS, TASK, type Task } from './task.js';

/** The columns that say when work is owed. */
export type Owed = 'repeatAt' | 'cardOwedAt' | 'remindAt';

export interface Homework
  extends Omit<HomeworkRow, 'shardKey' | 'setAt' | 'dueAt' | 'expiresAt' | 'series' | Owed> {
  readonly setAt: number;
  readonly dueAt: number;
  readonly series: Series | undefined;
  /** Another week is to follow this one. */
  readonly isRepeating: boolean;
}

export interface Terms extends Pick<Homework, 'name' | 'roleId' | 'dueAt' | 'series'> {
  readonly reminds: boolean;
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
  set(coach: Coach, terms: Terms, tasks: readonly Task[]): Promise<Homework | undefined> {
    const owner = { guildId: coach.guildId, ownerId: coach.member.id };
    return this.memberData.storeFor(coach, async (tx) => {
      const own = await tx.homework.findMany({
        where: { ...owner, ...this.kept() },
        select: { id: true, seriesId: true },
      });
      if (new Set(own.map(seriesIdOf)).size >= HOMEWORK_LIMITS.sets) return undefined;
      const where = { ...owner, ownerName: coach.member.name, placeId: coach.placeId, seriesId: null };
      return this.create(tx, { ...where, ...terms }, tasks);
    });
  }

  /** Sets the week after this one, and owes its card. It does nothing if that has been done, or the series has ended. */
  setAfter(last: Homework, dueAt: number, tasks: readonly Task[]): Promise<void> {
    return this.memberData.whileLocked([last.ownerId], async (tx) => {
      const where = { id: last.id, repeatAt: { not: null } };
      if ((await tx.homework.updateMany({ where, data: { repeatAt: null } })).count === 0) return;
      await this.create(
        tx,
        { ...last, dueAt, seriesId: seriesIdOf(last), reminds: last.series!.reminds },
        tasks,
      );
    });
  }

  /** Whoever may see it. */
  async stored(id: number): Promise<Homework | undefined> {
    const row = await this.db.homework.findFirst({ where: { id, ...this.kept() } });
    return row ? homeworkOf(row) : undefined;
  }

  /** Those of its series that are still kept, up to this one, oldest first. */
  async weeksOf(homework: Homework): Promise<Homework[]> {
    const first = seriesIdOf(homework);
    const rows = await this.db.homework.findMany({
      where: { OR: [{ id: first }, { seriesId: first }], id: { lte: homework.id }, ...this.kept() },
      orderBy: { id: 'asc' },
    });
    return rows.map(homeworkOf);
  }

  /** Of the series that this is a week of. Says whether it was going on. */
  async endSeries(homework: Homework): Promise<boolean> {
    const first = seriesIdOf(homework);
    const where = { OR: [{ id: first }, { seriesId: first }], repeatAt: { not: null } };
    return (await this.db.homework.updateMany({ where, data: { repeatAt: null } })).count > 0;
  }

  async owed(column: Owed, shards: Shards, except: readonly number[]): Promise<number[]> {
    return (await dueIds(this.db, { table: 'Homework', id: 'id', column, except }, this.now(), shards)).map(
      Number,
    );
  }

  async clear(id: number, column: Owed): Promise<void> {
    await this.db.homework.updateMany({ where: { id }, data: { [column]: null } });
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
    return this.tasksOf(sets.slice(0, HOMEWORK_LIMITS.sets));
  }

  async tasksOf(homeworks: readonly Homework[]): Promise<Task[]> {
    const rows = await this.db.homeworkPosition.findMany({
      where: { homeworkId: { in: homeworks.map(({ id }) => id) } },
      orderBy: [{ homeworkId: 'asc' }, { number: 'asc' }],
    });
    return rows.map((row) => itemOf(row).task);
  }

  async cancel(id: number): Promise<void> {
    await this.db.homework.updateMany({ where: { id }, data: { expiresAt: 0, repeatAt: null } });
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

  private async create(
    tx: PersonalTransaction,
    terms: Terms & Pick<Homework, 'guildId' | 'ownerId' | 'ownerName' | 'placeId' | 'seriesId'>,
    tasks: readonly Task[],
  ): Promise<Homework> {
    const { guildId, ownerId, ownerName, placeId, seriesId, name, roleId, dueAt, series } = terms;
    const setAt = this.now();
    const row = await tx.homework.create({
      data: {
        guildId,
        ownerId,
        ownerName,
        placeId,
        seriesId,
        name,
        roleId,
        dueAt,
        setAt,
        shardKey: shardKeyOf(guildId),
        size: tasks.length,
        expiresAt: dueAt + HOMEWORK_LIMITS.daysKept * DAY,
        ...(series && { series: JSON.stringify(series), repeatAt: dueAt }),
        // The first week's card is the answer to the coach's command.
        cardOwedAt: seriesId === null ? null : setAt,
        remindAt: terms.reminds ? reminderTime({ setAt, dueAt }) : null,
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
  }

  private kept(): { expiresAt: { gt: number } } {
    return { expiresAt: { gt: this.now() } };
  }
}

/** A day before it is due, or halfway if that is later. */
export function reminderTime({ setAt, dueAt }: Pick<Homework, 'setAt' | 'dueAt'>): number {
  return dueAt - Math.min(DAY, Math.round((dueAt - setAt) / 2));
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

function homeworkOf(row: HomeworkRow): Homework {
  const { id, guildId, ownerId, ownerName, name, roleId, placeId, size, seriesId, series } = row;
  return {
    id,
    guildId,
    ownerId,
    ownerName,
    name,
    roleId,
    placeId,
    size,
    seriesId,
    setAt: Number(row.setAt),
    dueAt: Number(row.dueAt),
    series: series === null ? undefined : SERIES.parse(JSON.parse(series)),
    isRepeating: row.repeatAt !== null,
  };
}

function itemOf(row: HomeworkPosition): Item {
  return { ...row, task: TASK.parse(JSON.parse(row.task)) };
}
