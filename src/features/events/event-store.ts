import { byColor } from '../../chess/color.js';
import type { Database, Transaction } from '../../db/database.js';
import type { Entrant as EntrantRow, Pairing as PairingRow } from '../../db/generated/sqlite/client.js';
import type { Player } from '../../game/seat.js';
import { type Audience, isSeenBy, seenAmong } from '../../service/audience.js';
import { type BanRefusal, whyBanned } from '../../service/bans.js';
import { backgroundStep } from '../../support/background-step.js';
import type { Board } from './channel.js';
import { entrantIn } from './entry-changes.js';
import {
  type ClubEvent,
  type Effort,
  type Entrant,
  type EventState,
  hasTeams,
  type Pairing,
  UNFINISHED,
  whereHeld,
} from './event.js';
import type { Line } from './formats/format.js';
import { standingsOf } from './formats/index.js';
import { inServer } from './outlets.js';
import { availabilityOf, effortOf, entrantOf, eventOf, pairingOf, teamOf } from './rows.js';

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

  /** At the outlet in the audience's server, as are those of `list`. */
  async visible(audience: Audience, id: number): Promise<ClubEvent | undefined> {
    const stored = await this.byId(id);
    const event = stored && inServer(stored, audience.guildId);
    return event && (await isSeenBy(audience, whereHeld(event))) ? event : undefined;
  }

  /** The unfinished ones and then the latest others, each newest first. */
  async list(audience: Audience, channelId?: string): Promise<ClubEvent[]> {
    const { guildId } = audience;
    const where = {
      OR: [
        { guildId, channelId },
        { rivalGuildId: guildId, rivalChannelId: channelId },
      ],
    };
    const orderBy = { id: 'desc' } as const;
    const rows = [
      ...(await this.db.event.findMany({ where: { ...where, phase: { in: [...UNFINISHED] } }, orderBy })),
      ...(await this.db.event.findMany({
        where: { ...where, phase: { notIn: [...UNFINISHED] } },
        orderBy,
        take: LATEST_OVER,
      })),
    ];
    return seenAmong(
      audience,
      rows.map((row) => inServer(eventOf(row), guildId)),
      whereHeld,
    );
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
    return {
      event,
      entrants: entrants.map(entrantOf),
      pairings,
      ...(await restOf(this.db, event, pairings)),
    };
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
  async boardOf(event: ClubEvent, pairing: Pairing): Promise<Board> {
    const seats = await this.db.entrant.findMany({ where: { id: { in: [pairing.white, pairing.black!] } } });
    const players = byColor((color) => entrantOf(seats.find(({ id }) => id === pairing[color])!));
    const teams = await teamsOf(this.db, event);
    const sides =
      teams.length > 0
        ? byColor((color) => teams.find(({ id }) => id === players[color].teamId)!)
        : undefined;
    return { event, pairing, players, teams: sides };
  }

  entrantOf({ id }: ClubEvent, userId: string): Promise<Entrant | undefined> {
    return entrantIn(this.db, id, userId);
  }

  teamsOf(event: ClubEvent): Promise<EventState['teams']> {
    return teamsOf(this.db, event);
  }

  private async pairingById(id: number): Promise<Pairing | undefined> {
    const row = await this.db.pairing.findUnique({ where: { id } });
    return row ? pairingOf(row) : undefined;
  }

  /** The board whose players were called to this thread, if it has had no game there. */
  async unplayedIn(threadId: string): Promise<Pairing | undefined> {
    const { pairingId } = (await this.db.eventThread.findUnique({ where: { threadId } })) ?? {};
    const pairing = pairingId ? await this.pairingById(pairingId) : undefined;
    return pairing?.gameId ? undefined : pairing;
  }

  /** Of a board that is over too. */
  async effortsAt({ id: pairingId, eventId }: Pairing): Promise<Effort[]> {
    return (await this.db.effort.findMany({ where: { eventId, pairingId }, orderBy: { id: 'asc' } })).map(
      effortOf,
    );
  }
}

export async function teamsOf(
  db: Transaction,
  { id: eventId, terms }: ClubEvent,
): Promise<EventState['teams']> {
  return hasTeams(terms)
    ? (await db.team.findMany({ where: { eventId }, orderBy: { id: 'asc' } })).map(teamOf)
    : [];
}

/** What only some events have. The others are spared the queries. */
async function restOf(
  db: Transaction,
  event: ClubEvent,
  pairings: readonly Pairing[],
): Promise<Pick<EventState, 'teams' | 'availability' | 'efforts'>> {
  const eventId = event.id;
  const called = pairings
    .filter(({ threads, gameId, result }) => threads.host && !gameId && !result)
    .map(({ id }) => id);
  const where = { eventId, pairingId: { in: called } };
  return {
    teams: await teamsOf(db, event),
    availability: hasTeams(event.terms)
      ? (await db.availability.findMany({ where: { eventId } })).map(availabilityOf)
      : [],
    efforts:
      called.length > 0 ? (await db.effort.findMany({ where, orderBy: { id: 'asc' } })).map(effortOf) : [],
  };
}

/** For a decision that is made under the event's lock. */
export async function stateWithin(tx: Transaction, event: ClubEvent): Promise<EventState> {
  const query = { where: { eventId: event.id }, orderBy: { id: 'asc' } } as const;
  const entrants = (await tx.entrant.findMany(query)).map(entrantOf);
  const pairings = (await tx.pairing.findMany(query)).map(pairingOf);
  return { event, entrants, pairings, ...(await restOf(tx, event, pairings)) };
}
