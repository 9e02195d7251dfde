import type { SqlDriverAdapter, SqlQuery } from '@prisma/driver-adapter-utils';

interface Write {
  readonly query: SqlQuery;
  readonly settle: (count: number | Promise<number>) => void;
}

/**
 * SQLite waits for the disk on the event loop, so the writes of one turn share a commit. The further behind the
 * process is, the less each write then costs. None is answered before its commit.
 */
export class GroupCommit {
  private waiting: Write[] = [];

  constructor(private readonly adapter: SqlDriverAdapter) {}

  /** Resolves to how many rows it changed. */
  execute(query: SqlQuery): Promise<number> {
    if (this.waiting.length === 0) setImmediate(() => this.flush());
    return new Promise((settle) => this.waiting.push({ query, settle }));
  }

  private flush(): void {
    const writes = this.waiting;
    this.waiting = [];
    const shared = writes.length > 1 ? this.commit(writes) : Promise.resolve(undefined);
    writes.forEach(({ query, settle }, index) =>
      settle(shared.then((counts) => counts?.[index] ?? this.adapter.executeRaw(query))),
    );
  }

  /** Undefined if one of the writes fails. Each is then tried alone, so that it takes no other with it. */
  private async commit(writes: readonly Write[]): Promise<number[] | undefined> {
    const tx = await this.adapter.startTransaction();
    const counts: number[] = [];
    try {
      for (const { query } of writes) counts.push(await tx.executeRaw(query));
    } catch {
      await tx.rollback();
      return undefined;
    }
    await tx.commit();
    return counts;
  }
}
