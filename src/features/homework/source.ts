import { CHOSEN } from '../../engine/fair-play-guard.js';
import { recent } from '../../support/recent.js';
import { ok, refuse } from '../../support/result.js';
import { NO_SERVER } from '../../support/shards.js';
import { MINUTE, type Now } from '../../support/time.js';
import type { ExerciseSource, Learner, OpenExercise, Opened } from '../exercises/source.js';
import { type Answer, type Answers, attemptOf } from './answers.js';
import { classFullText, itemWords, nothingLeftText } from './chat/views/homework.js';
import { taskWords } from './chat/views/task.js';
import type { Homework, HomeworkStore, Item } from './homework-store.js';
import { type AccessOf, isPupilOf } from './pupils.js';
import { exerciseOf } from './task.js';

function goneText({ reader, guildId }: Learner): string {
  return reader.say(guildId === NO_SERVER ? 'homework-not-from-here' : 'homework-gone');
}

/** A homework's positions, as private puzzles. */
export class Worksheets implements ExerciseSource {
  /** When Discord last said so, by homework and member. An open page looks at its exercise every second. */
  private readonly knownPupils = recent<string, number>(10_000);

  constructor(
    private readonly store: HomeworkStore,
    private readonly answers: Answers,
    private readonly accessOf: AccessOf,
    private readonly now: Now,
  ) {}

  async find(learner: Learner, id: number): Promise<Opened | undefined> {
    const { member } = learner;
    const found = await this.located(learner, id);
    if (!found) return refuse(goneText(learner));
    const { homework, item } = found;
    const answer = (await this.answers.of(member.id, [homework.id])).find(
      ({ number }) => number === item.number,
    );
    return answer && ok(this.openExercise(homework, item, answer));
  }

  async next(learner: Learner, id: number): Promise<Opened> {
    const found = await this.located(learner, id);
    return found
      ? this.openUnfinished(learner, found.homework, found.item.number)
      : refuse(goneText(learner));
  }

  /** The first that is not finished, going round from the one after `after`. */
  async openUnfinished(learner: Learner, homework: Homework, after = 0): Promise<Opened> {
    const own = await this.answers.of(learner.member.id, [homework.id]);
    const open = Array.from({ length: homework.size }, (_, index) => index + 1).filter(
      (number) => number !== after && !own.some((answer) => answer.number === number && answer.outcome),
    );
    const number = open.find((one) => one > after) ?? open[0];
    return number
      ? this.open(learner, homework, number)
      : refuse(nothingLeftText(learner.reader, homework, own));
  }

  async open(learner: Learner, homework: Homework, number: number): Promise<Opened> {
    const item = await this.store.item({ homeworkId: homework.id, number });
    if (!item) return refuse(learner.reader.say('homework-no-such-position', { size: homework.size }));
    const answer = await this.answers.open(learner, item, homework.ownerId);
    return answer ? ok(this.openExercise(homework, item, answer)) : refuse(classFullText(learner.reader));
  }

  /** In direct messages a pupil has the homework that they would have in its server. */
  async visibleTo(learner: Learner, id: number): Promise<Homework | undefined> {
    if (learner.guildId !== NO_SERVER) return this.store.byId(learner, id);
    const homework = await this.store.stored(id);
    const key = `${id} ${learner.member.id}`;
    if (!homework || Math.abs(this.now() - (this.knownPupils.get(key) ?? 0)) < MINUTE) return homework;
    if (!(await isPupilOf(this.accessOf, homework, learner.member.id))) return undefined;
    this.knownPupils.set(key, this.now());
    return homework;
  }

  private async located(
    learner: Learner,
    id: number,
  ): Promise<{ homework: Homework; item: Item } | undefined> {
    const item = await this.store.item({ id });
    const homework = item && (await this.visibleTo(learner, item.homeworkId));
    return homework && { homework, item };
  }

  private openExercise(homework: Homework, item: Item, answer: Answer): OpenExercise {
    const exercise = exerciseOf(item.task);
    const attempt = attemptOf(exercise, answer);
    return {
      kind: 'homework',
      id: item.id,
      what: { kind: 'homework', number: item.number, size: homework.size },
      exercise,
      attempt,
      words: (reader) => ({
        ...itemWords(reader, homework, item, this.now()),
        ...taskWords(reader, item.task, { exercise, attempt }, answer.outcome === 'revealed'),
        ...(answer.userId === homework.ownerId && { footer: reader.say('homework-coach-footer') }),
      }),
      ...(answer.userId === homework.ownerId && { origin: CHOSEN }),
      ...('lesson' in item.task && { origin: { kind: 'lesson' } }),
      advance: async (_learner, change) => {
        const after = await this.answers.advance(answer, exercise, change);
        return after && this.openExercise(homework, item, after);
      },
    };
  }
}
