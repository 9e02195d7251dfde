import type { Database } from '../../db/database.js';
import { firstToFindRows, inSteps, type PersonalData, ROWS_A_STEP } from '../../service/personal-data.js';

export function puzzleData(db: Database): PersonalData {
  return {
    export: async (userId) => ({
      puzzleRating: await db.solver.findUnique({ where: { userId } }),
      puzzlesSeen: inSteps<{ puzzleId: number }>((last) =>
        db.puzzleAttempt.findMany({
          where: { userId, puzzleId: { gt: last?.puzzleId ?? 0 } },
          omit: { userId: true },
          orderBy: { puzzleId: 'asc' },
          take: ROWS_A_STEP,
        }),
      ),
      dailyPuzzlesSolved: await db.dailySolve.findMany({ where: { userId } }),
    }),
    eraseSome: (tx, userId) =>
      firstToFindRows(
        () => tx.solver.deleteMany({ where: { userId } }),
        () => tx.puzzleAttempt.deleteMany({ where: { userId }, limit: ROWS_A_STEP }),
        () => tx.dailySolve.deleteMany({ where: { userId } }),
      ),
  };
}
