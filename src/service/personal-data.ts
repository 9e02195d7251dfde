import type { Transaction } from '../db/database.js';
import { backgroundStep } from '../support/background-step.js';

/** How many rows one step of a deletion or an export may touch. */
export const ROWS_A_STEP = 200;

/** What some tables hold about a member, for `/privacy`. */
export interface PersonalData {
  /** The sections of their file. One that can grow long is an async iterable of its items. */
  export(userId: string): Promise<Record<string, unknown>>;
  /** Ends what the member has open in Discord, before their rows go. It may be called twice. */
  windUp?(userId: string): Promise<void>;
  /** Deletes a bounded part, and returns how many rows that was. It is called until that is none. */
  eraseSome(tx: Transaction, userId: string): Promise<number>;
  /** Deletes what belongs to these games, which are being deleted as they are nobody's any more. */
  eraseGames?(tx: Transaction, gameIds: readonly number[]): Promise<void>;
  /** Deletes what earlier deletions had to leave for a time, once that is over. */
  eraseLapsed?(): Promise<void>;
  /** Drops what is kept of the member in memory, once their rows are gone. */
  forget?(userId: string): void;
}

/** For `eraseSome`: runs the writes in order until one finds rows. */
export async function firstToFindRows(...writes: (() => Promise<{ count: number }>)[]): Promise<number> {
  for (const write of writes) {
    const { count } = await write();
    if (count > 0) return count;
  }
  return 0;
}

/** A long list, read a background step at a time. `read` gives the rows that follow `last`, and none at the end. */
export async function* inSteps<Row>(read: (last: Row | undefined) => Promise<Row[]>): AsyncGenerator<Row> {
  for (let last: Row | undefined; ; ) {
    const rows: Row[] = await backgroundStep(() => read(last));
    if (rows.length === 0) return;
    yield* rows;
    last = rows.at(-1);
  }
}

/** For a feature whose tables have several keepers, none of which needs more than an export and a deletion. */
export function joinPersonalData(
  ...parts: readonly Pick<PersonalData, 'export' | 'eraseSome' | 'eraseLapsed'>[]
): PersonalData {
  return {
    export: async (userId) =>
      Object.assign({}, ...(await Promise.all(parts.map((part) => part.export(userId))))),
    eraseSome: (tx, userId) =>
      firstToFindRows(...parts.map((part) => async () => ({ count: await part.eraseSome(tx, userId) }))),
    async eraseLapsed() {
      for (const part of parts) await part.eraseLapsed?.();
    },
  };
}
