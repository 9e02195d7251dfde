import { setTimeout as sleep } from 'node:timers/promises';
import { makeFen } from '../../chess/notation/fen.js';
import type { Database } from '../../db/database.js';
import { dueIds } from '../../db/shards.js';
import type { GameService } from '../../service/game-service.js';
import { backgroundStep } from '../../support/background-step.js';
import type { Shards } from '../../support/shards.js';
import { type Clocks, DAY } from '../../support/time.js';
import { type EventChannel, type Presentation, postAtEach } from './channel.js';
import { type ClubEvent, isDuel, isOver } from './event.js';
import type { EventStore } from './event-store.js';
import { atEachOutlet, outletColumns, shownAt } from './outlets.js';
import type { Seasons } from './seasons.js';
import { changeEvent } from './writes.js';

export interface ScoreboardParts {
  readonly db: Database;
  readonly store: EventStore;
  readonly seasons: Seasons;
  readonly games: GameService;
  readonly channel: EventChannel;
  readonly clocks: Clocks;
}

/** A large event's results come many to a second, and are shown together. */
const REST_MS_AN_ENTRANT = 10;

/** Keeps each event's card and its one standings message current. */
export class Scoreboard {
  constructor(private readonly parts: ScoreboardParts) {}

  async due(shards: Shards, except: readonly number[]): Promise<number[]> {
    const due = { table: 'Event', id: 'id', column: 'showAt', except };
    return (await dueIds(this.parts.db, due, this.parts.clocks.now(), shards)).map(Number);
  }

  /** For the card that answers the organiser's command. If there is none, the poll posts one. */
  cardPosted(event: ClubEvent, cardId: string): Promise<void> {
    return changeEvent(this.parts.db, event, outletColumns(event, { cardId }));
  }

  /** Gives up on an event that is long over, or has no channel. One that still runs has another server's. */
  async refused(id: number, isPlaceGone: boolean): Promise<void> {
    const { db, clocks } = this.parts;
    const endedAt = isPlaceGone ? { not: null } : { lt: clocks.now() - DAY };
    await db.event.updateMany({ where: { id, endedAt }, data: { showAt: null } });
  }

  private async presentationOf(event: ClubEvent): Promise<Presentation> {
    const { store, seasons, games } = this.parts;
    const standings = await store.standings(event);
    const hasSeason = event.phase === 'finished' && event.terms.repeat;
    const positions = new Map<number, string>();
    if (event.phase === 'finished' && isDuel(event.terms))
      for (const { gameId } of standings.state.pairings) {
        const { history } = (gameId && (await backgroundStep(() => games.forBoard(gameId)))?.game) || {};
        if (history?.length) positions.set(gameId!, makeFen(history.position));
      }
    return { ...standings, positions, season: hasSeason ? await seasons.standings(event) : [] };
  }

  async refresh(id: number, stopping: AbortSignal): Promise<void> {
    const { db, store } = this.parts;
    const event = (await store.byId(id))!;
    const what = await this.presentationOf(event);
    // A post may have been answered with an earlier one, so it is followed by an edit.
    const outlets = event.ending === 'place-gone' && !event.lostOutlet ? [] : atEachOutlet(event);
    const posted = await postAtEach(outlets, ({ outlet }) =>
      this.show({ ...what, state: shownAt(what.state, outlet) }),
    );
    if (posted.includes(true)) return;
    await db.event.updateMany({ where: { id, version: event.version }, data: { showAt: null } });
    if (!isOver(event))
      await sleep(what.state.entrants.length * REST_MS_AN_ENTRANT, undefined, { signal: stopping }).catch(
        () => {},
      );
  }

  /** Returns whether a message was posted. */
  private async show(what: Presentation): Promise<boolean> {
    const { db, channel } = this.parts;
    const { event } = what.state;
    const cardId = await channel.show('card', what, event.cardId);
    if (cardId !== event.cardId) await this.cardPosted(event, cardId);
    if (what.lines.length === 0) return cardId !== event.cardId;

    const isFinal = event.phase === 'finished';
    // The result has to notify and to be at the bottom, which an edit would not do.
    const isReplaced = isFinal && !event.isFinalShown;
    if (isReplaced && event.standingsId) await channel.remove(event, event.standingsId);
    const standingsId = await channel.show(
      isFinal ? 'final' : 'standings',
      what,
      isReplaced ? undefined : event.standingsId,
    );
    if (standingsId !== event.standingsId)
      await changeEvent(db, event, outletColumns(event, { standingsId, isFinalShown: isFinal }));
    return cardId !== event.cardId || standingsId !== event.standingsId;
  }
}
