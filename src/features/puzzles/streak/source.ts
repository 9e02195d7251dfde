import { ok, refuse } from '../../../support/result.js';
import { atLine } from '../../exercises/exercise.js';
import type { ExerciseSource, Learner, OpenExercise, Opened } from '../../exercises/source.js';
import { streakWords } from '../chat/views/puzzle.js';
import { lineOf } from '../puzzle.js';
import type { AtStreak, Streaks } from './streaks.js';

/** A Streak's puzzles, as exercises. */
export class StreakPuzzles implements ExerciseSource {
  constructor(private readonly streaks: Streaks) {}

  async find({ member }: Learner, id: number): Promise<Opened | undefined> {
    const found = await this.streaks.find(member.id);
    return found?.puzzle.id === id ? ok(this.openExercise(found)) : undefined;
  }

  async next(learner: Learner, id?: number): Promise<Opened> {
    const next = await this.streaks.next(learner, id);
    return next.ok
      ? ok(this.openExercise(next.value))
      : refuse(learner.reader.say(`puzzlescore-streak-${next.refusal.code}`));
  }

  private openExercise(at: AtStreak): OpenExercise {
    const { streak, puzzle } = at;
    return {
      kind: 'streak',
      id: puzzle.id,
      what: { kind: 'puzzle' },
      ...atLine(
        { ...lineOf(puzzle), isOneTry: true },
        { plies: streak.plies, hints: 0, isOver: streak.outcome !== null },
      ),
      words: (reader) => streakWords(reader, at),
      advance: async (learner, change) => {
        const after = await this.streaks.advance(learner, at, change);
        return after && this.openExercise(after);
      },
      onward: (learner) => this.next(learner),
    };
  }
}
