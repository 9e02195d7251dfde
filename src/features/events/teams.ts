// Who is on which team, and how its matches stand. Pure.

import { COLORS } from '../../chess/color.js';
import { bergerRound } from '../../tournament/berger.js';
import { isPlayed, pointsFor } from '../../tournament/board-result.js';
import { sum } from '../../tournament/sum.js';
import {
  type MatchSide,
  type TeamMatch,
  type TeamStanding,
  teamStandings,
} from '../../tournament/team-standings.js';
import {
  type Entrant,
  type EventState,
  type EventTerms,
  isIn,
  isListed,
  isUnfinished,
  type NewPairing,
  type Pairing,
  type Team,
} from './event.js';

export const TEAM_LIMITS = { teams: 16, boards: 12, matchPlayers: 50 };

/** Two teams' boards in one round. The first has White on the odd ones. */
export interface Fixture extends TeamMatch {
  readonly teams: readonly [Team, Team];
  readonly boards: readonly Pairing[];
}

export interface TeamLine extends Omit<TeamStanding, 'team'> {
  readonly team: Team;
  /** What it is ranked by first: match points in a league, and game points in a match. */
  readonly points: number;
}

type Squads = Pick<EventState, 'entrants' | 'teams'>;

export function mostInTeam({ format, boards = 0 }: EventTerms): number {
  return format === 'league' ? 2 * boards + 2 : TEAM_LIMITS.matchPlayers;
}

/** In board order: as the captain has set it, and then by rating. One who withdraws after the start keeps their board. */
export function rosterOf({ entrants }: Squads, team: Team): Entrant[] {
  const last = Number.MAX_SAFE_INTEGER;
  return entrants
    .filter((one) => one.teamId === team.id && isListed(one))
    .sort((a, b) => (a.boardOrder ?? last) - (b.boardOrder ?? last) || b.rating - a.rating || a.id - b.id);
}

/** If the captain has left, it is whoever of the team has been in the event longest. */
export function captainOf({ entrants }: Squads, team: Team): Entrant | undefined {
  const members = entrants.filter((one) => one.teamId === team.id && isIn(one));
  return members.find(({ id }) => id === team.captain) ?? members[0];
}

export function teamOfEntrant(
  { teams }: Pick<EventState, 'teams'>,
  entrant: Entrant | undefined,
): Team | undefined {
  return teams.find(({ id }) => id === entrant?.teamId);
}

/** Those that have begun the event, by number. */
export function seededTeams({ teams }: Pick<EventState, 'teams'>): Team[] {
  return teams.filter(({ seed }) => seed).sort((a, b) => a.seed! - b.seed!);
}

/** A match has as many as its shorter team can fill. */
export function boardsOf(state: EventState): number {
  const { format, boards = TEAM_LIMITS.matchPlayers } = state.event.terms;
  return format === 'league'
    ? boards
    : Math.min(boards, ...state.teams.map((team) => rosterOf(state, team).length));
}

/** Who meets whom in a round, and who rests. */
export function drawOf(
  state: EventState,
  round: number,
): { pairs: [Team, Team][]; resting: Team | undefined } {
  const teams = seededTeams(state);
  const { pairs, bye = 0 } = bergerRound(teams.length, round, state.event.terms.isDouble ? 2 : 1);
  return {
    pairs: pairs.map(([one, other]) => [teams[one - 1]!, teams[other - 1]!]),
    resting: teams[bye - 1],
  };
}

/** Boards are numbered through the round, one match after another. A board that one team cannot fill is the other's. */
export function nextTeamRound(state: EventState): NewPairing[] {
  const [round, count] = [state.event.round + 1, boardsOf(state)];
  return drawOf(state, round).pairs.flatMap((pair, match) => {
    const [first, second] = pair.map((team) => rosterOf(state, team));
    return Array.from({ length: count }, (_, index): NewPairing[] => {
      const seats = [first![index], second![index]].flatMap((entrant) => entrant?.id ?? []);
      const [white, black] = index % 2 === 0 ? seats : seats.toReversed();
      if (white === undefined) return [];
      const at = { round, board: match * count + index + 1, white };
      return [black === undefined ? { ...at, bye: 'full' } : { ...at, black }];
    }).flat();
  });
}

