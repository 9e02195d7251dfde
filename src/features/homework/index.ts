import { joinHandlers } from '../../discord/kit/command.js';
import type { Edge } from '../edge-parts.js';
import { ExerciseSessions } from '../exercises/chat/session.js';
import type { ExerciseSource } from '../exercises/source.js';
import type { Feature } from '../feature.js';
import { Answers } from './answers.js';
import { HomeworkChoice } from './chat/choice.js';
import { homeworkCommands } from './chat/homework.js';
import { type SetParts, setCommand } from './chat/set.js';
import { HomeworkStore } from './homework-store.js';
import { homeworkData } from './personal-data.js';
import { Worksheets } from './source.js';

export interface HomeworkNeeds
  extends Omit<SetParts, 'store'>,
    Edge<'db' | 'memberData' | 'arbiters' | 'browsing' | 'suggesting'> {
  readonly sessions: ExerciseSessions;
}

/** `/homework`: a coach's positions, which pupils solve privately. */
export function homework(needs: HomeworkNeeds): Feature & { readonly worksheets: ExerciseSource } {
  const { db, memberData, now } = needs;
  const store = new HomeworkStore(db, memberData, now);
  const answers = new Answers(db, memberData, now);
  const worksheets = new Worksheets(store, answers, now);
  const choice = new HomeworkChoice(store, needs.arbiters, needs.suggesting);
  const parts = { ...needs, store, answers, worksheets, choice };
  return {
    ...joinHandlers({ commands: [setCommand(parts)] }, homeworkCommands(parts)),
    topic: { name: 'homework', notes: ['homework-note'] },
    expiry: (shards) => store.clearExpired(shards),
    personalData: homeworkData(db, store),
    worksheets,
  };
}
