import type { Database } from '../../db/database.js';
import { dueGroups } from '../../db/shards.js';
import type { Shards } from '../../support/shards.js';
import { type Clocks, DAY, MINUTE } from '../../support/time.js';
import { type EventChannel, postAtEach } from './channel.js';
import type { OutletName } from './event.js';
import type { EventStore } from './event-store.js';
import { parseNews } from './news.js';
import { atOutlet, shownAt } from './outlets.js';

export interface BulletinsParts {
  readonly db: Database;
  readonly store: EventStore;
  readonly channel: EventChannel;
  readonly clocks: Clocks;
}

/** An event's outbox: the news that its writes have stored, posted in order. */
export class Bulletins {
  constructor(private readonly parts: BulletinsParts) {}

  async due(shards: Shards, except: readonly number[]): Promise<number[]> {
    const due = { table: 'Bulletin', id: 'eventId', column: 'dueAt', except };
    return (await dueGroups(this.parts.db, due, this.parts.clocks.now(), shards)).map(Number);
  }

  async post(eventId: number, stopping: AbortSignal): Promise<void> {
    const { db, store, channel } = this.parts;
    if (!(await this.next(eventId))) return;
    const event = (await store.byId(eventId))!;
    await postAtEach(event.facing ? [event, atOutlet(event, 'rival')] : [event], async ({ outlet }) => {
      for (let next; !stopping.aborted && (next = await this.next(eventId, outlet)); ) {
        const state = shownAt(await store.stateOf((await store.byId(eventId))!), outlet);
        await channel.tell(
          state,
          parseNews(next.news),
          `b${next.id.toString(36)}.${next.createdAt.toString(36)}`,
        );
        await db.bulletin.deleteMany({ where: { id: next.id } });
      }
    });
  }

  /** Lets later news past one that Discord refuses, and drops it once it is stale or has no channel. */
  async refused(eventId: number, outlet: OutletName, isPlaceGone: boolean): Promise<void> {
    const { db, clocks } = this.parts;
    const createdAt = isPlaceGone ? undefined : { lt: clocks.now() - DAY };
    const id = (await this.next(eventId, outlet))?.id ?? 0;
    await db.bulletin.updateMany({ where: { id }, data: { dueAt: clocks.now() + MINUTE } });
    await db.bulletin.deleteMany({ where: { eventId, outlet, createdAt } });
  }

  private next(
    eventId: number,
    outlet?: OutletName,
  ): Promise<{ id: number; news: string; createdAt: bigint } | null> {
    const where = { eventId, outlet, dueAt: { lte: this.parts.clocks.now() } };
    return this.parts.db.bulletin.findFirst({ where, orderBy: { id: 'asc' } });
  }
}
