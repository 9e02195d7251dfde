import { DateTime } from 'luxon';
import type { Core } from '../core-parts.js';
import { COURSE, lessonOf, stepById } from '../learn/course.js';
import type { Picker } from '../puzzles/picker.js';
import type { Answers } from './answers.js';
import type { Homework, HomeworkStore } from './homework-store.js';
import type { AccessOf } from './pupils.js';
import { EMPTY_WEEKS, type Series } from './series.js';
import { isLineTask, type Task, taskOf } from './task.js';

export interface WeeklyParts extends Core<'now'> {
  readonly store: HomeworkStore;
  readonly answers: Answers;
  readonly picker: Picker;
  readonly accessOf: AccessOf;
}

/** Sets the week that follows one which has come due, or ends its series. It is idempotent. */
export async function setNextWeek(parts: WeeklyParts, id: number): Promise<void> {
  const { store, answers, accessOf, now } = parts;
  const last = await store.stored(id);
  if (!last?.series || !last.isRepeating) return store.clear(id, 'repeatAt');
  const weeks = await store.weeksOf(last);
  const coach = await accessOf(last.guildId, last.ownerId, last.placeId ?? last.guildId);
  const isDeserted =
    weeks.length >= EMPTY_WEEKS && (await answers.scores(weeks.slice(-EMPTY_WEEKS))).length === 0;
  const tasks =
    isDeserted || !coach.isInServer || !coach.canSee ? [] : await nextTasks(parts, last.series, weeks);
  if (tasks.length === 0) return store.clear(id, 'repeatAt');

  // After a long outage only the present week is set.
  const weekAfter = (at: number): number =>
    DateTime.fromMillis(at, { zone: last.series!.zone }).plus({ weeks: 1 }).toMillis();
  let dueAt = weekAfter(last.dueAt);
  while (dueAt <= now()) dueAt = weekAfter(dueAt);
  await store.setAfter(last, dueAt, tasks);
}

async function nextTasks(
  { store, picker }: WeeklyParts,
  { puzzles }: Series,
  weeks: readonly Homework[],
): Promise<Task[]> {
  const tasks = await store.tasksOf([weeks.at(-1)!]);
  const [first] = tasks;
  if (!first) return [];
  const { note } = first;
  if (puzzles) {
    const earlier = (await store.tasksOf(weeks)).filter(isLineTask);
    const found = await picker.several(puzzles.theme, puzzles.rating, puzzles.count, earlier);
    return found.puzzles.map(({ line }) => taskOf({ line, lead: 1 }, [], note));
  }
  if (!('lesson' in first)) return tasks;
  const next = COURSE[COURSE.indexOf(lessonOf(stepById(first.lesson)!)) + 1];
  return next?.steps.map(({ id }) => ({ lesson: id, note })) ?? [];
}
