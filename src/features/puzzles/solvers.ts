import type { Database, PersonalTransaction, Transaction } from '../../db/database.js';
import type { PuzzleAttempt, Solver } from '../../db/generated/sqlite/client.js';
import type { AttemptChange, ExerciseKind } from '../../service/exercise.js';
import type { MemberRequest } from '../../service/member-data.js';
import { MemberData } from '../../service/member-data.js';
import { afterIdling, NEWCOMER, rate } from '../../support/glicko.js';
import type { Now } from '../../support/time.js';
import type { Puzzle } from './puzzle.js';

/** A puzzle's rating is taken as fairly well known. */
const PUZZLE_DEVIATION = 90;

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

  async progress(userId: string, puzzleId: number): Promise<Progress | undefined> {
    const solver = await this.find(userId);
    const attempt = await this.db.puzzleAttempt.findUnique({
      where: { userId_puzzleId: { userId, puzzleId } },
    });
    return solver && attempt ? { solver, attempt } : undefined;
  }

  /** The exercise that `/solve` answers. */
  async present(userId: string): Promise<{ kind: string; id: number } | undefined> {
    const solver = await this.find(userId);
    return solver?.puzzleId ? { kind: solver.kind, id: solver.puzzleId } : undefined;
  }

  async makePresent(request: MemberRequest, kind: ExerciseKind, id: number): Promise<void> {
    const present = await this.present(request.member.id);
    if (present?.kind !== kind || present.id !== id)
      await this.memberData.storeFor(request, (tx) => this.point(tx, request.member.id, kind, id));
  }

  /** Makes a puzzle the member's present one. One that they have finished starts again, but is not scored again. */
  open(request: MemberRequest, puzzleId: number): Promise<Progress> {
    const userId = request.member.id;
    return this.memberData.storeFor(request, async (tx) => {
      const solver = await this.point(tx, userId, 'puzzle', puzzleId);
      await tx.puzzleAttempt.updateMany({
        where: { userId, puzzleId, isOver: true },
        data: { isOver: false, plies: 1, hints: 0 },
      });
      const attempt = await tx.puzzleAttempt.upsert({
        where: { userId_puzzleId: { userId, puzzleId } },
        create: { userId, puzzleId },
        update: {},
      });
      return { solver, attempt };
    });
  }

  /** Undefined if the attempt is no longer as it was read. Only its first event counts, and a hint leaves it unrated. */
  advance(
    request: MemberRequest,
    seen: PuzzleAttempt,
    puzzle: Puzzle,
    { event, tried: _tried, ...change }: AttemptChange,
  ): Promise<Progress | undefined> {
    return this.memberData.storeFor(request, async (tx) => {
      const attempt = {
        ...seen,
        ...change,
        isScored: seen.isScored || event !== undefined,
        isRevealed: seen.isRevealed || event === 'revealed',
      };
      if ((await tx.puzzleAttempt.updateMany({ where: seen, data: attempt })).count === 0) return undefined;
      const solver = await this.point(tx, seen.userId, 'puzzle', puzzle.id);
      if (seen.isScored || !event || event === 'hinted') return { attempt, solver };
      return {
        attempt,
        solver: await this.score(tx, solver, puzzle, event === 'solved'),
        ratingBefore: solver.rating,
      };
    });
  }

  private point(
    tx: PersonalTransaction,
    userId: string,
    kind: ExerciseKind,
    puzzleId: number,
  ): Promise<Solver> {
    return tx.solver.upsert({
      where: { userId },
      create: { userId, kind, puzzleId, ...NEWCOMER, ratedAt: this.now() },
      update: { kind, puzzleId },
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
