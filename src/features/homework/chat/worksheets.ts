import { askerOf } from '../../../discord/games/audiences.js';
import type { Context, Invocation } from '../../../discord/kit/invocation.js';
import { CHOSEN } from '../../../engine/fair-play-guard.js';
import { ok, type Result, refuse } from '../../../support/result.js';
import type { Now } from '../../../support/time.js';
import type { ExerciseSource, OpenExercise } from '../../exercises/chat/source.js';
import type { Answer, Answers } from '../answers.js';
import type { Homework, HomeworkStore, Item } from '../homework-store.js';
import { exerciseOf, isAlsoRight } from '../task.js';
import { classFullText, itemWords, nothingLeftText } from './views/homework.js';

/** A homework's positions, as private puzzles. */
export class Worksheets implements ExerciseSource {
  constructor(
    private readonly store: HomeworkStore,
    private readonly answers: Answers,
    private readonly now: Now,
  ) {}

  async find(invocation: Invocation, id: number): Promise<Result<OpenExercise, string> | undefined> {
    const { member } = invocation;
    const found = await this.located(invocation, id);
    if (!found) return refuse(invocation.reader.say('homework-gone'));
    const { homework, item } = found;
    const answer = (await this.answers.of(member.id, [homework.id])).find(
      ({ number }) => number === item.number,
    );
    return answer && ok(this.openExercise(homework, item, answer));
  }

  async next(context: Context, id: number): Promise<Result<OpenExercise, string>> {
    const found = await this.located(context, id);
    return found
      ? this.openUnfinished(context, found.homework, found.item.number)
      : refuse(context.reader.say('homework-gone'));
  }

  /** The first that is not finished, going round from the one after `after`. */
  async openUnfinished(
    context: Context,
    homework: Homework,
    after = 0,
  ): Promise<Result<OpenExercise, string>> {
    const own = await this.answers.of(context.member.id, [homework.id]);
    const open = Array.from({ length: homework.size }, (_, index) => index + 1).filter(
      (number) => number !== after && !own.some((answer) => answer.number === number && answer.outcome),
    );
    const number = open.find((one) => one > after) ?? open[0];
    return number
      ? this.open(context, homework, number)
      : refuse(nothingLeftText(context.reader, homework, own));
  }

  async open(context: Context, homework: Homework, number: number): Promise<Result<OpenExercise, string>> {
    const item = await this.store.item({ homeworkId: homework.id, number });
    if (!item) return refuse(context.reader.say('homework-no-such-position', { size: homework.size }));
    const answer = await this.answers.open(context, item, homework.ownerId);
    return answer ? ok(this.openExercise(homework, item, answer)) : refuse(classFullText(context.reader));
  }

  private async located(
    invocation: Invocation,
    id: number,
  ): Promise<{ homework: Homework; item: Item } | undefined> {
    const item = await this.store.item({ id });
    const homework = item && (await this.store.byId(askerOf(invocation), item.homeworkId));
    return homework && { homework, item };
  }

  private openExercise(homework: Homework, item: Item, answer: Answer): OpenExercise {
    return {
      kind: 'homework',
      id: item.id,
      what: { kind: 'homework', number: item.number, size: homework.size },
      exercise: exerciseOf(item.task),
      attempt: { plies: answer.plies, hints: answer.hints, isOver: answer.outcome !== null },
      words: (reader) => ({
        ...itemWords(reader, homework, item, this.now()),
        ...(answer.userId === homework.ownerId && { footer: reader.say('homework-coach-footer') }),
      }),
      ...(answer.userId === homework.ownerId && { origin: CHOSEN }),
      isAlsoRight: (tried) => isAlsoRight(item.task, tried),
      advance: async (_context, change) => {
        const after = await this.answers.advance(answer, change);
        return after && this.openExercise(homework, item, after);
      },
    };
  }
}
