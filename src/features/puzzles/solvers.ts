import type { Database, Transaction } from '../../db/database.js';
import type { PuzzleAttempt, Solver } from '../../db/generated/sqlite/client.js';
import type { MemberRequest } from '../../service/member-data.js';
import { MemberData } from '../../service/member-data.js';
import { afterIdling, NEWCOMER, rate } from '../../support/glicko.js';
import type { Now } from '../../support/time.js';
import type { Puzzle } from './puzzle.js';

/** A puzzle's rating is taken as fairly well known. */
const PUZZLE_DEVIATION = 90;

export type AttemptChange = Partial<Pick<PuzzleAttempt, 'plies' | 'isOver' | 'isRevealed'>> & {
  /** Only an attempt's first such event counts. A hint takes the puzzle out of the rating. */
  readonly event?: 'solved' | 'failed' | 'hinted';
};

/** Where a member stands in one puzzle. */
export interface Progress {
  readonly attempt: PuzzleAttempt;
  readonly solver: Solver;
  /** Set when this step moved the rating. */
  readonly ratingBefore?: number;
}

/** Members' puzzle ratings, streaks and attempts. They hold in every server. */
export class Solvers {
  constructor(
    private readonly db: Database,
    private readonly memberData: MemberData,
    private readonly now: Now,
  ) {}

  async find(userId: string): Promise<Solver | undefined> {
    return (await this.db.solver.findUnique({ where: { userId } })) ?? undefined;
  }

  /** In that puzzle, or in the member's present one. */
  async progress(userId: string, inPuzzle?: number): Promise<Progress | undefined> {
    const solver = await this.find(userId);
    const puzzleId = inPuzzle ?? solver?.puzzleId;
    const attempt =
      puzzleId &&
      (await this.db.puzzleAttempt.findUnique({ where: { userId_puzzleId: { userId, puzzleId } } }));
    return solver && attempt ? { solver, attempt } : undefined;
  }

  /** Makes a puzzle the member's present one. One that they have finished starts again, but is not scored again. */
  open(request: MemberRequest, puzzleId: number): Promise<Progress> {
    const userId = request.member.id;
    return this.memberData.storeFor(request, async (tx) => {
      const solver = await tx.solver.upsert({
        where: { userId },
        create: { userId, puzzleId, ...NEWCOMER, ratedAt: this.now() },
        update: { puzzleId },
      });
      await tx.puzzleAttempt.updateMany({
        where: { userId, puzzleId, isOver: true },
        data: { isOver: false, plies: 1 },
      });
      const attempt = await tx.puzzleAttempt.upsert({
        where: { userId_puzzleId: { userId, puzzleId } },
        create: { userId, puzzleId },
        update: {},
      });
      return { solver, attempt };
    });
  }

  /** Undefined if the attempt is no longer as it was read, as after a doubled tap. */
  advance(
    request: MemberRequest,
    seen: PuzzleAttempt,
    puzzle: Puzzle,
    { event, ...change }: AttemptChange,
  ): Promise<Progress | undefined> {
    return this.memberData.storeFor(request, async (tx) => {
      const attempt = { ...seen, ...change, isScored: seen.isScored || event !== undefined };
      if ((await tx.puzzleAttempt.updateMany({ where: seen, data: attempt })).count === 0) return undefined;
      const solver = await tx.solver.update({
        where: { userId: seen.userId },
        data: { puzzleId: puzzle.id },
      });
      if (seen.isScored || !event || event === 'hinted') return { attempt, solver };
      return {
        attempt,
        solver: await this.score(tx, solver, puzzle, event === 'solved'),
        ratingBefore: solver.rating,
      };
    });
  }

  private score(tx: Transaction, solver: Solver, { rating }: Puzzle, isSolved: boolean): Promise<Solver> {
    const now = this.now();
    const rated = rate(afterIdling(solver, now - Number(solver.ratedAt)), [
      { opponent: { rating, deviation: PUZZLE_DEVIATION }, score: Number(isSolved) },
    ]);
    const streak = isSolved ? solver.streak + 1 : 0;
    return tx.solver.update({
      where: { userId: solver.userId },
      data: {
        ...rated,
        ratedAt: now,
        streak,
        bestStreak: Math.max(streak, solver.bestStreak),
        solved: solver.solved + Number(isSolved),
      },
    });
  }
}
