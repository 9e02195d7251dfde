import { sum } from './sum.js';

/** One team's side of a match. `team` is its number, from 1. */
export interface MatchSide {
  readonly team: number;
  readonly gamePoints: number;
  /** Over the board, and not by forfeit. */
  readonly gamesWon: number;
}

export interface TeamMatch {
  readonly round: number;
  readonly sides: readonly [MatchSide, MatchSide];
  /** Every board has a result. Until then the match gives game points only. */
  readonly isOver: boolean;
}

export interface TeamStanding {
  readonly team: number;
  /** Those who are level on everything share one. */
  readonly rank: number;
  readonly matchPoints: number;
  readonly gamePoints: number;
  readonly gamesWon: number;
  /** Each opponent's match points, times the share of the two that was taken from them. */
  readonly sonnebornBerger: number;
}

interface Meeting {
  readonly own: MatchSide;
  readonly opponent: number;
  readonly matchPoints: number;
}

/** A match in which neither team scored was not played, and is no tie. */
export function matchPointsOf(own: MatchSide, other: MatchSide): number {
  if (own.gamePoints === other.gamePoints) return own.gamePoints > 0 ? 1 : 0;
  return own.gamePoints > other.gamePoints ? 2 : 0;
}

/** Best first: by match points, game points, the matches among those still level, games won and Sonneborn-Berger. */
export function teamStandings(teams: number, matches: readonly TeamMatch[]): TeamStanding[] {
  const numbers = Array.from({ length: teams }, (_, index) => index + 1);
  const meetings = new Map(numbers.map((team) => [team, meetingsOf(team, matches)]));
  const total = (team: number, of: (meeting: Meeting) => number): number => sum(meetings.get(team)!.map(of));
  const matchPoints = (team: number): number => total(team, (meeting) => meeting.matchPoints);
  const lines = numbers.map((team) => ({
    team,
    matchPoints: matchPoints(team),
    gamePoints: total(team, ({ own }) => own.gamePoints),
    gamesWon: total(team, ({ own }) => own.gamesWon),
    sonnebornBerger: total(team, (meeting) => (matchPoints(meeting.opponent) * meeting.matchPoints) / 2),
  }));
  const keyed = lines.map((line) => {
    const isLevel = ({ matchPoints, gamePoints }: typeof line): boolean =>
      matchPoints === line.matchPoints && gamePoints === line.gamePoints;
    const direct = total(line.team, (meeting) =>
      isLevel(lines[meeting.opponent - 1]!) ? meeting.matchPoints : 0,
    );
    return { line, key: [line.matchPoints, line.gamePoints, direct, line.gamesWon, line.sonnebornBerger] };
  });
  const lead = (a: readonly number[], b: readonly number[]): number =>
    a.map((value, index) => value - b[index]!).find((difference) => difference !== 0) ?? 0;
  return keyed
    .map(({ line, key }) => ({ ...line, rank: 1 + keyed.filter((other) => lead(other.key, key) > 0).length }))
    .sort((a, b) => a.rank - b.rank || a.team - b.team);
}

function meetingsOf(team: number, matches: readonly TeamMatch[]): Meeting[] {
  return matches.flatMap(({ sides, isOver }) => {
    const index = sides.findIndex((side) => side.team === team);
    if (index < 0) return [];
    const [own, other] = [sides[index]!, sides[1 - index]!];
    return { own, opponent: other.team, matchPoints: isOver ? matchPointsOf(own, other) : 0 };
  });
}
