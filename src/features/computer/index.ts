import type { Logger } from 'pino';
import { Tasks } from '../../support/tasks.js';
import type { Now } from '../../support/time.js';
import type { Feature } from '../feature.js';
import type { ComputerCommandParts, ComputerCommands } from './commands.js';
import { computerCommands } from './commands.js';
import { Opponent } from './opponent.js';

export interface ComputerNeeds extends ComputerCommandParts {
  readonly tasks: Tasks;
  readonly log: Logger;
  readonly now: Now;
}

/** `/computer`: an unrated game against the engine, with no clock. */
export function computer(needs: ComputerNeeds): Feature & Pick<ComputerCommands, 'rematch'> {
  const opponent = new Opponent({ ...needs, showBoard: (record) => needs.announcer.post(record) });
  const { command, rematch } = computerCommands(needs);
  return {
    help: ['`/computer` plays at levels 1 to 8.'],
    commands: [command],
    chores: [{ name: 'computer', run: (shards) => opponent.answerAll(shards) }],
    rematch,
  };
}
