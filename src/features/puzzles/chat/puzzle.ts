import { command, control, type Handlers } from '../../../discord/kit/command.js';
import { flag, integer } from '../../../discord/kit/options.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import { ExerciseSessions, learnerOf } from '../../exercises/chat/session.js';
import { ANY_THEME } from '../../exercises/exercise.js';
import { CLUB_THEME, type Picker } from '../picker.js';
import { RATING_RANGE } from '../puzzle.js';
import type { RatedPuzzles } from '../source.js';
import { noSuchThemeText, themeOption } from './themes.js';
import { DAILY_SOLVE } from './views/daily.js';
import { ANY_PUZZLE } from './views/puzzle.js';

interface Parts {
  readonly sessions: ExerciseSessions;
  readonly browsing: WorkQueue;
  readonly picker: Picker;
  readonly rated: RatedPuzzles;
}

export function puzzleCommands({ sessions, browsing, picker, rated }: Parts): Handlers {
  return {
    commands: [
      command({
        name: 'puzzle',
        description: 'puzzle-command',
        queue: browsing,
        options: {
          theme: themeOption(picker, 'puzzle-theme-option', [CLUB_THEME]),
          rating: integer('puzzle-rating-option', RATING_RANGE.least, RATING_RANGE.most),
          daily: flag('puzzle-daily-option'),
        },
        async run(context, given) {
          if (given.daily) return sessions.begin(context, await rated.openDaily(learnerOf(context)));
          const asked = given.theme ?? ANY_THEME;
          const theme = await picker.themeNamed(asked, [CLUB_THEME]);
          if (!theme) return context.reply.tell(noSuchThemeText(context.reader, asked));
          const filter = { theme, rating: given.rating ?? 0 };
          await sessions.begin(context, await rated.pick(learnerOf(context), filter), { filter });
        },
      }),
    ],
    controls: [
      control(
        ANY_PUZZLE,
        async (context) => {
          const filter = { theme: ANY_THEME, rating: 0 };
          await sessions.begin(context, await rated.pick(learnerOf(context), filter), { filter });
        },
        { queue: browsing },
      ),
      control(
        DAILY_SOLVE,
        async (context, { puzzle }) =>
          sessions.begin(context, await rated.openDaily(learnerOf(context), puzzle)),
        { queue: browsing },
      ),
    ],
  };
}
