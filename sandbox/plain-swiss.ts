// The Dutch system by its plain recipe: for each bracket, match the whole unpaired field, with every criterion in the
// weights. It is the baseline for `pairSwiss`, whose tests and benchmark use it.
import { ok, type Result, refuse } from '../src/support/result.js';
import { bestMatching } from '../src/tournament/matching.js';
import { COLOR_FAULT, colorFaults } from '../src/tournament/swiss/colors.js';
import {
  boardsOf,
  type Entrant,
  entrantsOf,
  type Meeting,
  mayMeet,
} from '../src/tournament/swiss/entrants.js';
import type { RoundPairing, Tournament } from '../src/tournament/tournament.js';

/** A part of the weight, which is the sum of its values over the matching, and stays below 2 to the `bits`. */
interface Criterion {
  readonly bits: number;
  readonly of: (higher: Entrant, lower: Entrant | undefined) => bigint;
}

export function pairPlainly(
  tournament: Tournament,
  round: number,
): Result<RoundPairing, { code: 'no-legal-pairing' }> {
  let unpaired = entrantsOf(tournament, round);
  const scores = [...new Set(unpaired.map((player) => player.score))];
  const meetings: Meeting[] = [];
  function keep(found: readonly Meeting[]): void {
    meetings.push(...found);
    const paired = new Set(found.flat());
    unpaired = unpaired.filter((player) => !paired.has(player));
  }

  for (const [index, score] of scores.entries()) {
    const bracket = unpaired.filter((player) => player.score >= score);
    const movers = bracket.filter((player) => player.score > score);
    const solve = (isByeSole: boolean, order: readonly Criterion[]) =>
      matchAll(unpaired, score, [...quality(unpaired, score, scores[index + 1], isByeSole), ...order]);

    let first = solve(false, moverOrder(bracket, movers, score));
    if (!first) return refuse({ code: 'no-legal-pairing' });
    const isByeSole = bracket.length - 2 * first.pairs.length === 1 && bracket.includes(first.bye!);
    if (isByeSole) first = solve(true, moverOrder(bracket, movers, score))!;

    const moversPairs = first.pairs.filter(([higher]) => higher.score > score);
    keep(moversPairs);
    const residents = unpaired.filter((player) => player.score === score);
    const pairs = first.pairs.length - moversPairs.length;
    if (pairs > 0) keep(solve(isByeSole, remainderOrder(residents, pairs))!.pairs);
  }
  return ok(boardsOf(meetings, unpaired[0]));
}

/** The bracket's pairs and the bye, in the best matching of everybody. Undefined if somebody is left out of it. */
function matchAll(players: readonly Entrant[], score: number, criteria: readonly Criterion[]) {
  const shifts = criteria.map(({ bits }) => BigInt(bits));
  const partners = bestMatching(players.length + (players.length % 2), (a, b) => {
    const [higher, lower] = [players[a]!, players[b]];
    if (!(lower ? mayMeet(higher, lower) : higher.mayHaveBye)) return undefined;
    return criteria.reduce((weight, { of }, index) => (weight << shifts[index]!) + of(higher, lower), 0n);
  });
  if (partners.includes(undefined)) return undefined;
  const pairs = players.flatMap((higher, a): Meeting[] => {
    const lower = players[partners[a]!];
    return a < partners[a]! && lower?.score === score ? [[higher, lower]] : [];
  });
  return { pairs, bye: players[partners[players.length] ?? -1] };
}

function bitsFor(most: number): number {
  return 32 - Math.clz32(most);
}

/** A criterion for the pairs of the bracket that has this score. */
function inBracket(score: number | undefined, bits: number, of: (...pair: Meeting) => bigint): Criterion {
  return { bits, of: (higher, lower) => (lower && lower.score === score ? of(higher, lower) : 0n) };
}

