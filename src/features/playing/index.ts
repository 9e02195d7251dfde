import { Announcer } from '../../discord/board/announcer.js';
import { GameActions } from '../../discord/games/actions.js';
import { GameChoice } from '../../discord/games/game-choice.js';
import { joinHandlers } from '../../discord/kit/command.js';
import { GameService } from '../../service/game-service.js';
import { Settings } from '../../service/settings.js';
import type { Clocks } from '../../support/time.js';
import type { Feature } from '../feature.js';
import { berserkCommands } from './commands/berserk.js';
import { boardCommands } from './commands/board.js';
import { moveCommands } from './commands/move.js';
import { offerCommands } from './commands/offers.js';
import { resignCommands } from './commands/resign.js';

export interface PlayingNeeds {
  readonly games: GameService;
  readonly actions: GameActions;
  readonly announcer: Announcer;
  readonly gameChoice: GameChoice;
  readonly settings: Settings;
  readonly clocks: Clocks;
}

/** What is done at the board: moves, offers, resigning, and private looks at the position. */
export function playing(needs: PlayingNeeds): Feature {
  return {
    ...joinHandlers(
      moveCommands(needs),
      offerCommands(needs),
      resignCommands(needs),
      berserkCommands(needs.actions),
      boardCommands(needs),
    ),
    help: [
      '`/move` `e4`, `knight to f3` or `6 4 4 4` (row, column, row, column), in your language too. Or tap a piece.',
      '`/draw`, `/takeback`, `/resign`.',
      '`/board` shows it, and `/describe` tells it in words.',
    ],
  };
}
