import type { Courier } from '../../../discord/delivery/courier.js';
import type { Runner } from '../../../work/runner.js';
import type { RushStore } from '../rush/store.js';
import { raceCard, raceResult } from './views/rush.js';

/** Keeps each race's card in line with it, and posts its result once. */
export function raceCards(courier: Courier, store: RushStore): Runner<number> {
  const { reader, channels } = courier;
  return courier.runner<number>({
    name: 'card of a race',
    due: (shards, except) => store.cardsOwed(shards, except),
    async pay(id) {
      const record = await store.read(id);
      if (!record?.cardOwedAt) return;
      const { channelId, cardId: messageId, resultId, rush } = record;
      const isEnded = rush.phase === 'over' || rush.phase === 'off';
      if (messageId || !isEnded) {
        const cardId = await courier.show(
          { channelId, messageId, nonce: `race${id}` },
          raceCard(reader, record),
        );
        if (cardId !== messageId) await store.notePosted(id, { cardId });
      }
      if (rush.phase === 'over' && !resultId && rush.players.length > 0)
        await store.notePosted(id, {
          resultId: await channels.post(channelId, raceResult(reader, rush), `raced${id}`),
        });
      await store.cardShown(record);
    },
    failed: (id, fault) => (fault === 'place-gone' ? store.loseCards({ id }) : undefined),
  });
}
