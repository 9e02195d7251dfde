import { NEWCOMER } from '../../support/glicko.js';
import { ok, refuse } from '../../support/result.js';
import { CurrentExercises } from '../exercises/current.js';
import { atLine, type PuzzleFilter } from '../exercises/exercise.js';
import type { ExerciseSource, Learner, OpenExercise, Opened } from '../exercises/source.js';
import { noDailyText } from './chat/views/daily.js';
import { puzzleWords } from './chat/views/puzzle.js';
import type { Daily } from './daily.js';
import type { Library } from './library.js';
import { CLUB_THEME, type Picker } from './picker.js';
import { lineOf, type Puzzle } from './puzzle.js';
import type { Progress, Solvers } from './solvers.js';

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

  async find({ member }: Learner, id: number): Promise<Opened | undefined> {
    const progress = await this.parts.solvers.progress(member.id, id);
    const puzzle = progress && (await this.parts.library.byId(id));
    return puzzle && ok(this.openExercise(puzzle, progress));
  }

  /** A puzzle that the member has been given since, and has not tried, is shown again and uses up no other. */
  async next(learner: Learner, id: number, filter: PuzzleFilter): Promise<Opened> {
    const { solvers, current } = this.parts;
    const present = await current.of(learner.member.id);
    const isAnother = present?.kind === 'puzzle' && present.id !== id;
    const attempt = isAnother ? (await solvers.progress(learner.member.id, present.id))?.attempt : undefined;
    const untried = attempt?.plies === 1 && !attempt.isScored && (await this.find(learner, attempt.puzzleId));
    return untried || this.pick(learner, filter);
  }

  async pick(learner: Learner, filter: PuzzleFilter): Promise<Opened> {
    const rating = filter.rating || ((await this.parts.solvers.find(learner.member.id)) ?? NEWCOMER).rating;
    const puzzle = await this.parts.picker.forMember(learner, filter.theme, rating);
    if (puzzle) return this.open(learner, puzzle);
    const more = learner.reader.say(
      filter.theme === CLUB_THEME ? 'puzzle-club-ones-come-from' : 'puzzle-operator-can-import',
    );
    return refuse(learner.reader.say('puzzle-none-unseen', { more }));
  }

  /** The one that a post's button names, or else the server's latest. */
  async openDaily(learner: Learner, posted?: number): Promise<Opened> {
    const daily = await this.parts.daily.find(learner.guildId);
    const id = posted ?? daily?.puzzleId;
    const puzzle = id && (await this.parts.library.byId(id));
    return puzzle ? this.open(learner, puzzle) : refuse(noDailyText(learner.reader, daily?.dueAt));
  }

  private async open(learner: Learner, puzzle: Puzzle): Promise<Opened> {
    return ok(this.openExercise(puzzle, await this.parts.solvers.open(learner, puzzle.id)));
  }

  private openExercise(puzzle: Puzzle, progress: Progress): OpenExercise {
    const { attempt } = progress;
    return {
      kind: 'puzzle',
      id: puzzle.id,
      what: { kind: 'puzzle' },
      ...atLine(lineOf(puzzle), attempt),
      words: (reader) => puzzleWords(reader, puzzle, progress),
      advance: async (learner, change) => {
        if (change.event === 'solved' && !attempt.isRevealed)
          await this.parts.daily.solved(learner, puzzle.id);
        const after = await this.parts.solvers.advance(learner, attempt, puzzle, change);
        return after && this.openExercise(puzzle, after);
      },
    };
  }
}
