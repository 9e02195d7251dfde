import type { ShowGame } from '../../discord/games/game-choice.js';
import { GameChoice } from '../../discord/games/game-choice.js';
import { joinHandlers } from '../../discord/kit/command.js';
import { Archive } from '../../service/archive.js';
import { WorkQueue } from '../../support/work-queue.js';
import type { Feature } from '../feature.js';
import { exportCommand } from './commands/export.js';
import { gamesCommands } from './commands/games.js';

export interface GameArchiveNeeds {
  readonly archive: Archive;
  readonly gameChoice: GameChoice;
  readonly browsing: WorkQueue;
  readonly showReplay: ShowGame;
}

/** Finding games, and taking them away. */
export function gameArchive({ archive, gameChoice, browsing, showReplay }: GameArchiveNeeds): Feature {
  return {
    ...joinHandlers(gamesCommands(archive, browsing), { commands: [exportCommand(gameChoice, showReplay)] }),
    help: ['`/games` lists, `/export` saves.'],
  };
}
