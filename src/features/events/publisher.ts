import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Database } from '../../db/database.js';
import { dueIds } from '../../db/shards.js';
import type { Shards } from '../../support/shards.js';
import type { Tasks } from '../../support/tasks.js';
import { DAY, type Now } from '../../support/time.js';
import { pauseAfter } from './courier.js';
import { type ClubEvent, isOver } from './event.js';
import type { EventStore } from './event-store.js';
import { Lanes } from './lanes.js';
import type { Poster, Presentation } from './poster.js';
import type { Seasons } from './seasons.js';
import { changeEvent } from './writes.js';

export interface PublisherParts {
  readonly db: Database;
  readonly store: EventStore;
  readonly seasons: Seasons;
  readonly poster: Poster;
  readonly abandon: (place: { channelId: string }) => Promise<void>;
  readonly tasks: Tasks;
  readonly log: Logger;
  readonly now: Now;
}

/** A large event's results come many to a second, and are shown together. */
const REST_MS_AN_ENTRANT = 10;

/** Keeps each event's card and its one standings message current. */
export class Publisher {
  private readonly lanes: Lanes;

  constructor(private readonly parts: PublisherParts) {
    this.lanes = new Lanes('Showing an event', parts, (id, pause) =>
      parts.db.event.updateMany({ where: { id }, data: { showAt: parts.now() + pause } }),
    );
  }

  async showDue(shards: Shards, stopping: AbortSignal): Promise<void> {
    const { db, now } = this.parts;
    const due = await dueIds(db, { table: 'Event', id: 'id', column: 'showAt' }, now(), shards);
    this.lanes.start(due, (id) => this.refresh(id, stopping));
  }

  /** For the card that answers the organiser's command. If `post` fails, the poll posts one. */
  postCard(event: ClubEvent, post: () => Promise<string>): Promise<void> {
    return this.lanes.inTurn(event.id, async () =>
      changeEvent(this.parts.db, event, { cardId: await post() }),
    );
  }

  private async presentationOf(event: ClubEvent): Promise<Presentation> {
    const { store, seasons } = this.parts;
    const standings = await store.standings(event);
    const hasSeason = event.phase === 'finished' && event.terms.repeat;
    return { ...standings, season: hasSeason ? await seasons.standings(event) : [] };
  }

  private async refresh(id: number, stopping: AbortSignal): Promise<void> {
    const { db, store, poster, log, now } = this.parts;
    const event = (await store.byId(id))!;
    const what = await this.presentationOf(event);
    let showAt: number | null = null;
    try {
      // A post may have been answered with an earlier one, so it is followed by an edit.
      if (event.ending !== 'place-gone' && (await this.show(what))) return;
    } catch (error) {
      const fault = poster.faultOf(error);
      if (!fault) throw error;
      log.warn({ err: error, event: id }, 'An event was not shown');
      if (fault === 'place-gone') await this.parts.abandon({ channelId: event.channelId });
      else if (now() - (event.endedAt ?? now()) < DAY)
        showAt = now() + pauseAfter(fault, now() - event.createdAt);
    }
    await db.event.updateMany({ where: { id, version: event.version }, data: { showAt } });
    if (!isOver(event))
      await sleep(what.state.entrants.length * REST_MS_AN_ENTRANT, undefined, { signal: stopping }).catch(
        () => {},
      );
  }

  /** Returns whether a message was posted. */
  private async show(what: Presentation): Promise<boolean> {
    const { db, poster } = this.parts;
    const { event } = what.state;
    const cardId = await poster.show('card', what, event.cardId);
    if (cardId !== event.cardId) await changeEvent(db, event, { cardId });
    if (what.lines.length === 0) return cardId !== event.cardId;

    const isFinal = event.phase === 'finished';
    // The result has to notify and to be at the bottom, which an edit would not do.
    const isReplaced = isFinal && !event.isFinalShown;
    if (isReplaced && event.standingsId) await poster.remove(event, event.standingsId);
    const standingsId = await poster.show(
      isFinal ? 'final' : 'standings',
      what,
      isReplaced ? undefined : event.standingsId,
    );
    if (standingsId !== event.standingsId)
      await changeEvent(db, event, { standingsId, isFinalShown: isFinal });
    return cardId !== event.cardId || standingsId !== event.standingsId;
  }
}
