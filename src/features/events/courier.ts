import PQueue from 'p-queue';
import type { Logger } from 'pino';
import type { Database } from '../../db/database.js';
import type { Bulletin } from '../../db/generated/sqlite/client.js';
import { dueGroups } from '../../db/shards.js';
import { clamp } from '../../support/clamp.js';
import type { Shards } from '../../support/shards.js';
import type { Tasks } from '../../support/tasks.js';
import { DAY, MINUTE, type Now, SECOND } from '../../support/time.js';
import { RequestEnded } from '../../support/user-error.js';
import type { ClubEvent, Pairing, Trouble } from './event.js';
import type { EventStore } from './event-store.js';
import { Lanes } from './lanes.js';
import { parseNews } from './news.js';
import { type Opener, OpeningFailed } from './opener.js';
import type { Fault, Poster } from './poster.js';
import { pairingOf } from './rows.js';
import { addBulletin, CHANGED } from './writes.js';

export interface CourierParts {
  readonly db: Database;
  readonly store: EventStore;
  readonly opener: Opener;
  readonly poster: Poster;
  /** Cancels the events of a channel that is gone. */
  readonly abandon: (place: { channelId: string }) => Promise<void>;
  readonly tasks: Tasks;
  readonly log: Logger;
  readonly now: Now;
}

/** An opening is three requests, or five in a slow event: at most half of the 50 a second that Discord allows. */
const PACE = { interval: 200, intervalCap: 1, strict: true };

/** Carries out what the director has stored: an event's bulletins, and then its games, one at a time. */
export class Courier {
  private readonly lanes: Lanes;
  /** An event has one opening in it at most, so events take turns. */
  private readonly paced = new PQueue(PACE);

  constructor(private readonly parts: CourierParts) {
    this.lanes = new Lanes("Opening an event's games", parts, async (eventId, pause) => {
      const until = parts.now() + pause;
      await parts.db.bulletin.updateMany({ where: { eventId }, data: { dueAt: until } });
      await this.postponeGames(eventId, until);
    });
  }

  async deliverDue(shards: Shards, stopping: AbortSignal): Promise<void> {
    const { db, now } = this.parts;
    const due = [
      ...(await dueGroups(db, { table: 'Bulletin', id: 'eventId', column: 'dueAt' }, now(), shards)),
      ...(await dueGroups(db, { table: 'Pairing', id: 'eventId', column: 'openAt' }, now(), shards)),
    ];
    this.lanes.start(due, async (id) => {
      while (!stopping.aborted && (await this.deliverNext(id)));
    });
  }

  /** Returns whether there was anything to deliver. */
  private async deliverNext(eventId: number): Promise<boolean> {
    const { db, store, now } = this.parts;
    const isDue = { lte: now() };
    const bulletin = await db.bulletin.findFirst({
      where: { eventId, dueAt: isDue },
      orderBy: { id: 'asc' },
    });
    const event = (await store.byId(eventId))!;
    if (bulletin) return this.tell(event, bulletin).then(() => true);

    const row = await db.pairing.findFirst({
      where: { eventId, openAt: isDue },
      orderBy: [{ openAt: 'asc' }, { id: 'asc' }],
    });
    if (row) return this.open(event, pairingOf(row)).then(() => true);
    return false;
  }

  private async tell(event: ClubEvent, { id, news, createdAt }: Bulletin): Promise<void> {
    const { db, store, poster, log, now } = this.parts;
    try {
      await poster.tell(
        await store.stateOf(event),
        parseNews(news),
        `b${id.toString(36)}.${createdAt.toString(36)}`,
      );
    } catch (error) {
      const fault = poster.faultOf(error);
      if (!fault) throw error;
      log.warn({ err: error, event: event.id }, "An event's news was not posted");
      const age = now() - Number(createdAt);
      if (fault === 'place-gone') await this.parts.abandon({ channelId: event.channelId });
      else if (age < DAY) {
        await db.bulletin.updateMany({
          where: { id },
          data: { dueAt: now() + pauseAfter(fault, age) },
        });
        return;
      }
    }
    await db.bulletin.deleteMany({ where: { id } });
  }

  private async open(event: ClubEvent, pairing: Pairing): Promise<void> {
    const { db, opener, poster, log, now } = this.parts;
    const putLast = async (until: number): Promise<void> => {
      await db.pairing.updateMany({
        where: { id: pairing.id, openAt: { not: null } },
        data: { openAt: until + 1 },
      });
    };
    try {
      await this.paced.add(() => opener.open(event, pairing));
    } catch (error) {
      // One of its players is being deleted, and will forfeit.
      if (error instanceof RequestEnded) return putLast(now() + SECOND);
      const fault = error instanceof OpeningFailed && poster.faultOf(error.cause);
      if (!fault) throw error;
      log.warn({ err: error.cause, event: event.id }, "An event's game was not opened");
      if (fault === 'message-gone') return opener.loseThread(pairing);
      if (fault === 'place-gone' && error.request !== 'board') {
        await this.parts.abandon({ channelId: event.channelId });
        // An event that had ended already is not ended again.
        await db.pairing.updateMany({ where: { id: pairing.id }, data: { openAt: null } });
        return;
      }
      const until = now() + pauseAfter(fault, now() - pairing.pairedAt);
      await putLast(until);
      // A thread that is gone is noticed by its game. What Discord refuses one game, it would refuse the rest.
      if (fault === 'passing' || fault === 'place-gone') return;
      await this.postponeGames(event.id, until);
      return this.setTrouble(event, troubleOf(fault, error.request));
    }
    if (
      event.trouble &&
      (await db.pairing.count({ where: { eventId: event.id, openAt: { not: null } } })) === 0
    )
      await this.setTrouble(event, undefined);
  }

  private postponeGames(eventId: number, until: number): Promise<unknown> {
    return this.parts.db.pairing.updateMany({
      where: { eventId, openAt: { lt: until } },
      data: { openAt: until },
    });
  }

  /** The organiser is told of each trouble once. */
  private async setTrouble(event: ClubEvent, trouble: Trouble | undefined): Promise<void> {
    const { db, now } = this.parts;
    if (trouble === event.trouble) return;
    await db.$transaction(async (tx) => {
      const data = { ...CHANGED, trouble: trouble ?? null };
      const { count } = await tx.event.updateMany({ where: { id: event.id, phase: 'running' }, data });
      if (trouble && count > 0) await addBulletin(tx, event, { kind: 'trouble' }, now());
    });
  }
}

/** Too many refusals get a bot banned, so the pause after one grows. */
export function pauseAfter(fault: Fault, age: number): number {
  return fault === 'passing' ? 2 * SECOND : clamp(Math.round(age / 4), 5 * SECOND, MINUTE);
}

function troubleOf(fault: Fault, request: OpeningFailed['request']): Trouble {
  if (fault === 'no-permission') return request;
  return fault === 'no-access' ? 'view' : fault === 'thread-limit' ? fault : 'other';
}
