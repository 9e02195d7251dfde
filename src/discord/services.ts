import type { Logger } from 'pino';
import type { Database } from '../db/database.js';
import type { Challenges } from '../service/challenges.js';
import type { GameLists } from '../service/game-lists.js';
import type { GameService } from '../service/game-service.js';
import type { GameStore } from '../service/game-store.js';
import type { Settings } from '../service/settings.js';
import type { Tasks } from '../support/tasks.js';
import type { Clocks } from '../support/time.js';
import type { Announcer } from './board/announcer.js';
import type { HeavyLimit } from './heavy-limit.js';
import type { Channels } from './kit/channels.js';

/** What handlers work with. `bot.ts` makes it. */
export interface Services extends Clocks {
  /** For a feature's own tables. */
  readonly db: Database;
  readonly heavy: HeavyLimit;
  readonly games: GameService;
  readonly store: GameStore;
  readonly lists: GameLists;
  readonly challenges: Challenges;
  readonly settings: Settings;
  readonly announcer: Announcer;
  readonly channels: Channels;
  readonly tasks: Tasks;
  readonly log: Logger;
}
