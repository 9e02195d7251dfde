import type { Database } from '../../db/database.js';
import { firstToFindRows, inSteps, type PersonalData, ROWS_A_STEP } from '../../service/personal-data.js';
import { eraseRusher } from './rush/store.js';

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
      puzzleScores: await db.puzzleScore.findMany({ where: { userId }, omit: { userId: true } }),
      puzzleStreak: await db.streak.findUnique({ where: { userId }, omit: { userId: true } }),
      puzzleThemes: await db.themeScore.findMany({ where: { userId }, omit: { userId: true } }),
      stormsAndRaces: await db.rushPlayer.findMany({ where: { userId }, omit: { userId: true } }),
      dailyPuzzlesSolved: await db.dailySolve.findMany({ where: { userId } }),
    }),
    eraseSome: (tx, userId) =>
      firstToFindRows(
        () => tx.solver.deleteMany({ where: { userId } }),
        () => tx.puzzleAttempt.deleteMany({ where: { userId }, limit: ROWS_A_STEP }),
        () => tx.dailySolve.deleteMany({ where: { userId } }),
        // Before the scores, to which the end of a race would add.
        () => eraseRusher(tx, userId),
        () => tx.puzzleScore.deleteMany({ where: { userId } }),
        () => tx.streak.deleteMany({ where: { userId } }),
        () => tx.themeScore.deleteMany({ where: { userId } }),
      ),
  };
}
