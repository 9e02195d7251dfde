import type { Courier } from '../../../../discord/delivery/courier.js';
import { type Fault, isRefusal } from '../../../../discord/kit/faults.js';
import { MINUTE, SECOND } from '../../../../support/time.js';
import type { Runner } from '../../../../work/runner.js';
import type { Bulletins } from '../../bulletins.js';
import { RequestFailed } from '../../channel.js';
import type { OutletName } from '../../event.js';
import type { EventStore } from '../../event-store.js';
import type { Opener } from '../../opener.js';
import type { Organising } from '../../organising.js';
import { atOutlet } from '../../outlets.js';
import type { Scoreboard } from '../../scoreboard.js';
import type { EventThreads } from '../../threads.js';
import { troubleOf } from './channel.js';

interface Parts {
  readonly store: EventStore;
  readonly organising: Organising;
  readonly bulletins: Bulletins;
  readonly scoreboard: Scoreboard;
  readonly opener: Opener;
  readonly threads: EventThreads;
}

/** An organiser who mends a permission is waiting to see it work. */
const longestPause = MINUTE;

function outletOf(error: unknown): OutletName {
  return error instanceof RequestFailed ? error.outlet : 'host';
}

/** Hands the courier what events owe Discord. Each debt runs by event, so a large or stuck one holds up no other. */
export function eventDeliveries(
  courier: Courier,
  { store, organising, bulletins, scoreboard, opener, threads }: Parts,
): Record<'news' | 'standings' | 'openings' | 'threadsAhead', Runner<number>> {
  /** Cancels the events of a channel that is gone, and says whether it was. */
  async function isGone(id: number, fault: Fault, error: unknown): Promise<boolean> {
    const event = fault === 'place-gone' && (await store.byId(id));
    if (event) await organising.abandon({ channelId: atOutlet(event, outletOf(error)).channelId });
    return Boolean(event);
  }

  const news = courier.runner<number>({
    name: "post of an event's news",
    longestPause,
    due: (shards, except) => bulletins.due(shards, except),
    pay: (id, stopping) => bulletins.post(id, stopping),
    failed: async (id, fault, _setback, error) =>
      isRefusal(fault) && bulletins.refused(id, outletOf(error), await isGone(id, fault, error)),
  });

  const standings = courier.runner<number>({
    name: "edit of an event's card and standings",
    longestPause,
    due: (shards, except) => scoreboard.due(shards, except),
    pay: (id, stopping) => scoreboard.refresh(id, stopping),
    failed: async (id, fault, _setback, error) =>
      isRefusal(fault) && scoreboard.refused(id, await isGone(id, fault, error)),
  });

  const openings: Runner<number> = courier.runner<number>({
    name: "opening of an event's game",
    longestPause,
    due: (shards, except) => opener.due(shards, except),
    async pay(id, stopping) {
      // A round is announced before its boards.
      await news.pay(id);
      if (await opener.openDue(id, stopping)) openings.pause(id, SECOND);
    },
    async failed(id, fault, _setback, error) {
      // A thread that is gone is replaced by its game.
      if (error instanceof RequestFailed && error.request !== 'board') await isGone(id, fault, error);
      const trouble = troubleOf(fault, error);
      if (trouble) await opener.setTrouble(id, trouble, outletOf(error));
    },
  });

  const threadsAhead: Runner<number> = courier.runner<number>({
    name: "making of an event's threads",
    longestPause,
    due: (shards, except) => threads.short(shards, except),
    async pay(id, stopping) {
      await news.pay(id);
      const event = (await store.byId(id))!;
      while (!stopping.aborted && (await openings.inTurn(id, () => threads.makeAhead(event))));
      threadsAhead.pause(id, 5 * SECOND);
    },
  });

  return { news, standings, openings, threadsAhead };
}
