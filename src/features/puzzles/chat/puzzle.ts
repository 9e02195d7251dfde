import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { choice, flag, integer } from '../../../discord/kit/options.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import { ExerciseSessions, learnerOf } from '../../exercises/chat/session.js';
import { ANY_THEME, type PuzzleFilter } from '../../exercises/exercise.js';
import { CLUB_THEME, type Picker } from '../picker.js';
import { RATING_RANGE } from '../puzzle.js';
import type { Solvers } from '../solvers.js';
import type { RatedPuzzles } from '../source.js';
import type { StreakPuzzles } from '../streak/source.js';
import { PUZZLE_MODES } from '../values.js';
import type { RushEntrance } from './rush.js';
import { noSuchThemeText, themeOption } from './themes.js';
import { DAILY_SOLVE } from './views/daily.js';
import { ANY_PUZZLE } from './views/puzzle.js';
import { PRACTISE, WEAK_THEMES, weakThemesMessage } from './views/themes.js';

interface Parts {
  readonly sessions: ExerciseSessions;
  readonly browsing: WorkQueue;
  readonly picker: Picker;
  readonly rated: RatedPuzzles;
  readonly streaks: StreakPuzzles;
  readonly solvers: Solvers;
  readonly entrance: RushEntrance;
}

/** In place of a theme, it lists the member's weakest. */
const WEAKEST = 'weakest';
const OWN_THEMES = [CLUB_THEME, WEAKEST];

export function puzzleCommands(parts: Parts): Handlers {
  const { sessions, browsing, picker, rated, streaks, solvers, entrance } = parts;

  async function give(context: Context, filter: PuzzleFilter): Promise<void> {
    await sessions.begin(context, await rated.pick(learnerOf(context), filter), { filter });
  }

  async function tellWeakest({ reader, reply, member }: Context): Promise<void> {
    await reply.tell(weakThemesMessage(reader, await solvers.weakestThemes(member.id)));
  }

  return {
    commands: [
      command({
        name: 'puzzle',
        description: 'puzzle-command',
        queue: browsing,
        options: {
          theme: themeOption(picker, 'puzzle-theme-option', OWN_THEMES),
          rating: integer('puzzle-rating-option', RATING_RANGE.least, RATING_RANGE.most),
          daily: flag('puzzle-daily-option'),
          mode: choice('rush-mode-option', PUZZLE_MODES),
        },
        async run(context, { mode, ...given }) {
          if (mode && (given.theme || given.rating || given.daily))
            return context.reply.tell(context.reader.say('rush-mode-alone', { mode }));
          if (mode === 'streak') return sessions.begin(context, await streaks.next(learnerOf(context)));
          if (mode) return entrance.enter(context, mode);
          if (given.daily) return sessions.begin(context, await rated.openDaily(learnerOf(context)));
          const asked = given.theme ?? ANY_THEME;
          const theme = await picker.themeNamed(asked, OWN_THEMES);
          if (!theme) return context.reply.tell(noSuchThemeText(context.reader, asked));
          await (theme === WEAKEST
            ? tellWeakest(context)
            : give(context, { theme, rating: given.rating ?? 0 }));
        },
      }),
    ],
    controls: [
      control(ANY_PUZZLE, (context) => give(context, { theme: ANY_THEME, rating: 0 }), { queue: browsing }),
      control(PRACTISE, (context, { theme }) => give(context, { theme, rating: 0 }), { queue: browsing }),
      control(WEAK_THEMES, tellWeakest, { queue: browsing }),
      control(
        DAILY_SOLVE,
        async (context, { puzzle }) =>
          sessions.begin(context, await rated.openDaily(learnerOf(context), puzzle)),
        { queue: browsing },
      ),
      ...entrance.controls,
    ],
  };
}
