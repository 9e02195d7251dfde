import type { Logger } from 'pino';
import type { Watcher } from '../../service/game-service.js';
import { SECOND } from '../../support/time.js';

const COMMANDS = { adjudicate: 'end', correct: 'result', void: 'void', extend: 'extend' } as const;

/** Tells the operator of each ruling, by ids alone. */
export function rulingLog(log: Logger): Watcher {
  return ({ id, guildId }, action) => {
    if (!('moderator' in action)) return;
    const details =
      'result' in action
        ? { result: action.result }
        : action.type === 'extend'
          ? { seconds: action.extra / SECOND }
          : {};
    const ruling = COMMANDS[action.type];
    log.info(
      { ruling, ...details, game: id, guildId, moderatorId: action.moderator.id },
      'A moderator made a ruling',
    );
  };
}
