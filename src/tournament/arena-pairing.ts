import type { Color } from '../chess/color.js';
import { bestMatching } from './matching.js';
import type { Pair } from './tournament.js';

export interface WaitingPlayer {
  readonly id: number;
  /** In the standings, from 1. */
  readonly rank: number;
  readonly rating: number;
  /** When they became free. */
  readonly since: number;
  readonly lastOpponent: number | undefined;
  /** Of their games so far, in order. */
  readonly colors: readonly Color[];
}

export interface ArenaQueue {
  readonly waiting: readonly WaitingPlayer[];
  /** Nobody has been paired yet. */
  readonly isFirst: boolean;
  /** Waiting or playing. */
  readonly activePlayers: number;
}

const LONG_STREAK = 3;
/** Above the cost of any matching. */
const CLAIM = 10 ** 9;

/** Lichess's pairing: neighbours by rating at first, and then by rank, which counts most among the leaders. */
export function pairArena({ waiting, isFirst, activePlayers }: ArenaQueue): Pair[] {
  const players = waiting.toSorted((a, b) => (isFirst ? b.rating - a.rating : 0) || a.rank - b.rank);
  const partners = isFirst ? players.map((_, index) => index ^ 1) : cheapest(players, activePlayers);
  return players.flatMap((player, index) => {
    const partner = partners[index] ?? -1;
    const opponent = partner > index && players[partner];
    return opponent ? [withColors(player, opponent, index)] : [];
  });
}

/** The cost alone would leave the leader out of an odd number, so whoever became free last waits instead. */
function cheapest(players: readonly WaitingPlayer[], activePlayers: number): (number | undefined)[] {
  const worstRank = Math.max(...players.map(({ rank }) => rank));
  const latestFirst = players.toSorted((a, b) => b.since - a.since || b.rank - a.rank);
  const claims = players.map((player) => CLAIM * latestFirst.indexOf(player));
  const streaks = players.map(streakOf);
  return bestMatching(players.length, (one, other) => {
    const [a, b] = [players[one]!, players[other]!];
    const isRepeat = a.lastOpponent === b.id || b.lastOpponent === a.id;
    const isClash = [1, -1].some(
      (side) => Math.min(side * streaks[one]!, side * streaks[other]!) >= LONG_STREAK,
    );
    if (activePlayers > 2 && (isRepeat || isClash)) return undefined;
    const factor = 300 + (1700 * (worstRank - Math.min(a.rank, b.rank))) / worstRank;
    return BigInt(
      claims[one]! +
        claims[other]! -
        Math.round(Math.abs(a.rank - b.rank) * factor + Math.abs(a.rating - b.rating)),
    );
  });
}

/** White goes to whoever has gone longer without it, then to whoever has had it less. Else places take turns. */
function withColors(one: WaitingPlayer, other: WaitingPlayer, place: number): Pair {
  const surplus = ({ colors }: WaitingPlayer): number =>
    colors.reduce((total, color) => total + (color === 'white' ? 1 : -1), 0);
  const lead = streakOf(one) - streakOf(other) || surplus(one) - surplus(other) || (place & 2) - 1;
  return lead < 0 ? [one.id, other.id] : [other.id, one.id];
}

/** How many games running they have had White or, below zero, Black. */
function streakOf({ colors }: WaitingPlayer): number {
  const last = colors.at(-1);
  const length = colors.length - 1 - colors.findLastIndex((color) => color !== last);
  return last === 'white' ? length : -length;
}
