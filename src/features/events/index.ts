import { joinHandlers } from '../../discord/kit/command.js';
import type { EdgeParts } from '../edge-parts.js';
import type { Feature } from '../feature.js';
import type { Writer } from '../outbox/chat/sender.js';
import { Bulletins } from './bulletins.js';
import { EventChoice } from './chat/choice.js';
import { createCommand } from './chat/create.js';
import { entryCommands } from './chat/entry.js';
import { exportCommand } from './chat/export.js';
import { leftOutWriter } from './chat/left-out.js';
import { lookCommands } from './chat/look.js';
import { organiserCommands } from './chat/organise.js';
import { resultCommand } from './chat/result.js';
import { eventRemarks } from './chat/views/bulletins.js';
import { type ChannelParts, eventChannel } from './chat/views/channel.js';
import { eventDeliveries } from './chat/views/delivery.js';
import { Director, type DirectorParts } from './director.js';
import { Entries, withdrawEverywhere } from './entries.js';
import type { ClubEvent } from './event.js';
import { EventStore } from './event-store.js';
import { Opener } from './opener.js';
import { Organising } from './organising.js';
import { Pairer } from './pairer.js';
import { eventData } from './personal-data.js';
import { StandingsRulings } from './rulings.js';
import { Scoreboard } from './scoreboard.js';
import { Seasons } from './seasons.js';
import { settlePairing } from './settler.js';
import { EventSummaries } from './summaries.js';
import { EventThreads } from './threads.js';

export type EventsNeeds = ChannelParts & Pick<DirectorParts, 'uptime' | 'ratingsOf' | 'outbox'> & EdgeParts;

interface Events extends Feature {
  readonly expel: typeof withdrawEverywhere;
  readonly summaries: EventSummaries;
  readonly writers: Record<'left-out', Writer>;
}

/** Tournaments that run themselves. */
export function events(needs: EventsNeeds): Events {
  const { db, courier, worker, clocks } = needs;
  const organising = new Organising(needs);
  const base = {
    ...needs,
    now: clocks.now,
    organising,
    store: new EventStore(db),
    seasons: new Seasons(db),
    channel: eventChannel(needs.courier.reader, needs),
  };
  const director = new Director({ ...base, pairer: new Pairer(worker) });
  const threads = new EventThreads(base);
  const scoreboard = new Scoreboard(base);
  const opener = new Opener({ ...base, threads });
  const deliveries = eventDeliveries(courier, {
    ...base,
    threads,
    scoreboard,
    opener,
    bulletins: new Bulletins(base),
  });
  const choice = new EventChoice(base);
  const parts = {
    ...base,
    choice,
    channels: courier.channels,
    rulings: new StandingsRulings(base),
    openings: deliveries.openings,
    postCard: (event: ClubEvent, post: () => Promise<string>) =>
      deliveries.standings.inTurn(event.id, async () => scoreboard.cardPosted(event, await post())),
  };
  return {
    ...joinHandlers(
      { commands: [createCommand(parts)] },
      entryCommands(new Entries(base), choice),
      lookCommands(parts),
      organiserCommands(parts),
      { commands: [resultCommand(parts), exportCommand(parts)] },
    ),
    help: ['event-help'],
    topic: { name: 'events', notes: ['event-note-1', 'event-note-2'] },
    debts: [director.debt],
    chores: Object.values(deliveries),
    settler: settlePairing,
    epilogue: async (record, reader) => ({
      remarks: eventRemarks(reader, record, record.game.event && (await base.store.boardOfGame(record.id))),
    }),
    async placeGone(place) {
      if ('channelId' in place) await threads.forget(place.channelId);
      await organising.abandon(place);
    },
    personalData: eventData(db),
    expel: withdrawEverywhere,
    writers: { 'left-out': leftOutWriter(db, base.store) },
    summaries: new EventSummaries(base.store, clocks),
  };
}
