import type { Courier } from '../../discord/delivery/courier.js';
import { FairPlayGuard } from '../../engine/fair-play-guard.js';
import { GameService } from '../../service/game-service.js';
import type { Work } from '../../work/runner.js';
import type { Feature } from '../feature.js';
import type { ComputerCommandParts } from './chat/commands.js';
import { computerCommand } from './chat/commands.js';
import { waitingMessage } from './chat/views.js';
import { Opponent } from './opponent.js';

export interface ComputerNeeds extends ComputerCommandParts {
  readonly games: GameService;
  readonly fairPlay: FairPlayGuard;
  readonly courier: Courier;
  readonly work: Work;
}

/** `/computer`: an unrated game against the engine, with no clock. */
export function computer(needs: ComputerNeeds): Feature & { readonly opponent: Opponent } {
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
  return {
    help: ['computer-help'],
    topic: { name: 'starting' },
    commands: [computerCommand(needs)],
    chores: [opponent.runner],
    opponent,
  };
}
