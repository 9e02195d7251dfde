import type { REST } from 'discord.js';
import type { Logger } from 'pino';
import type { Database } from '../db/database.js';
import { hurryOwedBoards } from '../service/downtime.js';
import type { Chore } from '../service/poller.js';
import { type Clocks, isSystemClockSet, SECOND, systemOffset } from '../support/time.js';

/** Games are timed by the steady clock. Retries and rate limits are not, and would wait out a clock that is set back. */
export function systemClockWatch(clocks: Clocks, db: Database, rest: REST, log: Logger): Chore {
  let known = systemOffset(clocks);
  return {
    name: 'system clock',
    async run(shards) {
      const offset = systemOffset(clocks);
      if (isSystemClockSet(known, offset)) {
        log.warn({ seconds: Math.round((offset - known) / SECOND) }, "The system's clock was set");
        rest.globalReset = -1;
        await hurryOwedBoards(db, shards);
      }
      known = offset;
    },
  };
}
