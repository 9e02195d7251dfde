import type { Logger } from 'pino';
import type { Database } from '../../db/database.js';
import type { Arbiters } from '../../discord/games/arbiters.js';
import { joinHandlers } from '../../discord/kit/command.js';
import type { Archive } from '../../service/archive.js';
import type { GameService } from '../../service/game-service.js';
import type { MemberData } from '../../service/member-data.js';
import type { Settings } from '../../service/settings.js';
import type { Tasks } from '../../support/tasks.js';
import type { Clocks } from '../../support/time.js';
import type { WorkQueue } from '../../support/work-queue.js';
import type { WorkerThread } from '../../support/worker-thread.js';
import type { EventSummaries } from '../../web/ports.js';
import type { Feature } from '../feature.js';
import { EventChoice } from './commands/choice.js';
import { createCommand } from './commands/create.js';
import { entryCommands } from './commands/entry.js';
import { exportCommand } from './commands/export.js';
import { lookCommands } from './commands/look.js';
import { organiserCommands } from './commands/organise.js';
import { resultCommand } from './commands/result.js';
import { Courier } from './courier.js';
import { Director, type DirectorParts } from './director.js';
import { Entries, withdrawEverywhere } from './entries.js';
import { EventStore } from './event-store.js';
import { Opener } from './opener.js';
import { Organising } from './organising.js';
import { Pairer } from './pairer.js';
import { eventData } from './personal-data.js';
import { Publisher } from './publisher.js';
import { TableRulings } from './rulings.js';
import { Seasons } from './seasons.js';
import { settlePairing } from './settler.js';
import { eventRemarks } from './views/bulletins.js';
import { eventPoster, type PosterParts } from './views/poster.js';
import { eventSummaries } from './views/window.js';

export interface EventsNeeds extends PosterParts, Pick<DirectorParts, 'uptime' | 'ratingsOf'> {
  readonly db: Database;
  readonly memberData: MemberData;
  readonly games: GameService;
  readonly archive: Archive;
  readonly settings: Settings;
  readonly arbiters: Arbiters;
  readonly worker: WorkerThread;
  readonly computing: WorkQueue;
  readonly browsing: WorkQueue;
  readonly suggesting: WorkQueue;
  readonly tasks: Tasks;
  readonly log: Logger;
  readonly clocks: Clocks;
}

/** Tournaments that run themselves. */
export function events(
  needs: EventsNeeds,
): Feature & { readonly expel: typeof withdrawEverywhere; readonly window: EventSummaries } {
  const { db, worker, clocks } = needs;
  const organising = new Organising(needs);
  const abandon: Organising['abandon'] = (place) => organising.abandon(place);
  const base = {
    ...needs,
    now: clocks.now,
    abandon,
    store: new EventStore(db),
    seasons: new Seasons(db),
    poster: eventPoster(needs),
  };
  const director = new Director({ ...base, pairer: new Pairer(worker) });
  const courier = new Courier({ ...base, opener: new Opener(base) });
  const publisher = new Publisher(base);
  const choice = new EventChoice(base);
  const parts = { ...base, organising, publisher, choice, rulings: new TableRulings(base) };
  return {
    ...joinHandlers(
      { commands: [createCommand(parts)] },
      entryCommands(new Entries(base), choice),
      lookCommands(parts),
      organiserCommands(parts),
      { commands: [resultCommand(parts), exportCommand(parts)] },
    ),
    help: [
      'Tournaments: `/event create`, `/event join`, `/event standings` and more under /event. In an arena, `/berserk`.',
    ],
    topic: {
      name: 'events',
      notes: [
        'Any member may organise a tournament, which then pairs its rounds and opens its games by itself.',
        "An organiser's ruling changes only the event's table. A game and its ratings are changed by an arbiter.",
      ],
    },
    chores: [
      { name: 'event step', run: (shards, stopping) => director.advanceDue(shards, stopping) },
      { name: 'event game', run: (shards, stopping) => courier.deliverDue(shards, stopping) },
      { name: 'event message', run: (shards, stopping) => publisher.showDue(shards, stopping) },
    ],
    settler: settlePairing,
    epilogue: async (record) => ({
      remarks: eventRemarks(record, record.game.event && (await base.store.boardOfGame(record.id))),
    }),
    placeGone: abandon,
    personalData: eventData(db),
    expel: withdrawEverywhere,
    window: eventSummaries(base.store, clocks),
  };
}
