import type { Logger } from 'pino';
import type { Database } from '../db/database.js';
import { FairPlayGuard } from '../engine/fair-play-guard.js';
import { Archive } from '../service/archive.js';
import { GameService } from '../service/game-service.js';
import { MemberData } from '../service/member-data.js';
import { OwnGames } from '../service/own-games.js';
import type { Presence } from '../service/presence.js';
import { Settings } from '../service/settings.js';
import type { Sites } from '../sites/sites.js';
import { RateLimit } from '../support/rate-limit.js';
import { Tasks } from '../support/tasks.js';
import type { Clocks, Now } from '../support/time.js';
import { WorkQueue } from '../support/work-queue.js';
import { WorkerThread } from '../support/worker-thread.js';
import { Work } from '../work/runner.js';
import { Uptime } from '../work/uptime.js';

/** What every feature may be given, and that knows nothing of Discord or the web. */
export interface CoreParts extends Clocks {
  readonly db: Database;
  readonly memberData: MemberData;
  readonly games: GameService;
  readonly archive: Archive;
  readonly ownGames: OwnGames;
  readonly settings: Settings;
  readonly presence: Presence;
  readonly fairPlay: FairPlayGuard;
  readonly sites: Sites;
  readonly uptime: Uptime;
  readonly work: Work;
  /** For what members bring. */
  readonly worker: WorkerThread;
  readonly heavy: RateLimit;
  readonly computing: WorkQueue;
  readonly browsing: WorkQueue;
  readonly suggesting: WorkQueue;
  readonly tasks: Tasks;
  readonly log: Logger;
  readonly clocks: Clocks;
  /** Measures the bot's own stalls. */
  readonly stopwatch: Now;
}

/** The parts that a use case names as its needs: `Core<'db' | 'now'>`. */
export type Core<Name extends keyof CoreParts> = Pick<CoreParts, Name>;
