import type { Color } from '../chess/color.js';

export type Points = 0 | 0.5 | 1;

/** `pairing` is the odd player's, and is worth a point, as `full` is. An absence is a `zero` bye. */
export type Bye = 'pairing' | 'full' | 'half' | 'zero';

/** One player's round. `opponent` is a pairing number. */
export type RoundResult =
  | { readonly kind: 'game'; readonly opponent: number; readonly color: Color; readonly points: Points }
  | {
      readonly kind: 'forfeit';
      readonly opponent: number;
      readonly color: Color | undefined;
      readonly points: 0 | 1;
    }
  /** Paired, and with no result yet. */
  | { readonly kind: 'pending'; readonly opponent: number; readonly color: Color }
  | { readonly kind: 'bye'; readonly bye: Bye };

/** What an arbiter keeps of a player. */
export interface PairingCard {
  /** The pairing number, from 1. */
  readonly number: number;
  readonly name: string;
  readonly rating: number | undefined;
  /** From round 1. A bye may be marked for a round that is still to be paired. */
  readonly rounds: readonly RoundResult[];
}

/** A Swiss or a round robin, as a TRF file holds it. */
export interface Tournament {
  readonly name: string;
  readonly system: 'swiss' | 'round-robin';
  /** How many are planned, if that is known. */
  readonly rounds: number | undefined;
  /** The top player's colour in round 1. */
  readonly firstColor: Color;
  /** By pairing number. */
  readonly players: readonly PairingCard[];
  /** Only in a team event. */
  readonly teams?: readonly TeamCard[];
}

export interface TeamCard {
  readonly name: string;
  /** Pairing numbers, in board order. */
  readonly players: readonly number[];
}

/** By pairing number. */
export type Pair = readonly [white: number, black: number];

/** The boards are in order, from the top. */
export interface RoundPairing {
  readonly pairs: readonly Pair[];
  readonly bye: number | undefined;
}

export function pointsOf(result: RoundResult): Points {
  if (result.kind === 'pending') return 0;
  if (result.kind !== 'bye') return result.points;
  return result.bye === 'zero' ? 0 : result.bye === 'half' ? 0.5 : 1;
}

export function totalPoints(results: readonly RoundResult[]): number {
  return results.reduce((sum: number, result) => sum + pointsOf(result), 0);
}

export const ABSENT: RoundResult = { kind: 'bye', bye: 'zero' };

/** A card's first rounds. One that it lacks is an absence. */
export function firstRounds(card: PairingCard, count: number): RoundResult[] {
  return Array.from({ length: count }, (_, index) => card.rounds[index] ?? ABSENT);
}

/** Whether the player was in that round's pairing, and not left out of it beforehand. */
export function wasEntered(result: RoundResult): boolean {
  return result.kind !== 'bye' || result.bye === 'pairing';
}

/** How many rounds have been paired. Byes that are marked ahead do not make a round. */
export function roundsPaired(players: readonly PairingCard[]): number {
  return players.reduce((most, card) => Math.max(most, card.rounds.findLastIndex(wasEntered) + 1), 0);
}
