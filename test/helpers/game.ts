import { readNextMove } from '../../src/chess/notation/typed-move.js';
import type { Action } from '../../src/game/action.js';
import { apply } from '../../src/game/apply.js';
import { release } from '../../src/game/clock.js';
import { type Game, type GameTerms, newGame, turnOf } from '../../src/game/game.js';
import { parseTimeControl } from '../../src/game/time-control.js';
import { unwrap } from '../../src/support/result.js';
import { at } from './chess.js';

/** A pure game between the players `white` and `black`, with a time that the test moves. Each move is seen at once. */
export class Scenario {
  now = 0;
  game;

  constructor(fen = 'start', time = 'none', terms: Partial<GameTerms> = {}) {
    const players = { white: { id: 'white', name: 'Ada' }, black: { id: 'black', name: 'Boris' } };
    this.game = this.shown(
      newGame(
        {
          variant: 'standard',
          start: at(fen),
          players,
          timeControl: unwrap(parseTimeControl(time)),
          ...terms,
        },
        0,
      ),
    );
  }

  /** The kind of the notice, or the code of the refusal. */
  do(action: Action) {
    const step = apply(this.game, action, this.now);
    if (step.ok) this.game = this.shown(step.value.game);
    return step.ok ? step.value.notice.kind : step.refusal.code;
  }

  play(moves: string) {
    for (const text of moves.split(' '))
      this.game = this.shown(unwrap(apply(this.game, this.move(text), this.now)).game);
    return this;
  }

  move(text: string): Action {
    return { type: 'move', by: turnOf(this.game), move: unwrap(readNextMove(this.game.history, text)) };
  }

  private shown(game: Game): Game {
    return { ...game, clock: release(game.clock, this.now) };
  }

  after(milliseconds: number) {
    this.now += milliseconds;
    return this;
  }
}
