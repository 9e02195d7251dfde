import type { Pair, RoundPairing } from './tournament.js';

/** The rounds in one cycle of a round robin. */
export function bergerRounds(players: number): number {
  return players + (players % 2) - 1;
}

/**
 * A round of FIDE's Berger tables, from 1. In an odd field `bye` is who rests. The second cycle reverses the colours.
 * With two `cycles`, the last two rounds of the first are swapped, so that nobody has one colour thrice running.
 */
export function bergerRound(players: number, round: number, cycles: 1 | 2 = 1): RoundPairing {
  const rounds = bergerRounds(players);
  if (round > rounds) {
    const { pairs, bye } = tableRound(players, round - rounds);
    return { pairs: pairs.map(([white, black]) => [black, white]), bye };
  }
  const isSwapped = cycles === 2 && rounds > 1 && round >= rounds - 1;
  return tableRound(players, isSwapped ? 2 * rounds - 1 - round : round);
}

function tableRound(players: number, round: number): RoundPairing {
  const circle = bergerRounds(players);
  const last = circle + 1;
  const wrapped = (number: number): number => ((number - 1 + circle) % circle) + 1;
  const pivot = wrapped(((round - 1) * last) / 2 + 1);
  const others = Array.from(
    { length: last / 2 - 1 },
    (_, index): Pair => [wrapped(pivot + index + 1), wrapped(pivot - index - 1)],
  );
  if (last > players) return { pairs: others, bye: pivot };
  return { pairs: [round % 2 === 1 ? [pivot, last] : [last, pivot], ...others], bye: undefined };
}
