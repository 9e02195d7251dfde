import { ok, type Result, refuse } from '../support/result.js';
import { sum } from './sum.js';
import type { MatchSide, TeamMatch } from './team-standings.js';
import {
  firstRounds,
  type PairingCard,
  pointsOf,
  type RoundResult,
  roundsPaired,
  type TeamCard,
} from './tournament.js';

/** Why a round's games are no set of matches. `team` is its number, from 1. */
export type MatchFault = { readonly round: number } & (
  | { readonly code: 'no-team'; readonly player: number }
  | { readonly code: 'own-team' | 'several-teams' | 'team-bye'; readonly team: number }
);

/** In a round, a team meets the team of its players' opponents. A bye's points count in that match. */
export function teamMatches(
  players: readonly PairingCard[],
  teams: readonly TeamCard[],
): Result<TeamMatch[], MatchFault> {
  const paired = roundsPaired(players);
  const table = new Map(players.map((card) => [card.number, firstRounds(card, paired)]));
  const teamOf = teamNumbers(teams);
  for (const [player, results] of table) {
    const round = teamOf.has(player) ? 0 : 1 + results.findIndex(({ kind }) => kind !== 'bye');
    if (round > 0) return refuse({ code: 'no-team', player, round });
  }

  const matches: TeamMatch[] = [];
  let bye: MatchFault | undefined;
  for (let round = 1; round <= paired; round++) {
    const resultsOf = (team: number): RoundResult[] =>
      teams[team - 1]!.players.flatMap((player) => table.get(player)?.[round - 1] ?? []);
    for (let team = 1; team <= teams.length; team++) {
      const results = resultsOf(team);
      const met = new Set(results.flatMap((one) => (one.kind === 'bye' ? [] : teamOf.get(one.opponent)!)));
      const [opponent] = met;
      const own = sideOf(team, results);
      if (met.has(team)) return refuse({ code: 'own-team', team, round });
      if (met.size > 1) return refuse({ code: 'several-teams', team, round });
      if (!opponent && own.gamePoints > 0) bye ??= { code: 'team-bye', team, round };
      if (opponent && team < opponent)
        matches.push({
          round,
          sides: [own, sideOf(opponent, resultsOf(opponent))],
          isOver: results.every(({ kind }) => kind !== 'pending'),
        });
    }
  }
  // It is told last, since the other faults show that these are no matches at all.
  return bye ? refuse(bye) : ok(matches);
}

/** By pairing number. */
export function teamNumbers(teams: readonly TeamCard[]): Map<number, number> {
  return new Map(teams.flatMap(({ players }, index) => players.map((player) => [player, index + 1])));
}

function sideOf(team: number, results: readonly RoundResult[]): MatchSide {
  return {
    team,
    gamePoints: sum(results.map(pointsOf)),
    gamesWon: results.filter((result) => result.kind === 'game' && result.points === 1).length,
  };
}
