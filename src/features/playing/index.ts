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
    help: ['play-help-1', 'play-help-2'],
    topic: {
      name: 'playing',
      notes: ['play-note'],
    },
  };
}
