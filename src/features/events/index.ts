import { joinHandlers } from '../../discord/kit/command.js';
import type { EdgeParts } from '../edge-parts.js';
import type { Feature } from '../feature.js';
import type { Writer } from '../outbox/chat/sender.js';
import { Absentees } from './absentees.js';
import { Appointments } from './appointments.js';
import { Bulletins } from './bulletins.js';
import { Captains } from './captains.js';
import { EventChoice } from './chat/choice.js';
import { acceptCommand, createCommand } from './chat/create.js';
import { editCommand } from './chat/edit.js';
import { entryCommands } from './chat/entry.js';
import { exportCommand } from './chat/export.js';
import { leftOutWriter } from './chat/left-out.js';
import { lookCommands } from './chat/look.js';
import { organiserCommands } from './chat/organise.js';
import { resultCommand } from './chat/result.js';
import { teamCommand } from './chat/team.js';
import { timeCommands } from './chat/time.js';
import { eventRemarks } from './chat/views/bulletins.js';
import { type ChannelParts, eventChannel } from './chat/views/channel.js';
import { eventDeliveries } from './chat/views/delivery.js';
import { Director, type DirectorParts } from './director.js';
import { Editing } from './editing.js';
import { Entries, withdrawEverywhere } from './entries.js';
import { EntryChanges } from './entry-changes.js';
import type { ClubEvent } from './event.js';
import { EventStore } from './event-store.js';
import { Invitations } from './invitations.js';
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
    changes: new EntryChanges(needs.memberData),
    store: new EventStore(db),
    seasons: new Seasons(db, clocks.now),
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
  const entries = new Entries(base);
  const parts = {
    ...base,
    choice,
    entries,
    captains: new Captains({ ...base, entries }),
    absentees: new Absentees(base),
    appointments: new Appointments(base),
    invitations: new Invitations(base),
    editing: new Editing(base),
    channels: courier.channels,
    rulings: new StandingsRulings(base),
    openings: deliveries.openings,
    postCard: (event: ClubEvent, post: () => Promise<string>) =>
      deliveries.standings.inTurn(event.id, async () => scoreboard.cardPosted(event, await post())),
  };
  return {
    ...joinHandlers(
      { commands: [createCommand(parts), editCommand(parts), acceptCommand(parts), teamCommand(parts)] },
      entryCommands(parts),
      timeCommands(parts),
      lookCommands(parts),
      organiserCommands(parts),
      { commands: [resultCommand(parts), exportCommand(parts)] },
    ),
    help: ['event-help'],
    topic: { name: 'events', notes: ['event-note-1', 'team-note', 'event-note-2'] },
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
