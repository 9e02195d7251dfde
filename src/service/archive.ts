import { COLORS, type Color, opposite } from '../chess/color.js';
import type { Database } from '../db/database.js';
import { Prisma } from '../db/generated/sqlite/client.js';
import { isForfeit, resultOf } from '../game/outcome.js';
import { backgroundStep } from '../support/background-step.js';
import { chunks } from '../support/chunks.js';
import { nextTurn } from '../support/next-turn.js';
import { NO_SERVER } from '../support/shards.js';
import { type Audience, SQL_PLACE_ID, shownTo, visiblePlaces } from './audience.js';
import { type EndedGame, endedGames } from './finished-games.js';
import { type GameRecord, outcomeOf, playersOf, recordOf } from './game-record.js';
import { type GameSummary, SUMMARY, summaryOf } from './game-summary.js';
import { type OngoingGame, ongoingGameOf } from './ongoing-game.js';
import { outletsOf, seenBy } from './outlets.js';

export interface Tally {
  wins: number;
  draws: number;
  losses: number;
}

export interface Page<Item> {
  readonly items: readonly Item[];
  readonly total: number;
}

const LATEST_OF_A_SERVER = 300;
const GAMES_A_STEP = 100;

/** Every look at a game from away from its board. Each names its audience, and finds only what they may see. */
export class Archive {
  constructor(private readonly db: Database) {}

  async byId(audience: Audience, id: number): Promise<GameRecord | undefined> {
    const row = await this.db.game.findUnique({ where: { id } });
    const outlet = row && (await shownTo(audience, outletsOf(row), playersOf(row)));
    return outlet ? seenBy(recordOf(row), outlet.side) : undefined;
  }

  /** Whether a server has had a game. That tells nothing of any one. */
  async hasAny(guildId: string): Promise<boolean> {
    return (await this.db.game.findFirst({ where: { guildId }, select: { id: true } })) !== null;
  }

  /** In the order of `ids`. */
  async summaries(audience: Audience, ids: readonly number[]): Promise<GameSummary[]> {
    const found = await this.visible(audience, { id: { in: [...ids] } });
    return found.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  }

  /** Newest first. */
  ongoingInThreadsOf(audience: Audience, parentChannelId: string): Promise<GameSummary[]> {
    return this.visible(audience, { parentChannelId, activeChannelId: { not: null } });
  }

  /** The newest ongoing games of the whole server, then its newest finished ones. Those against players elsewhere count. */
  async ofServer(audience: Audience): Promise<GameSummary[]> {
    const { guildId } = audience;
    const live = await this.visible(
      audience,
      { guildId, activeChannelId: { not: null } },
      2 * LATEST_OF_A_SERVER,
    );
    await nextTurn();
    const finished = await this.visible(audience, { guildId, activeChannelId: null }, LATEST_OF_A_SERVER);
    await nextTurn();
    const apart = await this.visible(
      audience,
      { OR: [{ whiteGuildId: guildId }, { blackGuildId: guildId }] },
      LATEST_OF_A_SERVER,
    );
    return [...live, ...finished, ...apart].sort(
      (a, b) => Number(Boolean(a.outcome)) - Number(Boolean(b.outcome)) || b.id - a.id,
    );
  }

  async ongoingOf(audience: Audience, playerId: string): Promise<OngoingGame[]> {
    const OR = COLORS.map((color) => ({ [`${color}Id`]: playerId, guildId: audience.guildId, reason: null }));
    return onlyShown(audience, (await this.db.game.findMany({ where: { OR } })).map(ongoingGameOf));
  }

  /** Live games that await the player, then their other ongoing games, then the finished ones, newest first. */
  async page(audience: Audience, playerId: string, skip: number, take: number): Promise<Page<GameSummary>> {
    const games = await this.visibleGamesOf(audience, playerId);
    const [counted] = await this.db.$queryRaw<{ total: unknown }[]>`SELECT COUNT(*) AS total FROM ${games}`;
    await nextTurn();
    const rows = await this.db.$queryRaw<{ id: unknown }[]>`
      SELECT "id" FROM ${games}
      ORDER BY CASE WHEN "reason" IS NOT NULL THEN 2 WHEN "id" IN (SELECT "id" FROM "Game" WHERE "awaitingId" = ${playerId}) THEN 0 ELSE 1 END, "id" DESC
      LIMIT ${take} OFFSET ${skip}`;
    return {
      items: await this.summaries(
        audience,
        rows.map(({ id }) => Number(id)),
      ),
      total: Number(counted?.total),
    };
  }

