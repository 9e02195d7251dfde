import PQueue from 'p-queue';
import type { Logger } from 'pino';
import { type ByColor, byColor, COLORS, type Color } from '../../chess/color.js';
import type { Database, PersonalTransaction, Transaction } from '../../db/database.js';
import type { Prisma } from '../../db/generated/sqlite/client.js';
import { dueGroups, sqlIds, sqlInShards } from '../../db/shards.js';
import type { GameRecord } from '../../service/game-record.js';
import type { GameService } from '../../service/game-service.js';
import type { MemberData } from '../../service/member-data.js';
import type { Venue } from '../../service/outlets.js';
import { RequestEnded } from '../../support/refusals.js';
import { refuse } from '../../support/result.js';
import type { Shards } from '../../support/shards.js';
import { type Clocks, SECOND } from '../../support/time.js';
import { forfeitBy } from '../../tournament/board-result.js';
import { type Board, during, type EventChannel } from './channel.js';
import {
  type ClubEvent,
  hasTeams,
  isSlow,
  isStandingStill,
  type OutletName,
  type Pairing,
  type Trouble,
} from './event.js';
import type { EventStore } from './event-store.js';
import { gameTermsOf } from './game-terms.js';
import { atEachOutlet, atOutlet } from './outlets.js';
import { pairingOf } from './rows.js';
import type { EventThreads } from './threads.js';
import { addBulletin, changeEvent, countdown, lockEvent, takeOut } from './writes.js';

export interface OpenerParts {
  readonly db: Database;
  readonly store: EventStore;
  readonly memberData: MemberData;
  readonly games: GameService;
  readonly threads: EventThreads;
  readonly channel: EventChannel;
  readonly clocks: Clocks;
  readonly log: Logger;
}

/** A board's thread at each outlet. */
type Places = Record<OutletName, string | undefined>;

/** An opening is two requests, or four in a slow event: less than half of the 50 a second that Discord allows. */
const PACE = { interval: 100, intervalCap: 1, strict: true };

/**
 * Turns stored pairings into games that their players have been called to: a thread, the game, its first board. Each
 * step is harmless to repeat, so an opening can be taken up again after any of them.
 */
export class Opener {
  /** An event has one opening in it at most, so events take turns. */
  private readonly paced = new PQueue(PACE);

  constructor(private readonly parts: OpenerParts) {}

  /** An event in trouble is among them, since its waiting games may have been ruled on. */
  async due(shards: Shards, except: readonly number[]): Promise<number[]> {
    const { db, clocks } = this.parts;
    const due = await dueGroups(
      db,
      { table: 'Pairing', id: 'eventId', column: 'openAt', except },
      clocks.now(),
      shards,
    );
    const troubled = await db.$plain.select<{ id: number }>(
      `SELECT "id" FROM "Event" WHERE "trouble" > '' AND ${sqlInShards(shards)} AND "id" + 0 NOT IN ${sqlIds(except)}`,
    );
    return [...new Set([...due.map(Number), ...troubled.map(({ id }) => id)])];
  }

  /** Opens an event's due games, until one has to wait for a thread. Returns whether one does. */
  async openDue(eventId: number, stopping: AbortSignal): Promise<boolean> {
    const { db, store, clocks } = this.parts;
    const owed = (within = 0): Prisma.PairingWhereInput => ({
      eventId,
      openAt: { lte: clocks.now() + within },
    });
    while (!stopping.aborted) {
      const event = (await store.byId(eventId))!;
      const row = await db.pairing.findFirst({ where: owed(), orderBy: [{ openAt: 'asc' }, { id: 'asc' }] });
      if (!row) {
        if (event.trouble && (await db.pairing.count({ where: owed(SECOND) })) === 0)
          await this.setTrouble(eventId, undefined);
        break;
      }
      try {
        if (await this.paced.add(() => this.open(event, pairingOf(row)))) continue;
      } catch (error) {
        // The others go first next time, in case it is this game alone that fails.
        const where = { id: row.id, openAt: { not: null } };
        await db.pairing.updateMany({ where, data: { openAt: clocks.now() + SECOND } });
        // One of its players is being deleted, and will forfeit.
        if (error instanceof RequestEnded) continue;
        throw error;
      }
      if (event.trouble !== 'thread-wait') {
        this.parts.log.warn({ event: eventId }, "An event's games wait for Discord's limit on new threads");
        await this.setTrouble(eventId, 'thread-wait');
      }
      return true;
    }
    return false;
  }

  /** Each trouble is told once. */
  setTrouble(eventId: number, trouble: Trouble | undefined, troubleAt: OutletName = 'host'): Promise<void> {
    const { db, clocks } = this.parts;
    return db.$transaction(async (tx) => {
      const event = await lockEvent(tx, eventId);
      if (event.phase !== 'running' || (event.trouble === trouble && event.troubleAt === troubleAt)) return;
      const steady = clocks.steady();
      const { from = 0, to = 0 } = event.countdown ?? {};
      const left = to - (isStandingStill(event) ? from : steady);
      const isArena = event.terms.format === 'arena';
      await changeEvent(tx, event, {
        trouble: trouble ?? null,
        troubleAt,
        ...(isArena && countdown(steady, left)),
      });
      if (trouble) await addBulletin(tx, event, { kind: 'trouble' }, clocks.now());
    });
  }

