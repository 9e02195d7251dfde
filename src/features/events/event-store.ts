import type { ByColor } from '../../chess/color.js';
import type { Database, Transaction } from '../../db/database.js';
import type { Entrant as EntrantRow, Pairing as PairingRow } from '../../db/generated/sqlite/client.js';
import type { Player } from '../../game/seat.js';
import { type Audience, isSeenBy, seenAmong } from '../../service/audience.js';
import { type BanRefusal, whyBanned } from '../../service/bans.js';
import { backgroundStep } from '../../support/background-step.js';
import {
  type ClubEvent,
  type Entrant,
  type EventState,
  type Pairing,
  UNFINISHED,
  whereHeld,
} from './event.js';
import type { Line } from './formats/format.js';
import { standingsOf } from './formats/index.js';
import { entrantOf, eventOf, pairingOf } from './rows.js';

const LATEST_OVER = 25;
const LATEST_ENTRIES = 500;
const PAIRINGS_A_STEP = 1000;

export interface Standings {
  readonly state: EventState;
  readonly lines: readonly Line[];
}

/** Reads events. What a member asks for names its audience, since an event is seen only where its channel is. */
export class EventStore {
  constructor(private readonly db: Database) {}

  async byId(id: number): Promise<ClubEvent | undefined> {
    const row = await this.db.event.findUnique({ where: { id } });
    return row ? eventOf(row) : undefined;
  }

  async visible(audience: Audience, id: number): Promise<ClubEvent | undefined> {
    const event = await this.byId(id);
    return event && (await isSeenBy(audience, whereHeld(event))) ? event : undefined;
  }

  /** The unfinished ones and then the latest others, each newest first. */
  async list(audience: Audience, channelId?: string): Promise<ClubEvent[]> {
    const where = { guildId: audience.guildId, channelId };
    const orderBy = { id: 'desc' } as const;
    const rows = [
      ...(await this.db.event.findMany({ where: { ...where, phase: { in: [...UNFINISHED] } }, orderBy })),
      ...(await this.db.event.findMany({
        where: { ...where, phase: { notIn: [...UNFINISHED] } },
        orderBy,
        take: LATEST_OVER,
      })),
    ];
    return seenAmong(audience, rows.map(eventOf), whereHeld);
  }

  /** The event was read first, so all of this holds for as long as its version does. */
  async stateOf(event: ClubEvent): Promise<EventState> {
    const { $plain } = this.db;
    const entrants = await $plain.select<EntrantRow>(
      'SELECT * FROM "Entrant" WHERE "eventId" = ? ORDER BY "id"',
      event.id,
    );
    const pairings: Pairing[] = [];
    const readMore = async (): Promise<boolean> => {
      const rows = await $plain.select<PairingRow>(
        `SELECT * FROM "Pairing" WHERE "eventId" = ? AND "id" > ? ORDER BY "id" LIMIT ${PAIRINGS_A_STEP}`,
        event.id,
        pairings.at(-1)?.id ?? 0,
      );
      pairings.push(...rows.map(pairingOf));
      return rows.length === PAIRINGS_A_STEP;
    };
    while (await backgroundStep(readMore));
    return { event, entrants: entrants.map(entrantOf), pairings };
  }

  async standings(event: ClubEvent): Promise<Standings> {
    const state = await this.stateOf(event);
    return { state, lines: await backgroundStep(() => standingsOf(state)) };
  }

  banOf(
    { guildId, member }: { guildId: string; member: Player },
    now: number,
  ): Promise<BanRefusal | undefined> {
    return whyBanned(this.db, { guildId, memberId: member.id }, now);
  }

  /** The ids of a member's latest events. */
  async enteredBy(userId: string): Promise<number[]> {
    const select = { eventId: true };
    const rows = await this.db.entrant.findMany({
      where: { userId },
      select,
      orderBy: { id: 'desc' },
      take: LATEST_ENTRIES,
    });
    return rows.map(({ eventId }) => eventId);
  }

  async pairingOfGame(gameId: number): Promise<Pairing | undefined> {
    const row = await this.db.pairing.findUnique({ where: { gameId } });
    return row ? pairingOf(row) : undefined;
  }

  /** The games that are being played, with the members who play them. Read often, for the live page. */
  gamesInPlay(eventId: number): Promise<{ gameId: number; userId: string }[]> {
    return this.db.$plain.select(
      `SELECT "gameId", "userId" FROM "Pairing" JOIN "Entrant" ON "Entrant"."id" IN ("white", "black")
      WHERE "Pairing"."eventId" = ? AND "result" IS NULL AND "gameId" + 0 > 0 AND "userId" <> '' ORDER BY "gameId"`,
      eventId,
    );
  }

  async gamesOf(eventId: number, userId: string): Promise<number[]> {
    const entrant = await this.db.entrant.findUnique({ where: { eventId_userId: { eventId, userId } } });
    if (!entrant) return [];
    const where = { eventId, OR: [{ white: entrant.id }, { black: entrant.id }] };
    const pairings = await this.db.pairing.findMany({ where, select: { gameId: true } });
    return pairings.flatMap(({ gameId }) => gameId ?? []);
  }

  async boardOfGame(gameId: number): Promise<{ event: ClubEvent; pairing: Pairing } | undefined> {
    const pairing = await this.pairingOfGame(gameId);
    const event = pairing && (await this.byId(pairing.eventId));
    return event && { event, pairing };
  }

  /** Not for a bye. */
  async playersOf({ white, black }: Pairing): Promise<ByColor<Entrant>> {
    const entrant = async (id: number): Promise<Entrant> =>
      entrantOf(await this.db.entrant.findUniqueOrThrow({ where: { id } }));
    return { white: await entrant(white), black: await entrant(black!) };
  }
}

/** For a decision that is made under the event's lock. */
export async function stateWithin(tx: Transaction, event: ClubEvent): Promise<EventState> {
  const query = { where: { eventId: event.id }, orderBy: { id: 'asc' } } as const;
  return {
    event,
    entrants: (await tx.entrant.findMany(query)).map(entrantOf),
    pairings: (await tx.pairing.findMany(query)).map(pairingOf),
  };
}
