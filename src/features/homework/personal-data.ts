import type { Database } from '../../db/database.js';
import { inSteps, type PersonalData, ROWS_A_STEP } from '../../service/personal-data.js';
import { type HomeworkStore, removeSome } from './homework-store.js';

/** A coach's deletion takes their homework with it, and the answers to it. */
export function homeworkData(db: Database, store: HomeworkStore): PersonalData {
  async function* setBy(ownerId: string): AsyncGenerator<object> {
    const sets = inSteps<{ id: number }>((last) =>
      db.homework.findMany({
        where: { ownerId, id: { gt: last?.id ?? 0 } },
        omit: { shardKey: true, ownerId: true },
        orderBy: { id: 'asc' },
        take: ROWS_A_STEP,
      }),
    );
    for await (const set of sets)
      yield { ...set, positions: (await store.items(set.id)).map(({ task }) => task) };
  }

  function answersOf(userId: string): AsyncGenerator<object> {
    return inSteps<{ homeworkId: number; number: number }>(
      ({ homeworkId, number } = { homeworkId: 0, number: 0 }) =>
        db.homeworkAnswer.findMany({
          where: { userId, OR: [{ homeworkId: { gt: homeworkId } }, { homeworkId, number: { gt: number } }] },
          omit: { userId: true },
          orderBy: [{ homeworkId: 'asc' }, { number: 'asc' }],
          take: ROWS_A_STEP,
        }),
    );
  }

  return {
    export: async (userId) => ({ homeworkSet: setBy(userId), homeworkAnswers: answersOf(userId) }),
    async eraseSome(tx, userId) {
      const own = await tx.homework.findFirst({ where: { ownerId: userId }, select: { id: true } });
      return own
        ? removeSome(tx, own.id)
        : (await tx.homeworkAnswer.deleteMany({ where: { userId }, limit: ROWS_A_STEP })).count;
    },
  };
}
