import { replayed } from '../../src/features/exercises/exercise.js';
import { type LessonStep } from '../../src/features/learn/course.js';
import { type Club } from './club.js';
import { Solver } from './solver.js';

export const boardOf = async (club: Club, { id, exercise }: LessonStep) =>
  replayed(exercise, (await club.bot.db.lessonAttempt.findFirstOrThrow({ where: { exerciseId: id } })).moves);

export async function openAt(club: Club, ada: Solver, id: number) {
  await club.bot.db.lessonAttempt.deleteMany();
  await club.bot.db
    .$executeRaw`INSERT INTO "LessonAttempt" ("userId", "exerciseId") VALUES (${ada.member.id}, ${id})`;
  return ada.send('learn');
}
