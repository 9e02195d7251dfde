import { joinHandlers } from '../../discord/kit/command.js';
import { ComputerGames } from '../computer/computer-games.js';
import type { EdgeParts } from '../edge-parts.js';
import type { Feature } from '../feature.js';
import { Blocks } from './blocks.js';
import { Challenges, type ChallengesParts } from './challenges.js';
import { blockCommands } from './chat/block.js';
import { challengeCommands } from './chat/challenge.js';
import { ChallengeFlow } from './chat/flow.js';
import { rematchCommands } from './chat/rematch.js';
import { PageRematches } from './live/rematch.js';
import { challengeData } from './personal-data.js';
import { Rematches } from './rematches.js';

export interface ChallengingNeeds extends ChallengesParts, EdgeParts {
  readonly computerGames: ComputerGames;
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
    topic: { name: 'starting', notes: ['challenge-note'] },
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
