import { joinHandlers } from '../../discord/kit/command.js';
import type { Feature } from '../feature.js';
import type { Replays } from '../replay/index.js';
import { exportCommand } from './chat/export.js';
import { type GamesNeeds, gamesCommands } from './chat/games.js';
import { type MovesNeeds, movesCommands } from './chat/moves.js';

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
