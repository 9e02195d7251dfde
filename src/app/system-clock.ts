import type { Logger } from 'pino';
import type { Database } from '../db/database.js';
import { type Clocks, isSystemClockSet, SECOND, systemOffset } from '../support/time.js';
import { hurryOwedBoards } from '../work/downtime.js';
import type { Chore } from '../work/poller.js';

/** Games are timed by the steady clock. When a board is owed is not, and would wait out a clock that is set back. */
export function systemClockWatch(clocks: Clocks, db: Database, log: Logger): Chore {
  let known = systemOffset(clocks);
  return {
    name: 'system clock',
    async run(shards) {
      const offset = systemOffset(clocks);
      if (isSystemClockSet(known, offset)) {
        log.warn({ seconds: Math.round((offset - known) / SECOND) }, "The system's clock was set");
        await hurryOwedBoards(db, shards);
      }
      known = offset;
    },
  };
}
