import { Position } from '../../chess/position.js';
import type { Courier } from '../../discord/delivery/courier.js';
import type { GameRecord } from '../../service/game-record.js';
import type { Requester } from '../../support/fair-queue.js';
import type { Work } from '../../work/runner.js';
import type { Feature } from '../feature.js';
import type { ComputerCommandParts, ComputerCommands } from './commands.js';
import { computerCommands } from './commands.js';
import { engineFor } from './eligibility.js';
import { DEFAULT_LEVEL, LEVELS } from './levels.js';
import { Opponent } from './opponent.js';
import { computerRefusalText, waitingMessage } from './views.js';

export interface ComputerNeeds extends ComputerCommandParts {
  readonly courier: Courier;
  readonly work: Work;
}

export interface Computer extends Feature, Pick<ComputerCommands, 'rematch' | 'pageRematch'> {
  readonly levels: { readonly most: number; readonly usual: number };
  readonly whyWaiting: (record: GameRecord) => string | undefined;
  /** Why the engine may not play from this position for this member, if it may not. */
  readonly whyNoEngine: (asker: Requester, start: Position) => Promise<string | undefined>;
}

/** `/computer`: an unrated game against the engine, with no clock. */
export function computer(needs: ComputerNeeds): Computer {
  const { courier } = needs;
  const { reader } = courier;
  const opponent = new Opponent({
    ...needs,
    sayWaiting: ({ id, channelId, positionVersion }, wait) =>
      courier.once(
        'Why the computer waits',
        courier.channels.post(channelId, waitingMessage(reader, wait), `wait${id}-${positionVersion}`),
      ),
    quietGames: () => needs.gameBoards.quietGames(),
  });
  const { command, rematch, pageRematch } = computerCommands(needs);
  return {
    help: ['computer-help'],
    topic: { name: 'starting' },
    commands: [command],
    chores: [opponent.runner],
    rematch,
    pageRematch,
    levels: { most: LEVELS.length, usual: DEFAULT_LEVEL },
    whyWaiting(record) {
      const wait = opponent.waitIn(record);
      return wait && reader.say(`computer-wait-${wait}`);
    },
    async whyNoEngine(asker, start) {
      const engine = await engineFor(needs.fairPlay, asker, start);
      return engine.ok ? undefined : computerRefusalText(reader, engine.refusal);
    },
  };
}
