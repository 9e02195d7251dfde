import type { Logger } from 'pino';
import { nextTurn } from '../support/next-turn.js';
import type { Now } from '../support/time.js';
import { MINUTE } from '../support/time.js';
import type { GameRecord } from './game-record.js';
import { GameService } from './game-service.js';
import { GameStore } from './game-store.js';
import type { Chore } from './poller.js';

export interface TimekeeperParts {
  readonly games: GameService;
  readonly store: GameStore;
  readonly steady: Now;
  readonly log: Logger;
  readonly onChange: (record: GameRecord) => void;
}

/** What happens to games with no command: flags, reminders and aborts. */
export function timekeeper({ games, store, steady, log, onChange }: TimekeeperParts): Chore {
  async function tick(id: number): Promise<void> {
    try {
      await nextTurn();
      const result = await games.act({ id }, { type: 'tick' });
      if (result.ok) onChange(result.value);
    } catch (error) {
      log.error({ err: error, game: id }, "A game's clock cannot be checked");
      await store.postponeDue(id, steady() + MINUTE);
    }
  }

  return {
    name: 'clock',
    async run(shards) {
      for (const id of await store.due(steady(), shards)) await tick(id);
    },
  };
}
