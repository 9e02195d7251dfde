import type { Logger } from 'pino';
import type { Database } from '../../db/database.js';
import { GameBoards } from '../../discord/board/game-boards.js';
import type { Courier } from '../../discord/delivery/courier.js';
import { GameActions } from '../../discord/games/actions.js';
import { GameChoice } from '../../discord/games/game-choice.js';
import { Venues } from '../../discord/games/venue.js';
import { joinHandlers } from '../../discord/kit/command.js';
import type { Invocation } from '../../discord/kit/invocation.js';
import { GameService } from '../../service/game-service.js';
import { MemberData } from '../../service/member-data.js';
import type { Presence } from '../../service/presence.js';
import { Settings } from '../../service/settings.js';
import type { Now } from '../../support/time.js';
import type { InstantPageRematch, Rematches } from '../../web/ports.js';
import type { Feature } from '../feature.js';
import { Blocks } from './blocks.js';
import { Challenges } from './challenges.js';
import { answerCommands } from './commands/answers.js';
import { blockCommands } from './commands/block.js';
import { challengeCommands } from './commands/challenge.js';
import { ChallengeFlow } from './commands/flow.js';
import { pageRematches } from './commands/page-rematch.js';
import type { InstantRematch } from './commands/rematch.js';
import { rematchCommands } from './commands/rematch.js';
import { challengeData } from './personal-data.js';
import { challengeRefusalText } from './views.js';

export interface ChallengingNeeds {
  readonly db: Database;
  readonly memberData: MemberData;
  readonly games: GameService;
  readonly settings: Settings;
  readonly actions: GameActions;
  readonly gameChoice: GameChoice;
  readonly venues: Venues;
  readonly gameBoards: GameBoards;
  readonly courier: Courier;
  readonly instantRematch: InstantRematch;
  readonly instantPageRematch: InstantPageRematch;
  readonly presence: Presence;
  readonly log: Logger;
  readonly now: Now;
}

export interface Challenging extends Feature {
  readonly rematches: Rematches;
  /** Why this member may not start a game, with that opponent if there is one. */
  readonly whyNoChallenge: (invocation: Invocation, opponentId: string | null) => Promise<string | undefined>;
}

/** How two members come to a game, and how one keeps another away. */
export function challenging(needs: ChallengingNeeds): Challenging {
  const blocks = new Blocks(needs.db, needs.memberData);
  const challenges = new Challenges(needs);
  const flow = new ChallengeFlow({ ...needs, challenges });
  const parts = { ...needs, blocks, challenges, flow };
  return {
    ...joinHandlers(
      challengeCommands(parts),
      answerCommands(parts),
      rematchCommands(parts),
      blockCommands(parts),
    ),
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
    async whyNoChallenge({ reader, guildId, member }, opponentId) {
      const isUnwilling = opponentId && !(await needs.settings.member(opponentId)).challenges;
      const refusal = isUnwilling
        ? ({ code: 'takes-no-challenges' } as const)
        : await challenges.whyBarred(guildId, member.id, opponentId);
      return refusal && challengeRefusalText(reader, refusal);
    },
    rematches: pageRematches(needs.courier.reader, parts),
    placeGone: (place) => challenges.remove(place),
    personalData: {
      ...challengeData(needs.db, blocks),
      windUp: async (userId) => flow.withdraw(await challenges.involving(userId), { kind: 'withdrawn' }),
    },
  };
}
