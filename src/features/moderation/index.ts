import type { Logger } from 'pino';
import type { Feature } from '../feature.js';
import { clubCommands } from './commands/club.js';
import type { RulingsParts } from './commands/rulings.js';
import { Rulings } from './commands/rulings.js';
import { rulingLog } from './ruling-log.js';

/** Moderators' rulings on games. */
export function moderation(needs: RulingsParts & { readonly log: Logger }): Feature {
  return {
    ...clubCommands(new Rulings(needs), needs.gameChoice),
    help: ['Moderators: `/club settings`, `/club end`, `/club void`, `/club extend`, `/club puzzle`'],
    watcher: rulingLog(needs.log),
  };
}
