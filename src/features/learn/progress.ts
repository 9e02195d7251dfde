import type { LessonAttempt } from '../../db/generated/sqlite/client.js';
import type { MemberRequest } from '../../service/member-data.js';
import type { PersonalData } from '../../service/personal-data.js';
import type { Core } from '../core-parts.js';
import { type AttemptChange, movesMade, movesSinceStart } from '../exercises/exercise.js';
import type { LessonStep } from './course.js';

/** Where a member stands in the course. */
export interface Standing {
  readonly solved: ReadonlySet<number>;
  readonly latest: LessonAttempt | undefined;
}

/** Members' work on the course. It holds in every server. */
export class CourseProgress {
  constructor(private readonly parts: Core<'db' | 'memberData'>) {}

  async of(userId: string): Promise<Standing> {
    const rows = await this.parts.db.lessonAttempt.findMany({ where: { userId } });
    return {
      solved: new Set(rows.filter(({ best }) => best !== null).map(({ exerciseId }) => exerciseId)),
      latest: rows.find(({ isLatest }) => isLatest),
    };
  }

  async attempt(userId: string, exerciseId: number): Promise<LessonAttempt | undefined> {
    const where = { userId_exerciseId: { userId, exerciseId } };
    return (await this.parts.db.lessonAttempt.findUnique({ where })) ?? undefined;
  }

  /** One that is under way goes on where it was, and one that is over begins again. */
  open(request: MemberRequest, exerciseId: number): Promise<LessonAttempt> {
    const userId = request.member.id;
    return this.parts.memberData.storeFor(request, async (tx) => {
      await tx.lessonAttempt.updateMany({ where: { userId, isLatest: true }, data: { isLatest: false } });
      await tx.lessonAttempt.updateMany({
        where: { userId, exerciseId, isOver: true },
        data: { isOver: false, moves: '', hints: 0 },
      });
      return tx.lessonAttempt.upsert({
        where: { userId_exerciseId: { userId, exerciseId } },
        create: { userId, exerciseId },
        update: { isLatest: true },
      });
    });
  }

  /** Undefined if it is no longer as it was read. */
  async advance(
    seen: LessonAttempt,
    { exercise }: LessonStep,
    { board, hints = seen.hints, isOver = seen.isOver, event }: AttemptChange,
  ): Promise<LessonAttempt | undefined> {
    const made = board && event === 'solved' ? movesMade(exercise, board) : undefined;
    const data = {
      moves: board ? movesSinceStart(exercise, board) : seen.moves,
      hints,
      isOver,
      best: made === undefined ? seen.best : Math.min(made, seen.best ?? made),
    };
    const { count } = await this.parts.db.lessonAttempt.updateMany({ where: seen, data });
    return count > 0 ? { ...seen, ...data } : undefined;
  }

  personalData(): PersonalData {
    return {
      export: async (userId) => ({
        lessons: await this.parts.db.lessonAttempt.findMany({ where: { userId }, omit: { userId: true } }),
      }),
      eraseSome: async (tx, userId) => (await tx.lessonAttempt.deleteMany({ where: { userId } })).count,
    };
  }
}
