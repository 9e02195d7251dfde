import { DateTime } from 'luxon';
import type { Database, PersonalTransaction } from '../../db/database.js';
import { Prisma } from '../../db/generated/sqlite/client.js';
import { isMember, seatOf } from '../../game/seat.js';
import { bannedIn, whyBanned } from '../../service/bans.js';
import { type Now, SECOND } from '../../support/time.js';
import { type ClubEvent, isDuel, isHost, type Repeat } from './event.js';
import { stateWithin } from './event-store.js';
import { ranked } from './formats/format.js';
import { addEvent } from './writes.js';

/** A series that nobody comes to stops by itself. */
export const MOST_EMPTY_RUNS = 3;

/** The next card waits for the last edition's result to be posted. */
const AFTER_THE_PODIUM = 10 * SECOND;

export interface SeasonLine {
  readonly rank: number;
  readonly name: string;
  readonly points: number;
  readonly editions: number;
  readonly wins: number;
}

/** The first of the series' dates that comes after this moment. The 31st is a shorter month's last day. */
export function nextStart({ interval, zone, firstStart }: Repeat, after: number): number {
  const first = DateTime.fromMillis(firstStart, { zone });
  for (let count = 1; ; count++) {
    const start = first.plus(interval === 'weekly' ? { weeks: count } : { months: count }).toMillis();
    if (start > after) return start;
  }
}

/** Makes the next edition of an event that has just ended, if one is to follow. The organiser's lock must be held. */
export async function addNextEdition(
  tx: PersonalTransaction,
  event: ClubEvent,
  { now, wasPlayed }: { now: number; wasPlayed: boolean },
): Promise<void> {
  const { terms, organiser, guildId, startsAt = now } = event;
  const emptyRuns = wasPlayed ? 0 : event.emptyRuns + 1;
  if (!terms.repeat || emptyRuns >= MOST_EMPTY_RUNS || !isMember(seatOf(organiser))) return;
  if (await whyBanned(tx, { guildId, memberId: organiser.id }, now)) return;
  const { teams, entrants } = isDuel(terms) ? await stateWithin(tx, event) : { teams: [], entrants: [] };
  const host = entrants.find((one) => isHost(one) && one.userId === organiser.id);
  if (terms.format === 'simul' && !host) return;
  const next = { ...event, emptyRuns, startsAt: nextStart(terms.repeat, Math.max(now, startsAt)) };
  const sides = terms.format === 'match' ? teams : [];
  await addEvent(tx, { ...next, teams: sides, host }, { now, showAt: now + AFTER_THE_PODIUM });
}

/** A season is every finished edition of one series. */
export class Seasons {
  constructor(
    private readonly db: Database,
    private readonly now: Now,
  ) {}

  /** By points in all, and then by editions won. As on any leaderboard, a member is left out while they are banned. */
  async standings({ seriesId, guildId }: ClubEvent): Promise<SeasonLine[]> {
    const banned = await bannedIn(this.db, guildId, this.now());
    const editions = Prisma.sql`SELECT "id" FROM "Event" WHERE ("id" = ${seriesId} OR "seriesId" = ${seriesId}) AND "phase" = 'finished'`;
    const rows = await this.db.$queryRaw<
      Record<'userId' | 'name' | 'points' | 'editions' | 'wins', unknown>[]
    >`
      SELECT latest."userId", latest."name", totals."points", totals."editions", totals."wins" FROM (
        SELECT MAX("id") AS "lastId", SUM("points") AS "points", COUNT(*) AS "editions", SUM(CASE WHEN "place" = 1 THEN 1 ELSE 0 END) AS "wins"
        FROM "Entrant" WHERE "eventId" IN (${editions}) AND "userId" IS NOT NULL AND "place" IS NOT NULL GROUP BY "userId"
      ) AS totals JOIN "Entrant" AS latest ON latest."id" = totals."lastId"
      ORDER BY totals."points" DESC, totals."wins" DESC, latest."id"`;
    const lines = rows
      .filter(({ userId }) => !banned.includes(String(userId)))
      .map((row) => ({
        name: String(row.name),
        points: Number(row.points),
        editions: Number(row.editions),
        wins: Number(row.wins),
      }));
    return ranked(lines, (a, b) => a.points === b.points && a.wins === b.wins);
  }
}
