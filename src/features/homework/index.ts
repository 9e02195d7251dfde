import { inServersOnly, joinHandlers } from '../../discord/kit/command.js';
import type { EdgeParts } from '../edge-parts.js';
import type { ExerciseSessions } from '../exercises/chat/session.js';
import type { ExerciseSource } from '../exercises/source.js';
import type { Feature } from '../feature.js';
import type { Writer } from '../outbox/chat/sender.js';
import type { Outbox } from '../outbox/outbox.js';
import { Answers } from './answers.js';
import { HomeworkChoice } from './chat/choice.js';
import { homeworkCommands, solveControl } from './chat/homework.js';
import { homeworkChores, reminderWriter } from './chat/owed.js';
import { reportCommands } from './chat/report.js';
import { type SetParts, setCommand } from './chat/set.js';
import { HomeworkStore } from './homework-store.js';
import { homeworkData } from './personal-data.js';
import type { AccessOf } from './pupils.js';
import { Worksheets } from './source.js';

export interface HomeworkNeeds extends Omit<SetParts, 'store'>, EdgeParts {
  readonly sessions: ExerciseSessions;
  readonly outbox: Outbox;
}

export interface Coaching extends Feature {
  readonly worksheets: ExerciseSource;
  readonly reminders: Writer;
}

/** `/homework`: a coach's positions, lessons, goals and repertoires, which pupils solve privately. */
export function homework(needs: HomeworkNeeds): Coaching {
  const { db, memberData, chat, now } = needs;
  const accessOf: AccessOf = (guildId, memberId, placeId) => chat.accessOf(guildId, memberId, placeId);
  const store = new HomeworkStore(db, memberData, now);
  const answers = new Answers(db, memberData, now);
  const worksheets = new Worksheets(store, answers, accessOf, now);
  const choice = new HomeworkChoice(store, needs.arbiters, needs.suggesting);
  const parts = { ...needs, store, answers, worksheets, choice, accessOf };
  const inServers = joinHandlers(
    { commands: [setCommand(parts)] },
    homeworkCommands(parts),
    reportCommands(parts),
  );
  return {
    ...joinHandlers(inServersOnly(inServers), { controls: [solveControl(parts)] }),
    topic: { name: 'homework', notes: ['homework-note'] },
    chores: homeworkChores(parts),
    expiry: (shards) => store.clearExpired(shards),
    personalData: homeworkData(db, store),
    worksheets,
    reminders: reminderWriter(parts),
  };
}
