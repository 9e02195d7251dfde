import type { Transaction } from '../../db/database.js';
import type { Rating, RatingEntry } from '../../db/generated/sqlite/client.js';
import { afterIdling, type Glicko, NEWCOMER, rate } from '../../support/glicko.js';
import { DAY } from '../../support/time.js';
import { startsOf } from '../accounts/site-ratings.js';
import { isPaceKind, RATING_KIND, type RatingKind, STARTS_FROM } from './rating-kind.js';

/** For each kind of rating, so that an evening of blitz does not unrate a slow game that ends on the same day. */
export const GAMES_A_DAY_FOR_A_PAIR = 5;

/** Strength at one pace only hints at strength at another, so a rating taken from another kind starts provisional. */
const LEAST_STARTING_DEVIATION = 150;

/** For a start from a chess site, whose players and scale are not this server's. */
const DEVIATION_FROM_A_SITE = 200;

export interface Standing extends Glicko {
  readonly games: number;
  readonly ratedAt: number;
}

/** What is known of one player's side of a game before it is rated. */
export type Side = Pick<RatingEntry, 'userId' | 'opponentId' | 'score'> &
  Partial<Figures & Pick<RatingEntry, 'start'>>;
export type Figures = Pick<
  RatingEntry,
  'counts' | 'before' | 'after' | 'deviation' | 'opponentRating' | 'opponentDeviation'
>;

/** Ratings as they move from game to game. Settling one game and replaying them all use this same arithmetic. */
export class Standings {
  private readonly byKind = new Map<RatingKind, Map<string, Standing>>();
  private readonly timesByPair = new Map<string, number[]>();

  /** Begins from stored ratings of one server, and from members' `starts` on the chess sites. */
  constructor(
    rows: readonly Rating[] = [],
    readonly starts = new Map<string, number>(),
  ) {
    for (const { kind, userId, rating, deviation, volatility, games, ratedAt } of rows) {
      const standing = { rating, deviation, volatility, games, ratedAt: Number(ratedAt) };
      this.byUser(RATING_KIND.parse(kind)).set(userId, standing);
    }
  }

  byUser(kind: RatingKind): Map<string, Standing> {
    const standings = this.byKind.get(kind) ?? new Map<string, Standing>();
    this.byKind.set(kind, standings);
    return standings;
  }

  /** What a member would take into a game of this kind. Undefined for a newcomer. */
  ratingAt(kind: RatingKind, userId: string, time: number): Glicko | undefined {
    const own = this.byUser(kind).get(userId);
    if (own) return afterIdling(own, time - own.ratedAt);
    const source = STARTS_FROM[kind];
    const start = source
      ? this.ratingAt(source, userId, time)
      : isPaceKind(kind)
        ? this.fromSite(userId)
        : undefined;
    return start && { ...start, deviation: Math.max(start.deviation, LEAST_STARTING_DEVIATION) };
  }

  fromSite(userId: string): Glicko | undefined {
    const rating = this.starts.get(userId);
    return rating === undefined ? undefined : { ...NEWCOMER, rating, deviation: DEVIATION_FROM_A_SITE };
  }

  /** Notes an earlier game of a pair that counted. */
  recall(kind: RatingKind, userId: string, opponentId: string, playedAt: number): void {
    const pair = pairOf(kind, userId, opponentId);
    this.timesByPair.set(pair, [
      ...(this.timesByPair.get(pair) ?? []).slice(1 - GAMES_A_DAY_FOR_A_PAIR),
      playedAt,
    ]);
  }

  /** Rates a game. It has one side only if the other player has been deleted, and then keeps what it knew of them. */
  play(kind: RatingKind, sides: readonly Side[], playedAt: number): Figures[] {
    const [first, second] = sides;
    if (!first) return [];
    const recent = (this.timesByPair.get(pairOf(kind, first.userId, first.opponentId)) ?? []).filter(
      (time) => time > playedAt - DAY,
    );
    const counts = second ? recent.length < GAMES_A_DAY_FOR_A_PAIR : Boolean(first.counts);
    if (counts && second) this.recall(kind, first.userId, first.opponentId, playedAt);

    // A replay goes by the start that each game recorded, whatever has become of the account since.
    for (const { userId, start } of sides) {
      if (start) this.starts.set(userId, start);
      else this.starts.delete(userId);
    }
    const players = sides.map(({ userId }) => this.ratingAt(kind, userId, playedAt) ?? NEWCOMER);
    const byUser = this.byUser(kind);
    return sides.map(
      (
        { userId, score, opponentRating = NEWCOMER.rating, opponentDeviation = NEWCOMER.deviation },
        index,
      ) => {
        const before = players[index]!;
        const opponent = players[1 - index] ?? { rating: opponentRating, deviation: opponentDeviation };
        const after = counts ? rate(before, [{ opponent, score }]) : before;
        if (counts)
          byUser.set(userId, { ...after, games: (byUser.get(userId)?.games ?? 0) + 1, ratedAt: playedAt });
        return {
          counts,
          before: before.rating,
          after: after.rating,
          deviation: after.deviation,
          opponentRating: opponent.rating,
          opponentDeviation: opponent.deviation,
        };
      },
    );
  }
}

/** Where these members stand in a server now. */
export async function standingsOf(
  tx: Transaction,
  guildId: string,
  userIds: readonly string[],
): Promise<Standings> {
  const rows = await tx.rating.findMany({ where: { guildId, userId: { in: [...userIds] } } });
  return new Standings(rows, await startsOf(tx, guildId, userIds));
}

function pairOf(kind: RatingKind, ...ids: [string, string]): string {
  return [kind, ...ids.sort()].join();
}
