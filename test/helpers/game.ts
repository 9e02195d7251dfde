import { unwrap } from '../../src/chess/result.js';
import type { Action } from '../../src/game/action.js';
import { apply } from '../../src/game/apply.js';
import { newGame, turnOf } from '../../src/game/game.js';
import { parseTimeControl } from '../../src/game/time-control.js';
import { at } from './chess.js';

/** A pure game between the players `white` and `black`, with a time that the test moves. */
export class Sitting {
  now = 0;
  game;

  constructor(fen = 'start', time = 'none') {
    const players = { white: { id: 'white', name: 'Ada' }, black: { id: 'black', name: 'Boris' } };
    this.game = newGame(
      { variant: 'standard', start: at(fen), players, timeControl: unwrap(parseTimeControl(time)) },
      0,
    );
  }

  /** The kind of the notice, or the code of the refusal. */
  do(action: Action) {
    const step = apply(this.game, action, this.now);
    if (step.ok) this.game = step.value.game;
    return step.ok ? step.value.notice.kind : step.refusal.code;
  }

  play(moves: string) {
    for (const text of moves.split(' '))
      this.game = unwrap(apply(this.game, { type: 'move', by: turnOf(this.game), text }, this.now)).game;
    return this;
  }

  after(milliseconds: number) {
    this.now += milliseconds;
    return this;
  }
}