  /** A member's latest finished games, newest first, a background step at a time. */
  async *endedOf(audience: Audience, playerId: string, most: number): AsyncGenerator<EndedGame[]> {
    const games = await this.visibleGamesOf(audience, playerId);
    // Prisma's client would hold the event loop twice as long over so many rows.
    const rows = await backgroundStep(() =>
      this.db.$plain.select<{ id: unknown }>(
        `SELECT "id" FROM (SELECT "id", "reason" FROM ${games.sql}) AS seen WHERE "reason" IS NOT NULL ORDER BY "id" DESC LIMIT ?`,
        ...(games.values as string[]),
        most,
      ),
    );
    for (const some of chunks(rows, GAMES_A_STEP))
      yield await backgroundStep(() =>
        endedGames(
          this.db,
          some.map(({ id }) => Number(id)),
        ),
      );
  }

  /** A member's own results, against one opponent or against all. Forfeits are left out. */
  async tally({ guildId, memberId }: Required<Audience>, opponentId?: string): Promise<Tally> {
    const against = opponentId ? Prisma.sql`WHERE "opponentId" = ${opponentId}` : Prisma.empty;
    const groups = await this.db.$queryRaw<
      { side: Color; reason: string | null; winner: string | null; games: unknown }[]
    >`
      SELECT "side", "reason", "winner", COUNT(*) AS games FROM ${gamesOf(ownClubs(guildId), memberId)} ${against} GROUP BY "side", "reason", "winner"`;
    const tally: Tally = { wins: 0, draws: 0, losses: 0 };
    for (const group of groups) {
      const outcome = outcomeOf(group);
      if (!outcome || resultOf(outcome) === '*' || isForfeit(outcome)) continue;
      tally[group.winner === null ? 'draws' : group.winner === group.side ? 'wins' : 'losses'] += Number(
        group.games,
      );
    }
    return tally;
  }

  private async visible(
    audience: Audience,
    where: Prisma.GameWhereInput,
    newest?: number,
  ): Promise<GameSummary[]> {
    const orderBy = newest === undefined ? undefined : ({ id: 'desc' } as const);
    const rows = await this.db.game.findMany({ where, select: SUMMARY, orderBy, take: newest });
    return onlyShown(
      audience,
      rows.map(summaryOf).sort((a, b) => b.id - a.id),
    );
  }

  private async visibleGamesOf(audience: Audience, playerId: string): Promise<Prisma.Sql> {
    if (playerId === audience.memberId) return gamesOf(ownClubs(audience.guildId), playerId);
    const all = gamesOf([audience.guildId], playerId);
    const rows = await this.db.$queryRaw<{ placeId: string }[]>`SELECT DISTINCT "placeId" FROM ${all}`;
    const places = await visiblePlaces(
      audience,
      rows.map(({ placeId }) => placeId),
    );
    await nextTurn();
    if (places.length === rows.length) return all;
    return Prisma.sql`${all} WHERE "opponentId" = ${audience.memberId ?? ''} OR "placeId" IN (${Prisma.join(['', ...places])})`;
  }
}

async function onlyShown<Game extends GameSummary>(
  audience: Audience,
  games: readonly Game[],
): Promise<Game[]> {
  const seen: Game[] = [];
  for (const game of games) {
    const there = await shownTo(audience, game, game.players);
    if (there) seen.push(there);
  }
  return seen;
}

/** `isAmongOwn`, for a query. */
function ownClubs(guildId: string): readonly string[] | 'all' {
  return guildId === NO_SERVER ? 'all' : [guildId, NO_SERVER];
}

/** A table of a member's games in some clubs, which is read from the two seats' indexes alone. */
export function gamesOf(
  clubIds: readonly string[] | 'all',
  playerId: string,
  sides: readonly Color[] = COLORS,
): Prisma.Sql {
  const inClubs =
    clubIds === 'all' ? Prisma.empty : Prisma.sql`AND "guildId" IN (${Prisma.join([...clubIds])})`;
  const seats = sides.map(
    (side) => Prisma.sql`
      SELECT "id", "reason", "winner", ${Prisma.raw(`'${side}' AS "side", "${opposite(side)}Id" AS "opponentId", ${SQL_PLACE_ID} AS "placeId"`)}
      FROM "Game" WHERE ${Prisma.raw(`"${side}Id"`)} = ${playerId} ${inClubs}`,
  );
  return Prisma.sql`(${Prisma.join(seats, ' UNION ALL ')}) AS games`;
}
