import type { Shards } from '../support/shards.js';
import { MINUTE, type Now } from '../support/time.js';
import type { Chore } from './poller.js';

/** Removes some rows whose time is over, and says whether it found any. Their readers pass them over meanwhile. */
export type Expiry = (shards: Shards) => Promise<boolean>;

/** Clears expired rows once a minute, and at each poll while there are more. */
export function expiryChore(expiries: readonly Expiry[], steady: Now): Chore {
  let nextAt = 0;
  return {
    name: 'expiry',
    async run(shards) {
      if (steady() < nextAt) return;
      nextAt = steady() + MINUTE;
      const failures: unknown[] = [];
      for (const expire of expiries)
        if (await expire(shards).catch((error: unknown) => void failures.push(error))) nextAt = 0;
      if (failures.length > 0) throw failures[0];
    },
  };
}
