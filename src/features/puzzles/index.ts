import { joinHandlers } from '../../discord/kit/command.js';
import type { Invocation } from '../../discord/kit/invocation.js';
import { lines } from '../../discord/kit/markup.js';
import type { Message } from '../../discord/kit/message.js';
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
import { leadersControl, leadersPage } from './chat/leaderboard.js';
import { puzzleCommands } from './chat/puzzle.js';
import { raceCards } from './chat/race-cards.js';
import { RushEntrance } from './chat/rush.js';
import { dailyPoster } from './chat/views/daily.js';
import { bestsLine } from './chat/views/leaderboard.js';
import { solverLine, sourceLink } from './chat/views/puzzle.js';
import { addClubPuzzles } from './club-puzzles.js';
import { Daily } from './daily.js';
import { PuzzleLeaderboard } from './leaderboard.js';
import { Library } from './library.js';
import { rushPages } from './live/topic.js';
import { puzzleData } from './personal-data.js';
import { Picker } from './picker.js';
import { Rushes } from './rush/rushes.js';
import { RushStore } from './rush/store.js';
import { Solvers } from './solvers.js';
import { RatedPuzzles } from './source.js';
import { Starters } from './starters.js';
import { StreakPuzzles } from './streak/source.js';
import { Streaks } from './streak/streaks.js';

export interface PuzzlesNeeds extends EdgeParts {
  readonly focus: Focus;
  readonly current: CurrentExercises;
  readonly sessions: ExerciseSessions;
}

export interface Puzzles extends Feature {
  /** Looks for puzzles in a reviewed game, in the background. */
  readonly mineGame: (engine: Engine, record: GameRecord, scores: readonly (Score | undefined)[]) => void;
  readonly rated: RatedPuzzles;
  readonly streaks: StreakPuzzles;
  readonly leaderboard: (asker: Invocation, page: number) => Promise<Message>;
  readonly picker: Picker;
  readonly daily: Daily;
  readonly profileLine: (reader: Reader, userId: string) => Promise<string>;
}

/** Private puzzles, a daily one, those from a server's own games, and Streak, Storm and Race. */
export function puzzles(needs: PuzzlesNeeds): Puzzles {
  const { db, memberData, courier, tasks, now } = needs;
  const library = new Library(db);
  const starters = new Starters(db);
  const picker = new Picker(db, memberData, library, starters);
  const solvers = new Solvers(db, memberData, needs.current, now);
  const daily = new Daily({ ...needs, library, picker, poster: dailyPoster(courier) });
  const rated = new RatedPuzzles({ ...needs, library, picker, solvers, daily });
  const streaks = new StreakPuzzles(new Streaks({ ...needs, library, picker }));
  const leaders = new PuzzleLeaderboard(db, now);
  const rushStore = new RushStore(db, now);
  const rushes = new Rushes({ ...needs, store: rushStore, library, picker });
  const cards = raceCards(courier, rushStore);
  const entrance = new RushEntrance({ ...needs, rushes, cards });
  const parts = { ...needs, library, picker, solvers, daily, rated, streaks, entrance };
  return {
    topic: { name: 'puzzles', notes: ['puzzle-note', 'rush-note'] },
    ...joinHandlers(puzzleCommands(parts), {
      commands: [dailyCommand(daily, courier.channels, needs.settings)],
      controls: [leadersControl(leaders, needs.browsing)],
    }),
    chores: [
      starters,
      cards,
      courier.runner<string>({
        name: 'post of a daily puzzle',
        mostAtOnce: 3,
        longestPause: HOUR,
        due: (shards, except) => daily.due(shards, except),
        pay: (guildId) => daily.postDue(guildId),
        failed: (guildId, fault) => (fault === 'place-gone' ? daily.switchOff(guildId) : undefined),
      }),
    ],
    expiry: (shards) => rushStore.dropExpired(shards),
    placeGone: (place) => rushStore.loseCards(place),
    pages: rushPages({ ...needs, rushes }),
    personalData: puzzleData(db),
    mineGame: (engine, record, scores) =>
      tasks.run('Mining', addClubPuzzles({ ...parts, engine }, record, scores, sourceLink(record))),
    rated,
    streaks,
    leaderboard: (asker, page) => leadersPage(leaders, asker, page),
    picker,
    daily,
    profileLine: async (reader, userId) =>
      lines(solverLine(reader, await solvers.find(userId)), bestsLine(reader, await leaders.bestsOf(userId))),
  };
}
