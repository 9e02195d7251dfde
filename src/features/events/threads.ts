import type { Database } from '../../db/database.js';
import type { EventThread } from '../../db/generated/sqlite/client.js';
import { sqlIds, sqlInShards } from '../../db/shards.js';
import type { GameService } from '../../service/game-service.js';
import type { Shards } from '../../support/shards.js';
import { during, type EventChannel } from './channel.js';
import type { ClubEvent, Pairing } from './event.js';

export interface ThreadsParts {
  readonly db: Database;
  readonly games: GameService;
  readonly channel: EventChannel;
}

/**
 * Whether an event has time to make threads, and fewer than its entrants will need. A simul's host shares a thread with
 * each guest. Teams make none ahead, as their reserves need none.
 */
const IS_SHORT = `"phase" = 'check-in' AND "countdownTo" > "countdownFrom"
  AND NOT EXISTS (SELECT 1 FROM "Team" WHERE "eventId" = "Event"."id")
  AND (2 - (SELECT COUNT(*) FROM "Entrant" WHERE "eventId" = "Event"."id" AND "boardOrder" = 0))
    * (SELECT COUNT(*) FROM "EventThread" WHERE "eventId" = "Event"."id" AND "isOpen") + 1
    < (SELECT COUNT(*) FROM "Entrant" WHERE "eventId" = "Event"."id" AND "status" IN ('entered', 'ready'))`;

/**
 * An event's threads. Discord makes few in a minute, so each serves one game after another: a board's in every round,
 * and any in an arena. A thread hangs from a message, which has only one, so that making it is safe to repeat.
 */
export class EventThreads {
  constructor(private readonly parts: ThreadsParts) {}

  /**
   * At this outlet: the one that its players were called to, or its board's, or a new one, or any that is free.
   * Undefined if the pairing has to wait for one.
   */
  async threadFor(event: ClubEvent, { id, board }: Pairing): Promise<string | undefined> {
    const idle = await this.parts.db.$plain.select<EventThread>(
      `SELECT "EventThread".* FROM "EventThread" LEFT JOIN "Pairing" ON "Pairing"."id" = "pairingId"
      WHERE "EventThread"."eventId" = ? AND "outlet" = ? AND ("Pairing"."id" IS NULL OR "result" IS NOT NULL OR "pairingId" = ?)
      ORDER BY COALESCE("endedAt", 0), "EventThread"."id"`,
      event.id,
      event.outlet,
      id,
    );
    const open = idle.filter(({ isOpen }) => isOpen);
    return (
      (await this.firstFree(open.filter(({ pairingId }) => pairingId === id))) ??
      (await this.firstFree(open.filter((thread) => board === undefined || thread.board === board))) ??
      (await this.make(event, board)) ??
      (await this.firstFree(open))
    );
  }

  /** The events in check-in that lack threads. */
  async short(shards: Shards, except: readonly number[]): Promise<number[]> {
    const rows = await this.parts.db.$plain.select<{ id: number }>(
      `SELECT "id" FROM "Event" WHERE "countdownTo" >= 0 AND ${sqlInShards(shards)}
      AND "id" + 0 NOT IN ${sqlIds(except)} AND ${IS_SHORT}`,
    );
    return rows.map(({ id }) => id);
  }

  /** Makes one more of the first round's threads, and says whether it did. */
  async makeAhead(event: ClubEvent): Promise<boolean> {
    const isShort = await this.parts.db.$plain.select(
      `SELECT 1 FROM "Event" WHERE "id" = ? AND ${IS_SHORT}`,
      event.id,
    );
    return isShort.length > 0 && (await this.make(event, undefined)) !== undefined;
  }

  async forget(threadId: string): Promise<void> {
    await this.parts.db.eventThread.deleteMany({ where: { threadId } });
  }

  /** A game can outlast its result in the table, and a friendly one can have got in. */
  private async firstFree(threads: readonly EventThread[]): Promise<string | undefined> {
    const { games, channel } = this.parts;
    for (const { threadId } of threads) {
      const last = await games.latest(threadId!);
      if (last && !last.game.outcome) continue;
      // A result must not come below the next game's board.
      if (last?.isBoardOwed) await channel.finishBoard(last);
      return threadId!;
    }
    return undefined;
  }

  /** With no board, for the first that has none. Undefined if Discord has no thread to spare. */
  private async make(event: ClubEvent, wanted: number | undefined): Promise<string | undefined> {
    const { db, channel } = this.parts;
    if (!channel.hasSpareThread(event)) return undefined;
    const { id: eventId, outlet } = event;
    const board = wanted ?? (await this.firstBoardWithout(eventId));
    const { id, threadId } =
      (await db.eventThread.findFirst({ where: { eventId, outlet, board, isOpen: false } })) ??
      (await db.eventThread.create({ data: { eventId, outlet, board } }));
    const messageId = threadId ?? (await during('post', event, channel.postAnchor(event, board, id)));
    await db.eventThread.updateMany({ where: { id }, data: { threadId: messageId } });
    const made = await during('thread', event, channel.openThread(event, board, messageId));
    if (made === 'later') {
      // Its message would promise a thread that may never come.
      await during('post', event, channel.remove(event, messageId));
      return this.forget(messageId).then(() => undefined);
    }
    if (made === 'anchor-gone') return this.forget(messageId).then(() => this.make(event, wanted));
    await db.eventThread.updateMany({ where: { id }, data: { isOpen: true } });
    return messageId;
  }

  private async firstBoardWithout(eventId: number): Promise<number> {
    const rows = await this.parts.db.eventThread.findMany({
      where: { eventId, isOpen: true },
      select: { board: true },
    });
    const boards = new Set(rows.map(({ board }) => board));
    let board = 1;
    while (boards.has(board)) board++;
    return board;
  }
}
