import type { Color } from '../chess/color.js';
import { ok, refuse } from '../support/result.js';
import { type Decision, finish, type ModeratorAction } from './action.js';
import { extend } from './clock.js';
import { type Game, turnOf } from './game.js';
import { isForfeit, markOf, type Outcome, type RuledResult, resultOf, wasPlayed } from './outcome.js';

const WINNERS: Readonly<Record<RuledResult, Color | undefined>> = {
  white: 'white',
  black: 'black',
  draw: undefined,
  'white-by-forfeit': 'white',
  'black-by-forfeit': 'black',
  'both-forfeit': undefined,
};

/** What a ruling comes to. A game that was never played can be won only by forfeit. */
export function ruledOutcome(result: RuledResult, plies: number, present: Outcome | undefined): Outcome {
  // An early resignation in an event is no forfeit, and the same winner is no change to it.
  if (present?.winner === result && !isForfeit(present)) return present;
  if (result === 'both-forfeit') return { reason: 'double-forfeit' };
  const winner = WINNERS[result];
  return { reason: winner && (result !== winner || !wasPlayed(plies)) ? 'forfeit' : 'adjudication', winner };
}

export function rule(game: Game, action: ModeratorAction): Decision {
  const { moderator } = action;
  if (action.type === 'void') {
    if (game.outcome && resultOf(game.outcome) === '*' && !isForfeit(game.outcome))
      return refuse({ code: 'no-result-to-void' });
    return finish(game, { reason: 'voided' }, { moderator });
  }
  if (game.outcome && action.type !== 'correct') return refuse({ code: 'game-over' });
  if (action.type !== 'extend') {
    const outcome = ruledOutcome(action.result, game.history.length, game.outcome);
    if (!game.outcome) return finish(game, outcome, { moderator });
    if (markOf(outcome) === markOf(game.outcome)) return refuse({ code: 'same-result' });
    return ok({ game: { ...game, outcome }, notice: { kind: 'corrected', moderator } });
  }
  if (game.clock.control.kind === 'none') return refuse({ code: 'no-clock' });
  return ok({
    game: { ...game, clock: extend(game.clock, action.extra, turnOf(game)) },
    notice: { kind: 'extended', moderator, extra: action.extra },
  });
}
