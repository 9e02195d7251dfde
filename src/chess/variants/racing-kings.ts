import { COLORS, type Color } from '../color.js';
import type { Forbidden } from '../illegal-move.js';
import type { Move } from '../move.js';
import type { Position } from '../position.js';
import type { SetupFault } from '../setup.js';
import { rowOf, SQUARES, type Square } from '../square.js';
import { type End, Rules } from './rules.js';

/** The first king on the eighth rank wins, and no move may give check. */
export class RacingKings extends Rules {
  readonly name = 'racingkings';
  override readonly startFen = '8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1';
  override readonly hasCastling = false;
  override readonly goalSquares: readonly Square[] = SQUARES.filter((square) => rowOf(square) === 0);

  override edgeOf(): Color {
    return 'white';
  }

  override moves(position: Position): Move[] {
    return super.moves(position).filter((move) => !position.play(move).isCheck());
  }

  override whyForbidden(position: Position, move: Move): Forbidden | undefined {
    const after = position.play(move);
    const isOwnKingSafe = after.attackersOfKing(position.turn).length === 0;
    return isOwnKingSafe && after.isCheck() ? { code: 'gives-check' } : undefined;
  }

  /** White moves first, so Black has one move in which to draw level. */
  override goal(position: Position): End | undefined {
    const isWhiteHome = this.isHome(position, 'white');
    if (this.isHome(position, 'black'))
      return isWhiteHome ? { reason: 'race-tied' } : { reason: 'race-won', winner: 'black' };
    if (!isWhiteHome) return undefined;
    const canFollow =
      position.turn === 'black' &&
      this.moves(position).some((move) => this.isHome(position.play(move), 'black'));
    return canFollow ? undefined : { reason: 'race-won', winner: 'white' };
  }

  override hasWinningMaterial(): boolean {
    return true;
  }

  override armyFault(position: Position): SetupFault | undefined {
    const pawn = position.board.pieces().find(({ piece }) => piece.role === 'pawn');
    return pawn ? { code: 'pawn-in-race', square: pawn.square } : super.armyFault(position);
  }

  override lastMoveFault(position: Position): SetupFault | undefined {
    const color = COLORS.find((one) => position.attackersOfKing(one).length > 0);
    if (color) return { code: 'check-in-race', color };
    const hasWon = position.turn === 'black' && this.isHome(position, 'black');
    return hasWon ? { code: 'ended-earlier', winner: 'black' } : undefined;
  }

  private isHome(position: Position, color: Color): boolean {
    return this.goalSquares.includes(position.kingSquare(color)!);
  }
}
