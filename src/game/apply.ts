import { type Color, opposite } from '../chess/color.js';
import { boardEnding, canWin } from '../chess/ending.js';
import type { Move } from '../chess/move.js';
import { ok, refuse } from '../support/result.js';
import { type Action, type Decision, finish, type PlayerAction } from './action.js';
import {
  charge,
  deadline,
  goBerserk,
  hold,
  pausedUntil,
  press,
  reminderTime,
  TRANSIT_ALLOWANCE,
} from './clock.js';
import { linesAfter, NO_LINES } from './conditional-lines.js';
import { bothHaveMoved, canAbort, canGoBerserk, colorOf, type Game, turnOf } from './game.js';
import { answerOffer, offersAfterMove, seekDraw, seekTakeback } from './offers.js';
import type { Outcome } from './outcome.js';
import { rule } from './rulings.js';
import { endPause, giveTime, takeUpAbsences } from './time-off.js';

/** Every change to a game: moves, offers, flags and rulings alike. Pure. `now` is when the action was sent. */
export function apply(game: Game, action: Action, now: number): Decision {
  const step = decide(game, action, now);
  if (!step.ok || game.outcome) return step;
  const next = step.value.game;
  // However a game ends, its clock stops where it stands.
  if (!next.outcome) return step;
  return ok({ ...step.value, game: { ...next, clock: hold(next.clock, turnOf(next), now) } });
}

function decide(game: Game, action: Action, now: number): Decision {
  if ('moderator' in action) return rule(game, action);
  if (game.outcome) return refuse({ code: 'game-over' });
  if ('by' in action) {
    const color = colorOf(game, action.by);
    if (!color) return refuse({ code: 'not-a-player' });
    return flagIfLate(game, action, now) ?? act(game, color, action, now);
  }
  if (action.type === 'abandon') return finish(game, { reason: 'abandoned' });
  if (action.type === 'revive') return ok({ game, notice: { kind: 'revived' } });
  if (action.type === 'hold' || action.type === 'displace')
    return ok({
      game: { ...game, clock: hold(game.clock, turnOf(game), now) },
      notice: { kind: action.type === 'hold' ? 'resumed' : 'displaced' },
    });
  if (action.type === 'absences')
    return flagIfLate(game, action, now) ?? takeUpAbsences(game, action.until, now);
  if (now >= (pausedUntil(game.clock) ?? Number.POSITIVE_INFINITY)) return endPause(game, now);
  return flagIfLate(game, action, now) ?? remindIfDue(game, now);
}

/**
 * When the flag fell, if this action finds it down. The player to move is late from the deadline on. Anyone else
 * waits a little longer, for a move that may have been sent in time.
 */
export function flagFall(game: Game, action: Action, now: number): number | undefined {
  const turn = turnOf(game);
  const due = deadline(game.clock, turn);
  if (
    due === undefined ||
    game.outcome ||
    !('by' in action || action.type === 'tick' || action.type === 'absences')
  )
    return undefined;
  const fall = 'by' in action && action.by === game.players[turn].id ? due : due + TRANSIT_ALLOWANCE;
  return now >= fall ? fall : undefined;
}

/** What resigning or running out of time comes to: a draw if the opponent could never win (FIDE 5.1.2, 6.9). */
export function forfeit(game: Game, loser: Color, reason: 'resignation' | 'timeout'): Outcome {
  const winner = opposite(loser);
  return canWin(game.history.position, winner) ? { reason, winner } : { reason };
}

function act(game: Game, by: Color, action: PlayerAction, now: number): Decision {
  switch (action.type) {
    case 'move':
      return move({ ...game, clock: charge(game.clock, by, action.took ?? 0) }, by, action.move, now);
    case 'resign':
      return finish(game, canAbort(game) ? { reason: 'aborted' } : forfeit(game, by, 'resignation'), { by });
    case 'abort':
      if (canAbort(game)) return finish(game, { reason: 'aborted' }, { by });
      return refuse({ code: game.isMandatory ? 'must-be-played' : 'too-late-to-abort' });
    case 'draw':
      return seekDraw(game, by);
    case 'takeback':
      return seekTakeback(game, by, now);
    case 'berserk':
      return berserk(game, by);
    case 'give':
      return giveTime(game, by, action.extra, now);
    case 'accept':
    case 'decline':
      return answerOffer(game, by, action.offer, action.type === 'accept', now);
  }
}

function move(game: Game, by: Color, played: Move, now: number): Decision {
  if (turnOf(game) !== by) return refuse({ code: 'not-your-turn' });
  if (!game.history.position.isLegal(played)) return refuse({ code: 'not-a-move' });
  let next = play(game, played, now);
  let conditional = 0;
  // Stored replies belong to this step, so each is written with the move that it answers, or not at all.
  for (let reply: Move | undefined; (reply = next.lines[turnOf(next)][0]?.[0]); conditional++)
    next = play(next, reply, now);
  return ok({
    game: next,
    notice: { kind: 'move', by: opposite(turnOf(next)), ...(conditional > 0 && { conditional }) },
  });
}

function play(game: Game, played: Move, now: number): Game {
  const by = turnOf(game);
  const history = game.history.play(played);
  const outcome = boardEnding(history);
  return {
    ...game,
    history,
    outcome,
    clock: press(game.clock, by, now),
    offers: outcome ? [] : offersAfterMove(game, by),
    lines: outcome ? NO_LINES : linesAfter(game.lines, played),
  };
}

function berserk(game: Game, by: Color): Decision {
  const { clock } = game;
  if (!clock.berserk) return refuse({ code: 'no-berserk-here' });
  if (clock.berserk.includes(by)) return refuse({ code: 'already-berserk' });
  if (!canGoBerserk(game, by)) return refuse({ code: 'too-late-to-berserk' });
  return ok({ game: { ...game, clock: goBerserk(clock, by) }, notice: { kind: 'berserk', by } });
}

function flagIfLate(game: Game, action: Action, now: number): Decision | undefined {
  const turn = turnOf(game);
  if (flagFall(game, action, now) === undefined) return undefined;
  if (bothHaveMoved(game)) return finish(game, forfeit(game, turn, 'timeout'));
  return finish(
    game,
    canAbort(game) ? { reason: 'no-first-move' } : { reason: 'no-show', winner: opposite(turn) },
  );
}

function remindIfDue(game: Game, now: number): Decision {
  if (now < (reminderTime(game.clock, turnOf(game)) ?? Number.POSITIVE_INFINITY))
    return refuse({ code: 'nothing-due' });
  return ok({ game: { ...game, clock: { ...game.clock, reminded: true } }, notice: { kind: 'reminder' } });
}
