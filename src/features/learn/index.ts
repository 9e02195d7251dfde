import type { Core } from '../core-parts.js';
import type { ExerciseSessions } from '../exercises/chat/session.js';
import type { Feature } from '../feature.js';
import { learnCommands } from './chat/learn.js';
import { CourseProgress } from './progress.js';
import { Lessons } from './source.js';

export interface LearningNeeds extends Core<'db' | 'memberData' | 'browsing'> {
  readonly sessions: ExerciseSessions;
}

/** `/learn`: a course from the names of the squares to a first game. */
export function learning(needs: LearningNeeds): Feature & { readonly lessons: Lessons } {
  const progress = new CourseProgress(needs);
  const lessons = new Lessons(progress);
  return {
    ...learnCommands({ ...needs, progress, lessons }),
    topic: { name: 'learning', notes: ['learn-note'] },
    personalData: progress.personalData(),
    lessons,
  };
}
