import type { Logger } from 'pino';
import type { Database } from '../../db/database.js';
import { GameChoice } from '../../discord/games/game-choice.js';
import type { EngineDoor } from '../../engine/door.js';
import { Focus } from '../../service/focus.js';
import { OwnGames } from '../../service/own-games.js';
import { Settings } from '../../service/settings.js';
import { WorkQueue } from '../../support/work-queue.js';
import type { Feature } from '../feature.js';
import { reviewCommands } from './commands.js';
import { ReviewStore } from './review-store.js';
import type { ReviewerParts } from './reviewer.js';
import { Reviewer } from './reviewer.js';
import { reviewButtons } from './views.js';

export interface ReviewsNeeds extends Omit<ReviewerParts, 'store'> {
  readonly db: Database;
  readonly door: EngineDoor;
  readonly ownGames: OwnGames;
  readonly gameChoice: GameChoice;
  readonly settings: Settings;
  readonly focus: Focus;
  readonly browsing: WorkQueue;
  readonly log: Logger;
}

/** `/review`: what the engine makes of a finished game. */
export function reviews(needs: ReviewsNeeds): Feature {
  const store = new ReviewStore(needs.db, needs.ownGames);
  const reviewer = new Reviewer({ ...needs, store });
  return {
    ...reviewCommands({ ...needs, store, reviewer }),
    help: ['`/review` a finished game.'],
    topic: { name: 'games' },
    epilogue: (record) => ({ buttons: reviewButtons(record) }),
    personalData: store.personalData(),
  };
}
