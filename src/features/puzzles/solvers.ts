import { isDeepStrictEqual } from 'node:util';
import type { Database, PersonalTransaction, Transaction } from '../../db/database.js';
import type { PuzzleAttempt, Solver } from '../../db/generated/sqlite/client.js';
import type { AttemptChange, ExerciseKind, PuzzleFilter } from '../../service/exercise.js';
import type { MemberRequest } from '../../service/member-data.js';
import { MemberData } from '../../service/member-data.js';
import { afterIdling, NEWCOMER, rate } from '../../support/glicko.js';
import type { Now } from '../../support/time.js';
import { ANY_THEME } from './library.js';
import type { Puzzle } from './puzzle.js';

/** A puzzle's rating is taken as fairly well known. */
const PUZZLE_DEVIATION = 90;

/** Where a member stands in one puzzle. */
export interface Progress {
  readonly attempt: PuzzleAttempt;
  readonly solver: Solver;
  /** Set when this step moved the rating. */
  readonly ratingBefore?: number;
  /** Set when this step was the hint that made it unrated. */
  readonly becameUnrated?: boolean;
}

/** The exercise that `/solve` answers, and what was asked of it, which holds for the next too. */
interface Present {
  readonly kind: string;
  readonly id: number;
  readonly filter: PuzzleFilter;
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

  async present(userId: string): Promise<Present | undefined> {
    const solver = await this.find(userId);
    if (!solver?.puzzleId) return undefined;
    const filter = { theme: solver.askedTheme ?? ANY_THEME, rating: solver.askedRating ?? 0 };
    return { kind: solver.kind, id: solver.puzzleId, filter };
  }

  async makePresent(request: MemberRequest, wanted: Present & { kind: ExerciseKind }): Promise<void> {
    const { kind, id, filter } = wanted;
    if (isDeepStrictEqual(await this.present(request.member.id), wanted)) return;
    const asked = { askedTheme: filter.theme, askedRating: filter.rating };
    await this.memberData.storeFor(request, (tx) => this.point(tx, request.member.id, kind, id, asked));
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
      if (seen.isScored || !event) return { attempt, solver };
      if (event === 'hinted') return { attempt, solver, becameUnrated: true };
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
    asked?: Pick<Solver, 'askedTheme' | 'askedRating'>,
  ): Promise<Solver> {
    return tx.solver.upsert({
      where: { userId },
      create: { userId, kind, puzzleId, ...asked, ...NEWCOMER, ratedAt: this.now() },
      update: { kind, puzzleId, ...asked },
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