/** A board's match in its round, and its place in that match, both from 1. */
export function placeOfBoard(
  { format, boards = 1 }: EventTerms,
  board: number,
): { match: number; board: number } {
  return format === 'league'
    ? { match: Math.ceil(board / boards), board: ((board - 1) % boards) + 1 }
    : { match: 1, board };
}

/** Of the rounds that have been paired, in order. */
export function fixturesOf(state: EventState): Fixture[] {
  const { terms, round: last } = state.event;
  const teamIds = new Map(state.entrants.map(({ id, teamId }) => [id, teamId]));
  const sideOf = (team: Team, boards: readonly Pairing[]): MatchSide => {
    const games = boards.flatMap(({ bye, result, ...seats }) => {
      const color = COLORS.find((one) => teamIds.get(seats[one] ?? 0) === team.id);
      if (!color) return [];
      const points = bye ? 1 : result ? pointsFor(color, result) : 0;
      return { points, isWon: points === 1 && result !== undefined && isPlayed(result) };
    });
    return {
      team: team.seed!,
      gamePoints: sum(games.map(({ points }) => points)),
      gamesWon: games.filter(({ isWon }) => isWon).length,
    };
  };
  return Array.from({ length: last }, (_, index) => index + 1).flatMap((round) => {
    const ofRound = state.pairings.filter((one) => one.round === round);
    return drawOf(state, round).pairs.map((teams, index): Fixture => {
      const boards = ofRound.filter(({ board }) => placeOfBoard(terms, board!).match === index + 1);
      const sides = [sideOf(teams[0], boards), sideOf(teams[1], boards)] as const;
      return { round, teams, boards, sides, isOver: !boards.some(isUnfinished) };
    });
  });
}

/** Best first. A match goes by game points alone, over both its rounds if it is double. */
export function teamLines(state: EventState): TeamLine[] {
  const teams = seededTeams(state);
  const lines = teamStandings(teams.length, fixturesOf(state)).map((line) => ({
    ...line,
    team: teams[line.team - 1]!,
  }));
  if (state.event.terms.format === 'league')
    return lines.map((line) => ({ ...line, points: line.matchPoints }));
  const most = Math.max(...lines.map(({ gamePoints }) => gamePoints));
  return lines
    .map((line) => ({ ...line, points: line.gamePoints, rank: line.gamePoints === most ? 1 : 2 }))
    .sort((a, b) => a.rank - b.rank || a.team.seed! - b.team.seed!);
}

export interface BoardLeaders {
  readonly board: number;
  readonly entrants: readonly Entrant[];
  readonly points: number;
  readonly games: number;
}

/** Who has scored most in games played on each board of a league, and then in the fewest. A forfeit shows nothing. */
export function bestOfEachBoard({ event, entrants, pairings }: EventState): BoardLeaders[] {
  const played = pairings.filter(({ result }) => result && isPlayed(result));
  return Array.from({ length: event.terms.boards ?? 0 }, (_, index) => index + 1).flatMap((board) => {
    const results = new Map<number, number[]>();
    for (const game of played.filter((one) => placeOfBoard(event.terms, one.board!).board === board))
      for (const color of COLORS)
        results.set(game[color]!, [...(results.get(game[color]!) ?? []), pointsFor(color, game.result!)]);
    const scores = entrants
      .filter(({ id, status }) => results.has(id) && status !== 'removed')
      .map((entrant) => ({
        entrant,
        points: sum(results.get(entrant.id)!),
        games: results.get(entrant.id)!.length,
      }))
      .sort((a, b) => b.points - a.points || a.games - b.games);
    const { points = 0, games = 0 } = scores[0] ?? {};
    const best = scores.filter((one) => one.points === points && one.games === games);
    return points > 0 ? { board, points, games, entrants: best.map(({ entrant }) => entrant) } : [];
  });
}

export function isSameName(one: string, other: string): boolean {
  const folded = (name: string): string => name.normalize('NFKC').toLowerCase();
  return folded(one) === folded(other);
}

/** Two roles, or two servers, can have one name. */
export function toldApart(name: string, other: string): string {
  return isSameName(name, other) ? `${name} (2)` : name;
}
