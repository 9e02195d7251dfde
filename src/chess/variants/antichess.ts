import { COLORS, type Color, opposite } from '../color.js';
import type { Forbidden } from '../illegal-move.js';
import { pseudoLegalMoves } from '../legal-moves.js';
import type { Move } from '../move.js';
import { factsOf } from '../notation/move-facts.js';
import type { Position } from '../position.js';
import type { Role } from '../role.js';
import { type SetupFault, strayPawnFault } from '../setup.js';
import { areBishopsHarmless, arePawnsLocked, isOneShade } from './locked-pawns.js';
import { type End, Rules } from './rules.js';

/** Captures are compulsory, the king is a piece like any other, and who cannot move wins. */
export class Antichess extends Rules {
  readonly name = 'antichess';
  override readonly startFen = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1';
  override readonly promotions: readonly Role[] = ['queen', 'rook', 'bishop', 'knight', 'king'];
  override readonly hasCastling = false;
  override readonly forcesCaptures = true;
  override readonly countsMaterial = false;

  override isRoyal(): boolean {
    return false;
  }

  override moves(position: Position): Move[] {
    const moves = pseudoLegalMoves(position);
    const captures = moves.filter((move) => position.isCapture(move));
    return captures.length > 0 ? captures : moves;
  }

  override whyForbidden(position: Position, move: Move): Forbidden | undefined {
    const captures = position.legalMoves().filter((legal) => position.isCapture(legal));
    if (captures.length === 0 || position.isCapture(move)) return undefined;
    return {
      code: 'must-capture',
      captures: captures.map((capture) => factsOf({ before: position, move: capture })),
    };
  }

  override whenStuck({ board, turn }: Position): End {
    return { reason: board.pieces(turn).length === 0 ? 'out-of-pieces' : 'out-of-moves', winner: turn };
  }

  /** A knight changes its colour of square with each move, so of two lone knights only one can ever be taken. */
  override hasWinningMaterial({ board, turn }: Position, color: Color): boolean {
    const pieces = board.pieces();
    if (pieces.length !== 2 || pieces.some(({ piece }) => piece.role !== 'knight')) return true;
    return isOneShade(pieces) === (color === turn);
  }

  override isLocked(position: Position): boolean {
    const pieces = position.board.pieces();
    const others = pieces.filter(({ piece }) => piece.role !== 'pawn');
    return (
      others.every(({ piece }) => piece.role === 'bishop') &&
      COLORS.every((color) => others.some(({ piece }) => piece.color === color)) &&
      areBishopsHarmless(pieces) &&
      arePawnsLocked(position)
    );
  }

  override armyFault({ board, turn }: Position): SetupFault | undefined {
    const waiting = opposite(turn);
    return board.pieces(waiting).length === 0
      ? { code: 'ended-earlier', winner: waiting }
      : strayPawnFault(board.pieces());
  }
}
