import { ok, type Result, refuse } from '../../support/result.js';
import type { RoundPairing, Tournament } from '../tournament.js';
import { pairBracket } from './bracket.js';
import { type Completion, completionOf } from './completion.js';
import type { Bracket } from './criteria.js';
import { boardsOf, type Entrant, entrantsOf, type Meeting } from './entrants.js';

/** The largest field that is tested and measured. Callers refuse a larger one. */
export const MOST_PLAYERS = 1000;

/**
 * Pairs a round by FIDE's Dutch system, from the rounds before it. A round that a card lacks is an absence. Those
 * with a full, half or zero bye marked in this round are left out.
 */
export function pairSwiss(
  tournament: Tournament,
  round: number,
): Result<RoundPairing, { code: 'no-legal-pairing' }> {
  const entrants = entrantsOf(tournament, round);
  const completion = completionOf(entrants);
  if (!completion) return refuse({ code: 'no-legal-pairing' });

  const groups = scoreGroups(entrants);
  const meetings: Meeting[] = [];
  let movers: Entrant[] = [];
  for (const [index, residents] of groups.entries()) {
    const bracket = { movers, residents, next: groups[index + 1] ?? [] };
    const found = meetingsIn(bracket, groups.slice(index + 2).flat(), completion);
    const paired = new Set(found.flat());
    meetings.push(...found);
    movers = [...movers, ...residents].filter((player) => !paired.has(player));
  }
  return ok(boardsOf(meetings, movers[0]));
}

function scoreGroups(entrants: readonly Entrant[]): Entrant[][] {
  const scores = new Set(entrants.map((entrant) => entrant.score));
  return [...scores].map((score) => entrants.filter((entrant) => entrant.score === score));
}

/**
 * The players below the next bracket matter only in that the round must be completed. So the bracket is first paired
 * without them. That can only widen the choice: if the round can then be completed, the pairs are the best there are.
 */
function meetingsIn(
  bracket: Bracket,
  below: readonly Entrant[],
  { byeScore }: Completion,
): readonly Meeting[] {
  if (below[0] && (byeScore ?? 0) <= below[0].score) {
    const { meetings, sentBelow } = pairBracket(bracket, { kind: 'assumed' });
    const rest = completionOf([...sentBelow, ...below]);
    if (rest && rest.byeScore === byeScore) return meetings;
  }
  return pairBracket(bracket, { kind: 'known', players: below, byeScore }).meetings;
}
