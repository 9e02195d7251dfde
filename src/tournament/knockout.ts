import { type BoardResult, isPlayed, pointsFor } from './board-result.js';

/** One game of a match, by seed. */
export interface MatchGame {
  readonly white: number;
  readonly black: number;
  readonly isDecider: boolean;
}

export type MatchState =
  /** There is no winner if neither player came. */
  | { readonly kind: 'over'; readonly winner: number | undefined }
  | { readonly kind: 'playing' }
  | { readonly kind: 'level'; readonly next: MatchGame };

export function knockoutRounds(players: number): number {
  return Math.ceil(Math.log2(players));
}

/**
 * The seeds from the top of the bracket down, two to a match. The best two can meet only in the final, and the
 * empty places, which are byes, are opposite the best.
 */
export function bracket(players: number): (number | undefined)[] {
  let seeds = [1];
  while (seeds.length < players) {
    const size = 2 * seeds.length;
    seeds = seeds.flatMap((seed) => [seed, size + 1 - seed]);
  }
  return seeds.map((seed) => (seed <= players ? seed : undefined));
}

/** The better seed has White in odd rounds. */
export function firstGame(one: number, other: number, round: number): MatchGame {
  const [better, worse] = [Math.min(one, other), Math.max(one, other)];
  return round % 2 === 1
    ? { white: better, black: worse, isDecider: false }
    : { white: worse, black: better, isDecider: false };
}

/**
 * A match is won by whoever leads after its `regular` games, or after one game with each colour. If it is level
 * then, the better seed takes Black in a decider, and wins it by a draw. A forfeit loses the match, and a void game
 * is played again. `games` holds at least the first.
 */
export function matchState(
  games: readonly (MatchGame & { readonly result: BoardResult | undefined })[],
  regular: 1 | 2,
): MatchState {
  const { white: first, black: second } = games[0]!;
  let next: MatchGame = { white: first, black: second, isDecider: false };
  let [played, lead] = [0, 0];
  for (const { white, black, isDecider, result } of games) {
    if (result === undefined) return { kind: 'playing' };
    if (result === 'void') continue;
    if (result === '--') return { kind: 'over', winner: undefined };
    const points = pointsFor('white', result);
    if (isDecider || !isPlayed(result)) return { kind: 'over', winner: points === 1 ? white : black };
    played++;
    lead += (2 * points - 1) * (white === first ? 1 : -1);
    if (played >= regular && lead !== 0) return { kind: 'over', winner: lead > 0 ? first : second };
    next =
      played === 1
        ? { white: black, black: white, isDecider: false }
        : { white: Math.max(white, black), black: Math.min(white, black), isDecider: true };
  }
  return { kind: 'level', next };
}
