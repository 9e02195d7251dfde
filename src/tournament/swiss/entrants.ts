import { opposite } from '../../chess/color.js';
import {
  firstRounds,
  type Pair,
  pointsOf,
  type RoundPairing,
  type RoundResult,
  type Tournament,
  totalPoints,
  wasEntered,
} from '../tournament.js';
import { allocatedColor, type ColorRecord, colorRecord, STRENGTH } from './colors.js';

export type Float = 'down' | 'up' | undefined;

/** A player in the round that is being paired, with all that the rules ask of their past. */
export interface Entrant {
  readonly number: number;
  readonly score: number;
  readonly met: ReadonlySet<number>;
  readonly colors: ColorRecord;
  readonly floats: readonly [lastRound: Float, roundBefore: Float];
  readonly unplayedRounds: number;
  readonly mayHaveBye: boolean;
  readonly isTopscorer: boolean;
}

/** Two who are to meet, before they have colours. */
export type Meeting = readonly [higher: Entrant, lower: Entrant];

/** Those who are not left out of this round, by rank. */
export function entrantsOf(tournament: Tournament, round: number): Entrant[] {
  const pasts = new Map(tournament.players.map((card) => [card.number, firstRounds(card, round - 1)]));
  const scoreBefore = (player: number, index: number): number =>
    totalPoints(pasts.get(player)?.slice(0, index) ?? []);

  function floatIn(player: number, index: number): Float {
    const result = pasts.get(player)?.[index];
    if (!result) return undefined;
    if (!isPlayed(result)) return pointsOf(result) > 0 ? 'down' : undefined;
    const lead = scoreBefore(player, index) - scoreBefore(result.opponent, index);
    return lead === 0 ? undefined : lead > 0 ? 'down' : 'up';
  }

  const entrants: Entrant[] = [];
  let byLot = opposite(tournament.firstColor);
  for (const { number, rounds } of tournament.players) {
    const past = pasts.get(number)!;
    const marked = rounds[round - 1];
    const isEntered = !marked || wasEntered(marked);
    // The colours alternate among those who have been in a pairing, so a late entry leaves no gap.
    if (isEntered || past.some(wasEntered)) byLot = opposite(byLot);
    if (!isEntered) continue;

    const games = past.filter(isPlayed);
    const colors = games.map((game) => game.color);
    const score = totalPoints(past);
    entrants.push({
      number,
      score,
      met: new Set(games.map((game) => game.opponent)),
      colors: colorRecord(colors, byLot),
      floats: [floatIn(number, round - 2), floatIn(number, round - 3)],
      unplayedRounds: past.length - games.length,
      mayHaveBye: past.every((result) => isPlayed(result) || pointsOf(result) < 1),
      isTopscorer: round === tournament.rounds && score > past.length / 2,
    });
  }
  return entrants.sort((a, b) => b.score - a.score || a.number - b.number);
}

function isPlayed(result: RoundResult): result is Extract<RoundResult, { kind: 'game' | 'pending' }> {
  return result.kind === 'game' || result.kind === 'pending';
}

/** The absolute criteria: no rematch, and no clash of absolute preferences but for a topscorer. */
export function mayMeet(a: Entrant, b: Entrant): boolean {
  const isClash =
    a.colors.strength === STRENGTH.absolute &&
    b.colors.strength === STRENGTH.absolute &&
    a.colors.preference === b.colors.preference;
  return (!isClash || a.isTopscorer || b.isTopscorer) && !a.met.has(b.number);
}

/** Gives the colours, and orders the boards: by the higher score, the sum of scores, then the higher player's number. */
export function boardsOf(meetings: readonly Meeting[], bye: Entrant | undefined): RoundPairing {
  const pairs = meetings
    .toSorted(
      ([a, aLower], [b, bLower]) => b.score - a.score || bLower.score - aLower.score || a.number - b.number,
    )
    .map(
      ([higher, lower]): Pair =>
        allocatedColor(higher.colors, lower.colors) === 'white'
          ? [higher.number, lower.number]
          : [lower.number, higher.number],
    );
  return { pairs, bye: bye?.number };
}
