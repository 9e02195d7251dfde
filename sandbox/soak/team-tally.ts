// The score of teams, worked out from what their members did. It shares no code with the bot's.
import type { Member } from '../discord/member.js';

export interface Squad {
  readonly name: string;
  /** In board order. */
  readonly members: readonly Member[];
}

/** A seat that nobody took has no player. */
export interface Seat {
  readonly team: Squad;
  readonly player: Member | undefined;
  readonly points: number;
}

export interface Board {
  readonly round: number;
  readonly board: number;
  readonly white: Seat;
  readonly black: Seat;
}

export interface TeamScore {
  readonly team: Squad;
  readonly matchPoints: number;
  readonly gamePoints: number;
  readonly matches: readonly { readonly other: Squad; readonly own: number; readonly theirs: number }[];
}

export const total = (numbers: readonly number[]): number => numbers.reduce((sum, one) => sum + one, 0);

export function halves(points: number): string {
  return points % 1 === 0 ? String(points) : `${Math.floor(points) || ''}½`;
}

export function scoreOf(team: Squad, boards: readonly Board[]): TeamScore {
  const sides = boards.flatMap(({ round, white, black }) => {
    if (white.team === team) return { round, own: white, theirs: black };
    return black.team === team ? { round, own: black, theirs: white } : [];
  });
  const rounds = [...new Set(sides.map(({ round }) => round))].sort((a, b) => a - b);
  const matches = rounds.map((number) => {
    const games = sides.filter(({ round }) => round === number);
    return {
      other: games[0]!.theirs.team,
      own: total(games.map(({ own }) => own.points)),
      theirs: total(games.map(({ theirs }) => theirs.points)),
    };
  });
  return {
    team,
    matches,
    gamePoints: total(matches.map(({ own }) => own)),
    // A match in which nobody scored is no tie.
    matchPoints: total(
      matches.map(({ own, theirs }) => (own > theirs ? 2 : own === theirs && own > 0 ? 1 : 0)),
    ),
  };
}
