import { storeHistory } from '../../../chess/notation/stored-history.js';
import { HOUR } from '../../../support/time.js';
import type { Chore } from '../../../work/poller.js';
import type { Edge } from '../../edge-parts.js';
import type { Focus } from '../../focus/focus.js';
import type { Writer } from '../../outbox/chat/sender.js';
import type { Owed } from '../homework-store.js';
import { isPupilOf } from '../pupils.js';
import { oweReminders, type ReminderParts } from '../reminders.js';
import { exerciseOf } from '../task.js';
import { setNextWeek, type WeeklyParts } from '../weekly.js';
import { cardMessage, reminderMessage } from './views/homework.js';

interface Parts extends WeeklyParts, ReminderParts, Edge<'courier'> {
  readonly focus: Focus;
}

/** What a homework needs with nobody asking: its next week, that week's card, and its reminders. */
export function homeworkChores(parts: Parts): Chore[] {
  const { store, courier, focus, now } = parts;

  async function postCard(id: number): Promise<void> {
    const homework = await store.stored(id);
    const first = await store.item({ homeworkId: id, number: 1 });
    if (homework?.series && first && homework.dueAt > now()) {
      const { channelId, notifiesRole } = homework.series;
      const card = cardMessage(courier.reader, homework, first.task, notifiesRole);
      const messageId = await courier.show(
        { channelId, messageId: null, nonce: `h${id}-${homework.setAt}` },
        card,
      );
      const history = storeHistory(exerciseOf(first.task).start);
      await focus.notePosted({ ...homework, channelId }, messageId, {
        what: { kind: 'first-of-homework' },
        history,
      });
    }
    await store.clear(id, 'cardOwedAt');
  }

  async function giveUp(id: number): Promise<void> {
    await store.clear(id, 'repeatAt');
    await store.clear(id, 'cardOwedAt');
  }

  const chore = (name: string, column: Owed, pay: (id: number) => Promise<void>): Chore =>
    courier.runner<number>({
      name,
      mostAtOnce: 2,
      longestPause: HOUR,
      due: (shards, except) => store.owed(column, shards, except),
      pay,
      failed: (id, fault) => (fault === 'place-gone' ? giveUp(id) : undefined),
    });

  return [
    chore('next week of a homework', 'repeatAt', (id) => setNextWeek(parts, id)),
    chore('card of a homework', 'cardOwedAt', postCard),
    chore('reminders of a homework', 'remindAt', (id) => oweReminders(parts, id)),
  ];
}

export function reminderWriter({ store, answers, accessOf, now }: Parts): Writer {
  return {
    async write(reader, { userId, aboutId }) {
      const homework = await store.stored(aboutId);
      if (!homework || homework.dueAt <= now()) return undefined;
      const finished = (await answers.of(userId, [aboutId])).filter(({ outcome }) => outcome).length;
      return finished < homework.size && (await isPupilOf(accessOf, homework, userId))
        ? reminderMessage(reader, homework, finished)
        : undefined;
    },
  };
}
