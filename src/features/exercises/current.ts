import { isDeepStrictEqual } from 'node:util';
import type { Database, PersonalTransaction } from '../../db/database.js';
import type { Solver } from '../../db/generated/sqlite/client.js';
import { MemberData, type MemberRequest } from '../../service/member-data.js';
import { NEWCOMER } from '../../support/glicko.js';
import type { Now } from '../../support/time.js';
import { ANY_THEME, type ExerciseKind, type PuzzleFilter } from './exercise.js';

/** The exercise that `/solve` answers, and what was asked of it, which holds for the next too. */
interface Current {
  readonly kind: string;
  readonly id: number;
  readonly filter: PuzzleFilter;
}

/** Which exercise each member is at. It is kept in their `Solver` row, beside their puzzle rating. */
export class CurrentExercises {
  constructor(private readonly parts: { db: Database; memberData: MemberData; now: Now }) {}

  async of(userId: string): Promise<Current | undefined> {
    const solver = await this.parts.db.solver.findUnique({ where: { userId } });
    if (!solver?.puzzleId) return undefined;
    const filter = { theme: solver.askedTheme ?? ANY_THEME, rating: solver.askedRating ?? 0 };
    return { kind: solver.kind, id: solver.puzzleId, filter };
  }

  async set(request: MemberRequest, wanted: Current & { kind: ExerciseKind }): Promise<void> {
    const { kind, id, filter } = wanted;
    if (isDeepStrictEqual(await this.of(request.member.id), wanted)) return;
    const asked = { askedTheme: filter.theme, askedRating: filter.rating };
    await this.parts.memberData.storeFor(request, (tx) => this.point(tx, request.member.id, kind, id, asked));
  }

  /** Makes the row if there is none, and returns it. */
  point(
    tx: PersonalTransaction,
    userId: string,
    kind: ExerciseKind,
    puzzleId: number,
    asked?: Pick<Solver, 'askedTheme' | 'askedRating'>,
  ): Promise<Solver> {
    return tx.solver.upsert({
      where: { userId },
      create: { userId, kind, puzzleId, ...asked, ...NEWCOMER, ratedAt: this.parts.now() },
      update: { kind, puzzleId, ...asked },
    });
  }
}
