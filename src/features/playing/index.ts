import type { ChannelOwners } from '../../discord/games/channel-owner.js';
import { GameChoice } from '../../discord/games/game-choice.js';
import { joinHandlers } from '../../discord/kit/command.js';
import { Focus } from '../../service/focus.js';
import type { Clocks } from '../../support/time.js';
import type { Feature } from '../feature.js';
import { berserkCommands } from './commands/berserk.js';
import { boardCommand } from './commands/board.js';
import { moveCommands } from './commands/move.js';
import type { MovingNeeds } from './commands/moving.js';
import { offerCommands } from './commands/offers.js';
import { resignCommands } from './commands/resign.js';

export interface PlayingNeeds extends MovingNeeds {
  readonly gameChoice: GameChoice;
  readonly owners: ChannelOwners;
  readonly focus: Focus;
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
      { commands: [boardCommand(needs)] },
    ),
    help: [
      '`/move` `e4`, `knight to f3` or `6 4 4 4` (row, column, row, column), in your language too. Or tap a piece.',
      '`/board`, `/draw`, `/takeback`, `/resign`.',
    ],
    topic: {
      name: 'playing',
      notes: [
        'A move is `e4`, `Nf3`, `knight to f3`, `g1f3` or `6 4 4 4`: the small amber row and column that it leaves, and those that it reaches. A text that fits no legal move, or several, plays none.',
      ],
    },
  };
}
