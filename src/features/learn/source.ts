import type { LessonAttempt } from '../../db/generated/sqlite/client.js';
import { ok, refuse } from '../../support/result.js';
import { replayed } from '../exercises/exercise.js';
import type { ExerciseSource, Learner, OpenExercise, Opened } from '../exercises/source.js';
import { endOfCourseMessage, lessonWords } from './chat/views.js';
import { type Lesson, type LessonStep, STEPS, stepAfter, stepById } from './course.js';
import type { CourseProgress } from './progress.js';

/** The course's exercises. */
export class Lessons implements ExerciseSource {
  constructor(private readonly progress: CourseProgress) {}

  async find({ member }: Learner, id: number): Promise<Opened | undefined> {
    const step = stepById(id);
    const attempt = step && (await this.progress.attempt(member.id, id));
    return attempt && ok(await this.openExercise(step, attempt));
  }

  async next(learner: Learner, id: number): Promise<Opened> {
    const { solved } = await this.progress.of(learner.member.id);
    const step = stepById(id);
    const next = step ? stepAfter(step, solved) : STEPS[0];
    return next ? this.open(learner, next) : refuse(endOfCourseMessage(learner.reader, solved));
  }

  /** Where the member left off. */
  async resume(learner: Learner): Promise<Opened> {
    const { latest } = await this.progress.of(learner.member.id);
    const unfinished = latest && !latest.isOver && stepById(latest.exerciseId);
    return unfinished ? this.open(learner, unfinished) : this.next(learner, latest?.exerciseId ?? 0);
  }

  /** At its first exercise that is not solved, or else at its start. */
  async openLesson(learner: Learner, { steps }: Lesson): Promise<Opened> {
    const { solved } = await this.progress.of(learner.member.id);
    return this.open(learner, steps.find(({ id }) => !solved.has(id)) ?? steps[0]!);
  }

  private async open(learner: Learner, step: LessonStep): Promise<Opened> {
    return ok(await this.openExercise(step, await this.progress.open(learner, step.id)));
  }

  private async openExercise(step: LessonStep, stored: LessonAttempt): Promise<OpenExercise> {
    const { exercise } = step;
    const attempt = { board: replayed(exercise, stored.moves), hints: stored.hints, isOver: stored.isOver };
    const solved = stored.isOver ? (await this.progress.of(stored.userId)).solved : undefined;
    return {
      kind: 'lesson',
      id: step.id,
      what: { kind: 'lesson' },
      exercise,
      attempt,
      origin: { kind: 'lesson' },
      isRepeatable: true,
      words: (reader) => lessonWords(reader, step, attempt, solved),
      advance: async (_learner, change) => {
        const after = await this.progress.advance(stored, step, change);
        return after && this.openExercise(step, after);
      },
    };
  }
}
