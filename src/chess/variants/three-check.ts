import type { Board } from '../board.js';
import { type Color, opposite } from '../color.js';
import { CHECKS_TO_WIN, type Extras } from '../extras.js';
import type { Move } from '../move.js';
import type { Position } from '../position.js';
import type { SetupFault } from '../setup.js';
import { isAttacked } from '../threats.js';
import { type End, Rules } from './rules.js';

/** The third check wins. A double check counts once. */
export class ThreeCheck extends Rules {
  readonly name = 'threecheck';
  override readonly startExtras: Extras = { checks: { white: 0, black: 0 } };

  override afterMove(before: Position, _move: Move, board: Board): Extras {
    const { turn, extras } = before;
    if (!isAttacked(board, before.kingSquare(opposite(turn))!, opposite(turn))) return extras;
    return { checks: { ...extras.checks!, [turn]: extras.checks![turn] + 1 } };
  }

  override goal({ turn, extras }: Position): End | undefined {
    const winner = opposite(turn);
    return extras.checks![winner] >= CHECKS_TO_WIN ? { reason: 'third-check', winner } : undefined;
  }

  override hasWinningMaterial({ board }: Position, color: Color): boolean {
    return board.pieces(color).length > 1;
  }

  override lastMoveFault(position: Position): SetupFault | undefined {
    const { turn, extras } = position;
    const hasWon = extras.checks![turn] >= CHECKS_TO_WIN;
    return hasWon ? { code: 'ended-earlier', winner: turn } : super.lastMoveFault(position);
  }
}
