import { CHOSEN } from '../../engine/fair-play-guard.js';
import { ok, refuse } from '../../support/result.js';
import type { Now } from '../../support/time.js';
import { atLine } from '../exercises/exercise.js';
import type { ExerciseSource, Learner, OpenExercise, Opened } from '../exercises/source.js';
import type { Answer, Answers } from './answers.js';
import { classFullText, itemWords, nothingLeftText } from './chat/views/homework.js';
import type { Homework, HomeworkStore, Item } from './homework-store.js';
import { lineOf } from './task.js';

/** A homework's positions, as private puzzles. */
export class Worksheets implements ExerciseSource {
  constructor(
    private readonly store: HomeworkStore,
    private readonly answers: Answers,
    private readonly now: Now,
  ) {}

  async find(learner: Learner, id: number): Promise<Opened | undefined> {
    const { member } = learner;
    const found = await this.located(learner, id);
    if (!found) return refuse(learner.reader.say('homework-gone'));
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
      : refuse(learner.reader.say('homework-gone'));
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

  private async located(
    learner: Learner,
    id: number,
  ): Promise<{ homework: Homework; item: Item } | undefined> {
    const item = await this.store.item({ id });
    const homework = item && (await this.store.byId(learner, item.homeworkId));
    return homework && { homework, item };
  }

  private openExercise(homework: Homework, item: Item, answer: Answer): OpenExercise {
    return {
      kind: 'homework',
      id: item.id,
      what: { kind: 'homework', number: item.number, size: homework.size },
      ...atLine(lineOf(item.task), {
        plies: answer.plies,
        hints: answer.hints,
        isOver: answer.outcome !== null,
      }),
      words: (reader) => ({
        ...itemWords(reader, homework, item, this.now()),
        ...(answer.userId === homework.ownerId && { footer: reader.say('homework-coach-footer') }),
      }),
      ...(answer.userId === homework.ownerId && { origin: CHOSEN }),
      advance: async (_learner, change) => {
        const after = await this.answers.advance(answer, change);
        return after && this.openExercise(homework, item, after);
      },
    };
  }
}
