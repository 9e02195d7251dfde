import { nextTurn } from '../support/next-turn.js';
import { MINUTE } from '../support/time.js';
import type { Feature } from './kit/feature.js';
import type { Services } from './services.js';

/** What happens to games with no command: flags, reminders, aborts, and boards that are still owed. */
export function timekeeping({ games, store, announcer, tasks, log, steady }: Services): Feature {
  async function tick(id: number): Promise<void> {
    try {
      // Interactions that have arrived go first: one may be this game's move.
      await nextTurn();
      const result = await games.act({ id }, { type: 'tick' });
      if (result.ok) tasks.run('A board', announcer.post(result.value));
    } catch (error) {
      log.error({ err: error, game: id }, "A game's clock cannot be checked");
      await store.postponeDue(id, steady() + MINUTE);
    }
  }

  return {
    chores: [
      {
        name: 'clock',
        async run(shards) {
          for (const id of await store.due(steady(), shards)) await tick(id);
        },
      },
      { name: 'owed board', run: (shards) => announcer.postOwed(shards) },
    ],
  };
}