  /** False if there is no thread for it yet. */
  private async open(event: ClubEvent, pairing: Pairing): Promise<boolean> {
    const { db, store, games, threads, channel } = this.parts;
    const board = await store.boardOf(event, pairing);
    let record: GameRecord | undefined;
    if (pairing.gameId) record = await games.owedBoard(pairing.gameId, 'first');
    else {
      const isAbsent = await this.absences(board);
      if (isAbsent.white || isAbsent.black) return this.passOver(board, isAbsent).then(() => true);
      const places: Places = { host: undefined, rival: undefined };
      for (const there of atEachOutlet(event)) {
        places[there.outlet] = await threads.threadFor(there, pairing);
        if (!places[there.outlet]) return false;
      }
      if (event.terms.agreesTimes && !pairing.calledAt) return this.call(board, places).then(() => true);
      record = await this.begin(board, places);
      if (!record) return true;
    }
    if (record) await during('board', eventFor(board, 'white'), channel.callPlayers(record));
    await db.pairing.updateMany({ where: { id: pairing.id }, data: { openAt: null } });
    return true;
  }

  /** A slow game would wait days for one who has left the server. */
  private async absences(board: Board): Promise<ByColor<boolean>> {
    const isAbsent = { white: false, black: false };
    for (const color of COLORS) {
      const { userId, status } = board.players[color];
      const { terms, guildId, outlet, lostOutlet } = eventFor(board, color);
      isAbsent[color] =
        userId === undefined ||
        status !== 'ready' ||
        outlet === lostOutlet ||
        (isSlow(terms) && (await this.parts.channel.hasLeft(guildId, userId)));
    }
    return isAbsent;
  }

  /** The absent forfeit. In an arena the other player is simply paired again, and a team's board waits for a reserve. */
  private passOver({ pairing, players }: Board, isAbsent: ByColor<boolean>): Promise<void> {
    return this.parts.db.$transaction(async (tx) => {
      const event = await lockEvent(tx, pairing.eventId);
      const where = { id: pairing.id, result: null, gameId: null };
      const now = this.parts.clocks.now();
      if (event.terms.format === 'arena') await tx.pairing.deleteMany({ where });
      else if (!hasTeams(event.terms)) {
        const data = { result: forfeitBy(isAbsent), endedAt: now, openAt: null };
        const { count } = await tx.pairing.updateMany({ where, data });
        if (count > 0) await addBulletin(tx, event, { kind: 'walkover', pairing: pairing.id }, now);
      }
      // One that an organiser has ruled on keeps its result.
      await tx.pairing.updateMany({ where: { id: pairing.id, gameId: null }, data: { openAt: null } });
      for (const color of COLORS)
        if (isAbsent[color] && players[color].status === 'ready')
          await takeOut(tx, event, players[color].id, 'withdrawn');
    });
  }

  /** Asks the players to agree a time. The board is then held until both are ready. */
  private call({ pairing }: Board, places: Places): Promise<void> {
    return this.parts.db.$transaction(async (tx) => {
      const event = await lockEvent(tx, pairing.eventId);
      const now = this.parts.clocks.now();
      if (!(await takeThreads(tx, pairing, places))) return;
      await tx.pairing.updateMany({ where: { id: pairing.id }, data: { calledAt: now, openAt: null } });
      await lendThreads(tx, pairing, places);
      await addBulletin(tx, event, { kind: 'call', pairing: pairing.id }, now);
    });
  }

  /** The game and its pairing's record of it are one write. Undefined if the pairing has changed, or its thread is taken. */
  private async begin(board: Board, places: Places): Promise<GameRecord | undefined> {
    const { db, memberData, games } = this.parts;
    const { event, pairing, players } = board;
    const venues = byColor((color): Venue => {
      const { guildId, channelId, outlet } = eventFor(board, color);
      return { guildId, channelId: places[outlet]!, parentChannelId: channelId, ownsThread: true };
    });
    const guests = event.terms.extra ? await db.pairing.count({ where: { eventId: event.id } }) : 0;
    const userIds = COLORS.map((color) => players[color].userId!);
    const write = async (tx: PersonalTransaction): Promise<Awaited<ReturnType<GameService['revive']>>> => {
      const areMembers =
        (await tx.entrant.count({
          where: { eventId: event.id, userId: { in: userIds }, id: { in: [pairing.white, pairing.black!] } },
        })) === 2;
      if (!areMembers || !(await takeThreads(tx, pairing, places))) return refuse({ code: 'stale' });
      const started = await games.start(gameTermsOf(board, guests), event.facing ? venues : venues.white, tx);
      if (!started.ok) return started;
      await tx.pairing.updateMany({ where: { id: pairing.id }, data: { gameId: started.value.id } });
      await lendThreads(tx, pairing, places);
      return started;
    };
    const begun = await memberData.storeAbout(userIds, write);
    return begun.ok ? begun.value : undefined;
  }
}

/** The event at the outlet from which this side plays. */
function eventFor({ event, teams }: Board, color: Color): ClubEvent {
  return atOutlet(event, teams?.[color].outlet ?? 'host');
}

/** False if the pairing is no longer to be opened, or not for these players. */
async function takeThreads(tx: Transaction, { id, white, black }: Pairing, places: Places): Promise<boolean> {
  const { count } = await tx.pairing.updateMany({
    where: { id, white, black, gameId: null, openAt: { not: null } },
    data: { threadId: places.host, rivalThreadId: places.rival },
  });
  return count > 0;
}

async function lendThreads(tx: Transaction, { id }: Pairing, places: Places): Promise<void> {
  const threadId = { in: Object.values(places).filter((place) => place !== undefined) };
  await tx.eventThread.updateMany({ where: { threadId }, data: { pairingId: id } });
}
