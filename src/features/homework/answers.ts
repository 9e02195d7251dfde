import { z } from 'zod';
import { numberedSan } from '../../chess/notation/san.js';
import type { Database } from '../../db/database.js';
import type { HomeworkAnswer } from '../../db/generated/sqlite/client.js';
import { sqlIds } from '../../db/shards.js';
import type { MemberData, MemberRequest } from '../../service/member-data.js';
import { inSteps, ROWS_A_STEP } from '../../service/personal-data.js';
import type { Now } from '../../support/time.js';
import {
  type Attempt,
  type AttemptChange,
  type Exercise,
  movesSinceStart,
  replayed,
} from '../exercises/exercise.js';
import type { Homework, Item } from './homework-store.js';
import { exerciseOf, HOMEWORK_LIMITS } from './task.js';

const OUTCOME = z.enum(['solved', 'revealed']).nullable();

/** A pupil's work on one position. */
export interface Answer extends Omit<HomeworkAnswer, 'wrong' | 'outcome' | 'endedAt'> {
  /** Such as `12... Nf6`, in the order in which they were first tried. */
  readonly wrong: readonly string[];
  readonly outcome: z.infer<typeof OUTCOME>;
  readonly endedAt: number | null;
}

/** How many positions of one homework a pupil who has begun it has solved. */
export interface Score {
  readonly homeworkId: number;
  readonly userId: string;
  readonly name: string;
  readonly solved: number;
}

type Pupil = MemberRequest & { readonly member: { readonly name: string } };

export class Answers {
  constructor(
    private readonly db: Database,
    private readonly memberData: MemberData,
    private readonly now: Now,
  ) {}

  async of(userId: string, homeworkIds: readonly number[]): Promise<Answer[]> {
    const where = { userId, homeworkId: { in: [...homeworkIds] } };
    return (await this.db.homeworkAnswer.findMany({ where })).map(answerOf);
  }

  /** For weeks of one series, whose coach is no pupil. */
  async scores(weeks: readonly Homework[]): Promise<Score[]> {
    const rows = await this.db.$plain.select<Omit<Score, 'solved'> & { solved: unknown }>(
      `SELECT "homeworkId", "userId", MAX("name") AS name, SUM(CASE WHEN "outcome" = 'solved' THEN 1 ELSE 0 END) AS solved
      FROM "HomeworkAnswer" WHERE "homeworkId" IN ${sqlIds(weeks.map(({ id }) => id))} AND "userId" <> ?
      GROUP BY "homeworkId", "userId"`,
      weeks[0]?.ownerId ?? '',
    );
    return rows.map((row) => ({ ...row, solved: Number(row.solved) }));
  }

  /** By pupil, and then by position. */
  async *to(homeworkId: number): AsyncGenerator<Answer> {
    const rows = inSteps<HomeworkAnswer>(({ userId, number } = { userId: '', number: 0 } as HomeworkAnswer) =>
      this.db.homeworkAnswer.findMany({
        where: {
          homeworkId,
          userId: { gte: userId },
          OR: [{ userId: { gt: userId } }, { number: { gt: number } }],
        },
        orderBy: [{ userId: 'asc' }, { number: 'asc' }],
        take: ROWS_A_STEP,
      }),
    );
    for await (const row of rows) yield answerOf(row);
  }

  /** The pupil's answer as it stands, begun if need be. Undefined if there is no room for another pupil. */
  open(pupil: Pupil, { homeworkId, number, task }: Item, coachId: string): Promise<Answer | undefined> {
    const { id: userId, name } = pupil.member;
    return this.memberData.storeFor(pupil, async (tx) => {
      if (userId !== coachId && (await tx.homeworkAnswer.count({ where: { homeworkId, userId } })) === 0) {
        const [counted] = await tx.$queryRaw<{ pupils: unknown }[]>`
          SELECT COUNT(DISTINCT "userId") AS pupils FROM "HomeworkAnswer"
          WHERE "homeworkId" = ${homeworkId} AND "userId" <> ${coachId}`;
        if (Number(counted?.pupils) >= HOMEWORK_LIMITS.pupils) return undefined;
      }
      const key = { homeworkId, userId, number };
      return answerOf(
        await tx.homeworkAnswer.upsert({
          where: { homeworkId_userId_number: key },
          create: { ...key, name, plies: exerciseOf(task).start.length },
          update: { name },
        }),
      );
    });
  }

  /** Undefined if it is no longer as it was read. */
  async advance(
    seen: Answer,
    exercise: Exercise,
    { board, hints = seen.hints, event, tried }: AttemptChange,
  ): Promise<Answer | undefined> {
    const wrong = [...new Set([...seen.wrong, ...(tried ? [numberedSan(tried)] : [])])];
    const answer: Answer = {
      ...seen,
      plies: board?.length ?? seen.plies,
      moves: board && exercise.goal.kind !== 'line' ? movesSinceStart(exercise, board) : seen.moves,
      hints,
      hintsUsed: seen.hintsUsed + Number(event === 'hinted'),
      wrong: wrong.slice(0, HOMEWORK_LIMITS.wrongMoves),
      ...((event === 'solved' || event === 'revealed') && { outcome: event, endedAt: this.now() }),
    };
    const { count } = await this.db.homeworkAnswer.updateMany({ where: rowOf(seen), data: rowOf(answer) });
    return count > 0 ? answer : undefined;
  }
}

export function attemptOf(exercise: Exercise, { plies, moves, hints, outcome }: Answer): Attempt {
  const { goal } = exercise;
  const board = goal.kind === 'line' ? goal.line.upTo(plies) : replayed(exercise, moves ?? '');
  return { board, hints, isOver: outcome !== null };
}

function answerOf({ wrong, outcome, endedAt, ...row }: HomeworkAnswer): Answer {
  return {
    ...row,
    wrong: wrong.split(',').filter(Boolean),
    outcome: OUTCOME.parse(outcome),
    endedAt: endedAt === null ? null : Number(endedAt),
  };
}

function rowOf(answer: Answer): Omit<Answer, 'wrong'> & { wrong: string } {
  return { ...answer, wrong: answer.wrong.join(',') };
}
