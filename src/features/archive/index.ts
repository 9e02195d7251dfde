import type { ShowGame } from '../../discord/games/game-choice.js';
import { joinHandlers } from '../../discord/kit/command.js';
import type { Feature } from '../feature.js';
import { exportCommand } from './commands/export.js';
import type { GamesNeeds } from './commands/games.js';
import { gamesCommands } from './commands/games.js';
import type { MovesNeeds } from './commands/moves.js';
import { movesCommands } from './commands/moves.js';

export interface GameArchiveNeeds extends GamesNeeds, MovesNeeds {
  readonly showReplay: ShowGame;
}

/** Finding games, going through them, and taking them away. */
export function gameArchive(needs: GameArchiveNeeds): Feature {
  return {
    ...joinHandlers(gamesCommands(needs), movesCommands(needs), {
      commands: [exportCommand(needs.gameChoice, needs.owners, needs.showReplay)],
    }),
    help: ['archive-help'],
    topic: { name: 'games', notes: ['archive-note'] },
  };
}
