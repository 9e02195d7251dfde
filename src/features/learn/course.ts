import { History } from '../../chess/history.js';
import { parseFen } from '../../chess/notation/fen.js';
import { parseSan } from '../../chess/notation/san.js';
import { PRACTICE } from '../../chess/variants/practice.js';
import { unwrap } from '../../support/result.js';
import type { PlainKey } from '../../text/generated/keys.js';
import type { Exercise } from '../exercises/exercise.js';
import type { LessonData } from './lessons/lesson-data.js';
import { PIECES } from './lessons/pieces.js';
import { PLAY } from './lessons/play.js';
import { RULES } from './lessons/rules.js';

export interface Lesson extends Omit<LessonData, 'rows'> {
  readonly steps: readonly LessonStep[];
}

/** One exercise of the course. */
export interface LessonStep {
  readonly id: number;
  /** In its lesson, from 1. */
  readonly place: number;
  readonly task: PlainKey;
  readonly exercise: Exercise;
  readonly par: number;
}

const IDS_A_LESSON = 100;

export const COURSE: readonly Lesson[] = [...PIECES, ...RULES, ...PLAY].map(({ rows, ...lesson }) => ({
  ...lesson,
  steps: rows.map(([task, fen, goal, par, lead], index) => {
    let start = History.from(unwrap(parseFen(fen, goal.kind === 'collect' ? PRACTICE : undefined)));
    for (const san of lead?.split(' ') ?? []) start = start.play(parseSan(start.position, san)!);
    const place = index + 1;
    return { id: lesson.number * IDS_A_LESSON + place, place, task, exercise: { start, goal }, par };
  }),
}));

export const STEPS: readonly LessonStep[] = COURSE.flatMap(({ steps }) => steps);

export function stepById(id: number): LessonStep | undefined {
  return STEPS.find((step) => step.id === id);
}

export function lessonOf(step: LessonStep): Lesson {
  return COURSE.find(({ steps }) => steps.includes(step))!;
}

/** A lesson is gone through in order, also for a second time. After it, what has been solved is passed over. */
export function stepAfter(step: LessonStep, solved: ReadonlySet<number>): LessonStep | undefined {
  return (
    lessonOf(step).steps[step.place] ?? STEPS.slice(STEPS.indexOf(step) + 1).find(({ id }) => !solved.has(id))
  );
}
