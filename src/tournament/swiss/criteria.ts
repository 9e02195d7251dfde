import { COLOR_FAULT, colorFaults } from './colors.js';
import type { Entrant } from './entrants.js';

export interface Bracket {
  /** Those left over from above, by rank. */
  readonly movers: readonly Entrant[];
  /** The score group, by rank. */
  readonly residents: readonly Entrant[];
  /** The next score group. */
  readonly next: readonly Entrant[];
}

/** What each thing that can befall a player costs. An ideal pair costs nothing. */
export interface Costs {
  /** For a pair of the bracket. */
  pair(higher: Entrant, lower: Entrant): bigint;
  /** For a player of the bracket who is not paired in it. */
  leftOver(player: Entrant): bigint;
  /** For a player of either bracket who is paired in neither, besides. */
  leftOverNext(player: Entrant): bigint;
  /** For the bye, where it goes to the bracket's only leftover. */
  soleBye(player: Entrant): bigint;
}

/**
 * The quality criteria, as the digits of one number: a unit of each outweighs all that follow it. They are laid out
 * here from the least important. Every cost is a multiple of `unit`, below which the caller may break ties.
 */
export function costsOf({ movers, residents, next }: Bracket, unit: bigint): Costs {
  let place = unit;
  /** The unit of a new digit, which counts up to `most`. */
  function digit(most: number): bigint {
    const value = place;
    place *= BigInt(most + 1);
    return value;
  }
  /** A digit for each score, so that one player outweighs any number with less. */
  function digitsByScore(players: readonly Entrant[]): (player: Entrant) => bigint {
    const counts = new Map<number, number>();
    for (const { score } of players.toReversed()) counts.set(score, (counts.get(score) ?? 0) + 1);
    const digits = new Map([...counts].map(([score, count]) => [score, digit(count)]));
    return (player) => digits.get(player.score)!;
  }

  const own = [...movers, ...residents];
  const both = [...own, ...next];
  const roundsAgo = [1, 0] as const;

  const floatScores = roundsAgo.map((ago) => ({
    ago,
    up: digitsByScore(movers),
    down: digitsByScore(movers),
  }));
  const floatCounts = roundsAgo.map((ago) => ({
    ago,
    up: digit(movers.length),
    down: digit(residents.length),
  }));
  // Each flag doubles the table, which ends with the cost of every sum of flags.
  const faults = Object.values(COLOR_FAULT)
    .map(() => digit(own.length))
    .reduce((table, flag) => [...table, ...table.map((cost) => cost + flag)], [0n]);
  const unplayedRound = digit(Math.max(...own.map((player) => player.unplayedRounds)));
  const [nextScore, nextCount] = [digitsByScore(both), digit(both.length)];
  const [ownScore, ownCount] = [digitsByScore(own), digit(own.length)];

  return {
    pair(higher, lower) {
      let cost = faults[colorFaults(higher.colors, lower.colors)]!;
      if (higher.score === lower.score) return cost;
      for (const { ago, up } of floatCounts) if (lower.floats[ago] === 'up') cost += up;
      for (const { ago, up } of floatScores) if (lower.floats[ago] === 'up') cost += up(higher);
      return cost;
    },
    leftOver(player) {
      const repeats = movers.includes(player)
        ? floatScores.map(({ ago, down }) => (player.floats[ago] === 'down' ? down(player) : 0n))
        : floatCounts.map(({ ago, down }) => (player.floats[ago] === 'down' ? down : 0n));
      return repeats.reduce((sum, cost) => sum + cost, ownCount + ownScore(player));
    },
    leftOverNext: (player) => nextCount + nextScore(player),
    soleBye: (player) => unplayedRound * BigInt(player.unplayedRounds),
  };
}
