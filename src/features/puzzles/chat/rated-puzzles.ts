import { askerOf } from '../../../discord/games/audiences.js';
import type { Context, Invocation } from '../../../discord/kit/invocation.js';
import { NEWCOMER } from '../../../support/glicko.js';
import { ok, type Result, refuse } from '../../../support/result.js';
import type { ExerciseSource, OpenExercise } from '../../exercises/chat/source.js';
import { CurrentExercises } from '../../exercises/current.js';
import type { PuzzleFilter } from '../../exercises/exercise.js';
import type { Daily } from '../daily.js';
import type { Library } from '../library.js';
import { CLUB_THEME, type Picker } from '../picker.js';
import { exerciseOf, type Puzzle } from '../puzzle.js';
import type { Progress, Solvers } from '../solvers.js';
import { noDailyText } from './views/daily.js';
import { puzzleWords } from './views/puzzle.js';

interface Parts {
  readonly library: Library;
  readonly picker: Picker;
  readonly solvers: Solvers;
  readonly current: CurrentExercises;
  readonly daily: Daily;
}

/** The library's puzzles, which count for a member's puzzle rating. */
export class RatedPuzzles implements ExerciseSource {
  constructor(private readonly parts: Parts) {}

  async find({ member }: Invocation, id: number): Promise<Result<OpenExercise, string> | undefined> {
    const progress = await this.parts.solvers.progress(member.id, id);
    const puzzle = progress && (await this.parts.library.byId(id));
    return puzzle && ok(this.openExercise(puzzle, progress));
  }

  /** A puzzle that the member has been given since, and has not tried, is shown again and uses up no other. */
  async next(context: Context, id: number, filter: PuzzleFilter): Promise<Result<OpenExercise, string>> {
    const { solvers, current } = this.parts;
    const present = await current.of(context.member.id);
    const isAnother = present?.kind === 'puzzle' && present.id !== id;
    const attempt = isAnother ? (await solvers.progress(context.member.id, present.id))?.attempt : undefined;
    const untried = attempt?.plies === 1 && !attempt.isScored && (await this.find(context, attempt.puzzleId));
    return untried || this.pick(context, filter);
  }

  async pick(context: Context, filter: PuzzleFilter): Promise<Result<OpenExercise, string>> {
    const rating = filter.rating || ((await this.parts.solvers.find(context.member.id)) ?? NEWCOMER).rating;
    const puzzle = await this.parts.picker.forMember(askerOf(context), filter.theme, rating);
    if (puzzle) return this.open(context, puzzle);
    const more = context.reader.say(
      filter.theme === CLUB_THEME ? 'puzzle-club-ones-come-from' : 'puzzle-operator-can-import',
    );
    return refuse(context.reader.say('puzzle-none-unseen', { more }));
  }

  /** The one that a post's button names, or else the server's latest. */
  async openDaily(context: Context, posted?: number): Promise<Result<OpenExercise, string>> {
    const daily = await this.parts.daily.find(context.guildId);
    const id = posted ?? daily?.puzzleId;
    const puzzle = id && (await this.parts.library.byId(id));
    return puzzle ? this.open(context, puzzle) : refuse(noDailyText(context.reader, daily?.dueAt));
  }

  private async open(context: Context, puzzle: Puzzle): Promise<Result<OpenExercise, string>> {
    return ok(this.openExercise(puzzle, await this.parts.solvers.open(context, puzzle.id)));
  }

  private openExercise(puzzle: Puzzle, progress: Progress): OpenExercise {
    const { attempt } = progress;
    return {
      kind: 'puzzle',
      id: puzzle.id,
      what: { kind: 'puzzle' },
      exercise: exerciseOf(puzzle),
      attempt,
      words: (reader) => puzzleWords(reader, puzzle, progress),
      advance: async (context, change) => {
        if (change.event === 'solved' && !attempt.isRevealed)
          await this.parts.daily.solved(context, puzzle.id);
        const after = await this.parts.solvers.advance(context, attempt, puzzle, change);
        return after && this.openExercise(puzzle, after);
      },
    };
  }
}