function quality(
  players: readonly Entrant[],
  score: number,
  nextScore: number | undefined,
  isByeSole: boolean,
): Criterion[] {
  const countBits = bitsFor(players.length);
  const levels = [...new Set(players.map((player) => player.score))].reverse();
  const scoreBits = countBits * levels.length;
  const units = new Map(levels.map((level, index) => [level, 1n << BigInt(countBits * index)]));
  const unit = (player: Entrant): bigint => units.get(player.score)!;
  const counting = (of: (...pair: Meeting) => number | boolean): Criterion =>
    inBracket(score, countBits, (higher, lower) => BigInt(of(higher, lower)));
  const byMoversScore = (holds: (...pair: Meeting) => boolean): Criterion =>
    inBracket(score, scoreBits, (higher, lower) =>
      higher.score > score && holds(higher, lower) ? unit(higher) : 0n,
    );
  const leastForBye = (of: (player: Entrant) => number): Criterion => {
    const most = Math.max(...players.map(of));
    return { bits: bitsFor(most), of: (player, other) => (other ? 0n : BigInt(most - of(player))) };
  };

  return [
    leastForBye((player) => 2 * player.score),
    ...[score, nextScore].flatMap((level) => [
      inBracket(level, countBits, () => 1n),
      inBracket(level, scoreBits, (higher, lower) => unit(higher) + unit(lower)),
    ]),
    leastForBye((player) => (isByeSole ? player.unplayedRounds : 0)),
    ...Object.values(COLOR_FAULT).map((fault) =>
      counting((higher, lower) => !(colorFaults(higher.colors, lower.colors) & fault)),
    ),
    ...[0, 1].flatMap((ago) => [
      counting((...pair) => pair.filter((one) => one.score === score && one.floats[ago] === 'down').length),
      counting((higher, lower) => !(higher.score > score && lower.floats[ago] === 'up')),
    ]),
    ...[0, 1].flatMap((ago) => [
      byMoversScore((higher) => higher.floats[ago] === 'down'),
      byMoversScore((_, lower) => lower.floats[ago] !== 'up'),
    ]),
  ];
}

/** Prefers these players as the better-ranked of a pair, from the first. */
function earliestHeads(heads: readonly Entrant[], score: number): Criterion {
  const bits = new Map(heads.toReversed().map((head, index) => [head, 1n << BigInt(index)]));
  return inBracket(score, heads.length, (higher) => bits.get(higher) ?? 0n);
}

/** Gives each head in turn the earliest partner. */
function earliestPartners(heads: readonly Entrant[], partners: readonly Entrant[], score: number): Criterion {
  const bits = bitsFor(partners.length);
  const shifts = new Map(heads.toReversed().map((head, index) => [head, BigInt(bits * index)]));
  const values = new Map(partners.toReversed().map((partner, index) => [partner, BigInt(index)]));
  return inBracket(score, bits * heads.length, (higher, lower) =>
    shifts.has(higher) ? values.get(lower)! << shifts.get(higher)! : 0n,
  );
}

function moverOrder(bracket: readonly Entrant[], movers: readonly Entrant[], score: number): Criterion[] {
  return [earliestHeads(movers, score), earliestPartners(movers, bracket, score)];
}

function remainderOrder(residents: readonly Entrant[], pairs: number): Criterion[] {
  const { score } = residents[0]!;
  const places = new Map(residents.map((player, place) => [player, place]));
  const placeOf = (player: Entrant): number => places.get(player) ?? residents.length;
  const allOfS1 = 1n << BigInt(pairs);
  return [
    inBracket(score, bitsFor(pairs), (head) => BigInt(placeOf(head) < pairs)),
    inBracket(score, bitsFor(residents.length ** 2), (head) => BigInt(residents.length - placeOf(head))),
    inBracket(score, pairs + bitsFor(pairs), (head) =>
      placeOf(head) < pairs ? allOfS1 - (1n << BigInt(placeOf(head))) : allOfS1,
    ),
    earliestHeads(residents.slice(pairs), score),
    earliestPartners(residents, residents, score),
  ];
}
