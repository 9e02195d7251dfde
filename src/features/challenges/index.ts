import type { Logger } from 'pino';
import { GameBoards } from '../../discord/board/game-boards.js';
import type { Courier } from '../../discord/delivery/courier.js';
import { GameChoice } from '../../discord/games/game-choice.js';
import { Venues } from '../../discord/games/venue.js';
import { joinHandlers } from '../../discord/kit/command.js';
import type { Presence } from '../../service/presence.js';
import { ComputerGames } from '../computer/computer-games.js';
import type { Feature } from '../feature.js';
import { Blocks } from './blocks.js';
import type { ChallengesParts } from './challenges.js';
import { Challenges } from './challenges.js';
import { blockCommands } from './chat/block.js';
import { challengeCommands } from './chat/challenge.js';
import { ChallengeFlow } from './chat/flow.js';
import { rematchCommands } from './chat/rematch.js';
import { PageRematches } from './live/rematch.js';
import { challengeData } from './personal-data.js';
import { Rematches } from './rematches.js';

export interface ChallengingNeeds extends ChallengesParts {
  readonly computerGames: ComputerGames;
  readonly gameChoice: GameChoice;
  readonly venues: Venues;
  readonly gameBoards: GameBoards;
  readonly courier: Courier;
  readonly presence: Presence;
  readonly log: Logger;
}

export interface Challenging extends Feature {
  readonly challenges: Challenges;
  readonly flow: ChallengeFlow;
  readonly pageRematches: PageRematches;
}

/** How two members come to a game, and how one keeps another away. */
export function challenging(needs: ChallengingNeeds): Challenging {
  const blocks = new Blocks(needs.db, needs.memberData);
  const challenges = new Challenges(needs);
  const flow = new ChallengeFlow({ ...needs, challenges });
  const parts = {
    ...needs,
    blocks,
    challenges,
    flow,
    rematches: new Rematches(challenges, needs.computerGames),
  };
  return {
    ...joinHandlers(challengeCommands(parts), rematchCommands(parts), blockCommands(parts)),
    help: ['challenge-help'],
    topic: {
      name: 'starting',
      notes: ['challenge-note'],
    },
    async expiry(shards) {
      const expired = await challenges.expired(shards);
      await flow.withdraw(expired, { kind: 'expired' });
      return expired.length > 0;
    },
    challenges,
    flow,
    pageRematches: new PageRematches(parts),
    placeGone: (place) => challenges.remove(place),
    personalData: {
      ...challengeData(needs.db, blocks),
      windUp: async (userId) => flow.withdraw(await challenges.involving(userId), { kind: 'withdrawn' }),
    },
  };
}
