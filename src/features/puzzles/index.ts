import { joinHandlers } from '../../discord/kit/command.js';
import { Engine } from '../../engine/engine.js';
import type { Score } from '../../engine/score.js';
import type { GameRecord } from '../../service/game-record.js';
import { HOUR } from '../../support/time.js';
import type { Reader } from '../../text/reader.js';
import type { EdgeParts } from '../edge-parts.js';
import { ExerciseSessions } from '../exercises/chat/session.js';
import { CurrentExercises } from '../exercises/current.js';
import type { Feature } from '../feature.js';
import { Focus } from '../focus/focus.js';
import { dailyCommand } from './chat/daily.js';
import { puzzleCommands } from './chat/puzzle.js';
import { dailyPoster } from './chat/views/daily.js';
import { solverLine, sourceLink } from './chat/views/puzzle.js';
import { addClubPuzzles } from './club-puzzles.js';
import { Daily } from './daily.js';
import { Library } from './library.js';
import { puzzleData } from './personal-data.js';
import { Picker } from './picker.js';
import { Solvers } from './solvers.js';
import { RatedPuzzles } from './source.js';
import { Starters } from './starters.js';

export interface PuzzlesNeeds extends EdgeParts {
  readonly focus: Focus;
  readonly current: CurrentExercises;
  readonly sessions: ExerciseSessions;
}

export interface Puzzles extends Feature {
  /** Looks for puzzles in a reviewed game, in the background. */
  readonly mineGame: (engine: Engine, record: GameRecord, scores: readonly (Score | undefined)[]) => void;
  readonly rated: RatedPuzzles;
  readonly picker: Picker;
  readonly daily: Daily;
  readonly profileLine: (reader: Reader, userId: string) => Promise<string | undefined>;
}

/** Private puzzles, a daily one, and those from a server's own games. */
export function puzzles(needs: PuzzlesNeeds): Puzzles {
  const { db, memberData, courier, tasks, now } = needs;
  const library = new Library(db);
  const starters = new Starters(db);
  const picker = new Picker(db, memberData, library, starters);
  const solvers = new Solvers(db, memberData, needs.current, now);
  const daily = new Daily({ ...needs, library, picker, poster: dailyPoster(courier) });
  const rated = new RatedPuzzles({ ...needs, library, picker, solvers, daily });
  const parts = { ...needs, library, picker, solvers, daily, rated };
  return {
    topic: { name: 'puzzles', notes: ['puzzle-note'] },
    ...joinHandlers(puzzleCommands(parts), {
      commands: [dailyCommand(daily, courier.channels, needs.settings)],
    }),
    chores: [
      starters,
      courier.runner<string>({
        name: 'post of a daily puzzle',
        mostAtOnce: 3,
        longestPause: HOUR,
        due: (shards, except) => daily.due(shards, except),
        pay: (guildId) => daily.postDue(guildId),
        failed: (guildId, fault) => (fault === 'place-gone' ? daily.switchOff(guildId) : undefined),
      }),
    ],
    personalData: puzzleData(db),
    mineGame: (engine, record, scores) =>
      tasks.run('Mining', addClubPuzzles({ ...parts, engine }, record, scores, sourceLink(record))),
    rated,
    picker,
    daily,
    profileLine: async (reader, userId) => solverLine(reader, await solvers.find(userId)),
  };
}
