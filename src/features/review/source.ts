import { COLORS, type Color } from '../../chess/color.js';
import { CHAT_REFUSALS } from '../../discord/games/refusals.js';
import { lines } from '../../discord/kit/markup.js';
import type { FairPlayGuard } from '../../engine/fair-play-guard.js';
import { backgroundStep } from '../../support/background-step.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { word } from '../../text/wording.js';
import { atLine } from '../exercises/exercise.js';
import type { ExerciseSource, Learner, OpenExercise, Opened } from '../exercises/source.js';
import { type Analysis, flawsOf, turningPoints } from './analysis.js';
import type { ReviewFlow } from './chat/flow.js';
import { noMistakeText, retryWords } from './chat/views/retry.js';
import { withheldText } from './chat/views/withheld.js';
import type { Retries, Retry } from './retries.js';
import type { ReviewStore } from './review-store.js';
import { peoplesSides, type Reviewed } from './reviewed.js';

export type RetrySide = Color | 'mine';

interface Parts {
  readonly retries: Retries;
  readonly store: ReviewStore;
  readonly flow: ReviewFlow;
  readonly fairPlay: FairPlayGuard;
}

/** The mistakes of a reviewed game as private puzzles, in the order of the turning points. */
export class Mistakes implements ExerciseSource {
  constructor(private readonly parts: Parts) {}

  /** A member who did not play it gets the players' for their own, but never the computer's. */
  first(
    learner: Learner,
    reviewed: Reviewed,
    analysis: Analysis,
    side: RetrySide,
  ): Promise<Result<OpenExercise, string>> {
    const own = COLORS.filter((color) => reviewed.players[color].id === learner.member.id);
    const sides = side !== 'mine' ? [side] : own.length > 0 ? own : peoplesSides(reviewed);
    return this.open(learner, reviewed, analysis, sides, 0);
  }

  async find(learner: Learner, id: number): Promise<Opened | undefined> {
    const retry = await this.parts.retries.of(learner.member.id);
    if (retry?.id !== id) return undefined;
    // Its hints and its solution are the engine's.
    const { line, lead } = retry.better;
    const engine = await this.parts.fairPlay.admit(learner, line.upTo(lead), 'last', retry.origin);
    return engine.ok
      ? ok(this.openExercise(retry))
      : refuse(word(learner.reader, CHAT_REFUSALS, engine.refusal));
  }

  async next(learner: Learner, id: number): Promise<Opened> {
    const { reader } = learner;
    const { retries, flow, store } = this.parts;
    const retry = await retries.of(learner.member.id);
    if (retry?.id !== id) return refuse(reader.say('review-retry-gone'));
    if (retry.number + 1 >= retry.total) return refuse(reader.say('review-all-retried'));
    const reviewed = await flow.byKey(learner, retry.reviewed);
    if (!reviewed.ok) return reviewed;
    const admitted = await flow.admit(learner, reviewed.value);
    if (!admitted.ok) return refuse(word(reader, CHAT_REFUSALS, admitted.refusal));
    const stored = await store.find(reviewed.value);
    const analysis = stored && (await flow.asShown(learner, reviewed.value, stored, admitted.value));
    return analysis
      ? this.open(learner, reviewed.value, analysis, retry.sides, retry.number + 1)
      : refuse(reader.say('review-retry-gone'));
  }

  private async open(
    learner: Learner,
    reviewed: Reviewed,
    analysis: Analysis,
    sides: readonly Color[],
    number: number,
  ): Promise<Result<OpenExercise, string>> {
    const all = await backgroundStep(() => flawsOf(reviewed.history, analysis));
    const flaws = turningPoints(all.filter(({ before }) => sides.includes(before.turn)));
    if (number >= flaws.length)
      return refuse(
        lines(
          noMistakeText(learner.reader, reviewed, sides),
          withheldText(learner.reader, reviewed.history, analysis),
        ),
      );
    return ok(this.openExercise(await this.parts.retries.open(learner, reviewed, sides, flaws, number)));
  }

  private openExercise(retry: Retry): OpenExercise {
    return {
      kind: 'retry',
      id: retry.id,
      what: { kind: 'retry', game: retry.title },
      ...atLine(retry.better, retry.attempt),
      origin: retry.origin,
      words: (reading) => retryWords(retry, reading),
      advance: async (_learner, change) => {
        const after = await this.parts.retries.advance(retry, change);
        return after && this.openExercise(after);
      },
    };
  }
}
