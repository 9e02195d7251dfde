import type { Database, Transaction } from '../../db/database.js';
import type { PuzzleAttempt, Solver, ThemeScore } from '../../db/generated/sqlite/client.js';
import type { Actor } from '../../service/audience.js';
import { MemberData, type MemberRequest } from '../../service/member-data.js';
import { afterIdling, rate } from '../../support/glicko.js';
import { NO_SERVER } from '../../support/shards.js';
import type { Now } from '../../support/time.js';
import { CurrentExercises } from '../exercises/current.js';
import { type AttemptChange, changeInPlies } from '../exercises/exercise.js';
import type { Puzzle } from './puzzle.js';
import { afterAttempt, DEVIATIONS } from './puzzle-rating.js';
import { revise, type Traits } from './puzzle-rows.js';
import { enrol } from './scores.js';
import { countThemes, weakestThemes } from './theme-scores.js';

/** Where a member stands in one puzzle. */
export interface Progress {
  readonly attempt: PuzzleAttempt;
  readonly solver: Solver;
  /** Set when this step moved the rating. */
  readonly ratingBefore?: number;
  /** Set when this step was the hint that made it unrated. */
  readonly becameUnrated?: boolean;
}

/** Members' puzzle ratings, streaks and attempts. They hold in every server. */
export class Solvers {
  constructor(
    private readonly db: Database,
    private readonly memberData: MemberData,
    private readonly current: CurrentExercises,
    private readonly now: Now,
  ) {}

  async find(userId: string): Promise<Solver | undefined> {
    return (await this.db.solver.findUnique({ where: { userId } })) ?? undefined;
  }

  weakestThemes(userId: string): Promise<ThemeScore[]> {
    return weakestThemes(this.db, userId);
  }

  async progress(userId: string, puzzleId: number): Promise<Progress | undefined> {
    const solver = await this.find(userId);
    const attempt = await this.db.puzzleAttempt.findUnique({
      where: { userId_puzzleId: { userId, puzzleId } },
    });
    return solver && attempt ? { solver, attempt } : undefined;
  }

  /** Makes a puzzle the member's present one. One that they have finished starts again, but is not scored again. */
  open(request: MemberRequest, puzzleId: number): Promise<Progress> {
    const userId = request.member.id;
    return this.memberData.storeFor(request, async (tx) => {
      const solver = await this.current.point(tx, userId, 'puzzle', puzzleId);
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
    request: Actor,
    seen: PuzzleAttempt,
    puzzle: Puzzle,
    change: AttemptChange,
  ): Promise<Progress | undefined> {
    const { event } = change;
    return this.memberData.storeFor(request, async (tx) => {
      const attempt = {
        ...seen,
        ...changeInPlies(change),
        isScored: seen.isScored || event !== undefined,
        isRevealed: seen.isRevealed || event === 'revealed',
      };
      if ((await tx.puzzleAttempt.updateMany({ where: seen, data: attempt })).count === 0) return undefined;
      const solver = await this.current.point(tx, seen.userId, 'puzzle', puzzle.id);
      if (seen.isScored || !event) return { attempt, solver };
      if (event === 'hinted') return { attempt, solver, becameUnrated: true };
      if (request.guildId !== NO_SERVER) await enrol(tx, request.guildId, request.member);
      const result = { isSolved: event === 'solved', lead: solver.rating - puzzle.rating };
      await countThemes(tx, seen.userId, puzzle.themes, result);
      return {
        attempt,
        solver: await this.score(tx, solver, puzzle, result.isSolved),
        ratingBefore: solver.rating,
      };
    });
  }

  /** The member and the puzzle are each rated against the other as it was before. */
  private async score(tx: Transaction, solver: Solver, { id }: Puzzle, isSolved: boolean): Promise<Solver> {
    const now = this.now();
    const before = afterIdling(solver, now - Number(solver.ratedAt));
    let rated = before;
    const correct = (stored: Traits): Traits => {
      const opponent = { rating: stored.rating, deviation: stored.deviation ?? DEVIATIONS.imported };
      rated = rate(before, [{ opponent, score: Number(isSolved) }]);
      return { ...stored, ...afterAttempt(opponent, before, isSolved), isCorrected: true };
    };
    await revise(tx, new Map([[id, correct]]));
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
