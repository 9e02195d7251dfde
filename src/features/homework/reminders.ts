import { backgroundStep } from '../../support/background-step.js';
import { chunks } from '../../support/chunks.js';
import type { Core } from '../core-parts.js';
import type { Outbox } from '../outbox/outbox.js';
import type { Answers } from './answers.js';
import type { HomeworkStore } from './homework-store.js';

export interface ReminderParts extends Core<'memberData'> {
  readonly store: HomeworkStore;
  readonly answers: Answers;
  readonly outbox: Outbox;
}

const PUPILS_A_STEP = 20;

/** Owes a reminder to each pupil who has begun a homework, or its last week. Whether they still need it is seen as it is sent. */
export async function oweReminders(
  { store, answers, outbox, memberData }: ReminderParts,
  id: number,
): Promise<void> {
  const homework = await store.stored(id);
  const weeks = homework ? (await store.weeksOf(homework)).slice(-2) : [];
  const pupils = new Set((await answers.scores(weeks)).map(({ userId }) => userId));
  const homeworkId = { in: weeks.map((week) => week.id) };
  for (const some of chunks([...pupils], PUPILS_A_STEP))
    await backgroundStep(() =>
      memberData.whileLocked(some, async (tx) => {
        // Read under the lock, since a pupil may have had their data deleted meanwhile.
        for (const userId of some)
          if (await tx.homeworkAnswer.findFirst({ where: { homeworkId, userId }, select: { number: true } }))
            await outbox.add(tx, { userId, kind: 'homework', aboutId: id }, homework!.guildId);
      }),
    );
  await store.clear(id, 'remindAt');
}
