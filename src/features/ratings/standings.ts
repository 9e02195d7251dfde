import type { RatingEntry } from '../../db/generated/sqlite/client.js';
import { afterIdling, type Glicko, NEWCOMER, rate } from '../../support/glicko.js';
import { DAY } from '../../support/time.js';

export const GAMES_A_DAY_FOR_A_PAIR = 5;

export interface Standing extends Glicko {
  readonly games: number;
  readonly ratedAt: number;
}

/** What is known of one player's side of a game before it is rated. */
export type Side = Pick<RatingEntry, 'userId' | 'opponentId' | 'score'> & Partial<Figures>;
export type Figures = Pick<
  RatingEntry,
  'counts' | 'before' | 'after' | 'deviation' | 'opponentRating' | 'opponentDeviation'
>;

/** Ratings as they move from game to game. Settling one game and replaying them all use this same arithmetic. */
export class Standings {
  readonly byUser = new Map<string, Standing>();
  private readonly timesByPair = new Map<string, number[]>();

  /** Notes an earlier game of a pair that counted. */
  recall(userId: string, opponentId: string, playedAt: number): void {
    const pair = pairOf(userId, opponentId);
    this.timesByPair.set(pair, [
      ...(this.timesByPair.get(pair) ?? []).slice(1 - GAMES_A_DAY_FOR_A_PAIR),
      playedAt,
    ]);
  }

  /** Rates a game. It has one side only if the other player has been deleted, and then keeps what it knew of them. */
  play(sides: readonly Side[], playedAt: number): Figures[] {
    const [first, second] = sides;
    if (!first) return [];
    const recent = (this.timesByPair.get(pairOf(first.userId, first.opponentId)) ?? []).filter(
      (time) => time > playedAt - DAY,
    );
    const counts = second ? recent.length < GAMES_A_DAY_FOR_A_PAIR : Boolean(first.counts);
    if (counts && second) this.recall(first.userId, first.opponentId, playedAt);

    const players = sides.map(({ userId }) => {
      const known = this.byUser.get(userId);
      return known ? afterIdling(known, playedAt - known.ratedAt) : NEWCOMER;
    });
    return sides.map(
      (
        { userId, score, opponentRating = NEWCOMER.rating, opponentDeviation = NEWCOMER.deviation },
        index,
      ) => {
        const before = players[index]!;
        const opponent = players[1 - index] ?? { rating: opponentRating, deviation: opponentDeviation };
        const after = counts ? rate(before, [{ opponent, score }]) : before;
        if (counts)
          this.byUser.set(userId, {
            ...after,
            games: (this.byUser.get(userId)?.games ?? 0) + 1,
            ratedAt: playedAt,
          });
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

function pairOf(...ids: [string, string]): string {
  return ids.sort().join();
}
