import { joinHandlers } from '../../discord/kit/command.js';
import type { Feature } from '../feature.js';
import type { Replays } from '../replay/index.js';
import { exportCommand } from './commands/export.js';
import type { GamesNeeds } from './commands/games.js';
import { gamesCommands } from './commands/games.js';
import type { MovesNeeds } from './commands/moves.js';
import { movesCommands } from './commands/moves.js';

export interface GameArchiveNeeds extends GamesNeeds, MovesNeeds {
  readonly replay: Replays;
}

/** Finding games, going through them, and taking them away. */
export function gameArchive(needs: GameArchiveNeeds): Feature {
  return {
    ...joinHandlers(gamesCommands(needs), movesCommands(needs), {
      commands: [exportCommand(needs.gameChoice, needs.studyThreads, needs.replay.show)],
    }),
    help: ['archive-help'],
    topic: { name: 'games', notes: ['archive-note'] },
  };
}
