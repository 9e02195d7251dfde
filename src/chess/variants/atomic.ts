import type { Board, PlacedPiece } from '../board.js';
import { COLORS, type Color, opposite } from '../color.js';
import type { Extras } from '../extras.js';
import { between, neighbours } from '../geometry.js';
import type { Ply } from '../history.js';
import type { Forbidden } from '../illegal-move.js';
import { pseudoLegalMoves } from '../legal-moves.js';
import type { Move } from '../move.js';
import { pieceOf } from '../pieces/index.js';
import { castlingTargets } from '../pieces/king.js';
import type { Position } from '../position.js';
import { kingCountFault, type SetupFault, strayPawnFault, waitingCheckFault } from '../setup.js';
import type { Square } from '../square.js';
import { isAttacked } from '../threats.js';
import { areBishopsHarmless, arePawnsLocked, isOneShade } from './locked-pawns.js';
import { type End, Rules } from './rules.js';

/** None of these can mate a bare king, and there is nothing beside it to blow up. */
const TOO_FEW = ['', 'rook', 'bishop', 'knight', 'knight,knight'];

/** A capture blows up both pieces, and all but pawns beside them. */
export class Atomic extends Rules {
  readonly name = 'atomic';
  override readonly kingsCapture = false;

  /** A king that touches the other cannot be taken, since that would blow up both. */
  override checkers(position: Position, color: Color): readonly Square[] {
    const [king, enemy] = [position.kingSquare(color), position.kingSquare(opposite(color))];
    if (king === undefined || enemy === undefined || neighbours(king).includes(enemy)) return [];
    return super.checkers(position, color);
  }

  override moves(position: Position): Move[] {
    return pseudoLegalMoves(position).filter(
      (move) =>
        !this.whyForbidden(position, move) && position.play(move).attackersOfKing(position.turn).length === 0,
    );
  }

  override whyForbidden(position: Position, move: Move): Forbidden | undefined {
    const { board, turn } = position;
    const king = position.kingSquare(turn)!;
    if (position.isCastling(move)) {
      const shelter = neighbours(position.kingSquare(opposite(turn))!);
      const crossed = [king, ...between(king, castlingTargets(king, move.to).king)].filter(
        (square) => !shelter.includes(square),
      );
      const square = crossed.find((one) => isAttacked(board, one, turn, king));
      return square === undefined ? undefined : { code: 'castling-through-attack', square };
    }
    if (!position.capturedBy(move)) return undefined;
    if (move.from === king) return { code: 'king-cannot-capture' };
    return neighbours(king).includes(move.to) ? { code: 'blows-up-own-king', square: king } : undefined;
  }

  override blast({ before, move }: Ply): readonly Square[] {
    if (!before.capturedBy(move)) return [];
    const caught = neighbours(move.to).filter(
      (square) => square !== move.from && (before.board.at(square)?.role ?? 'pawn') !== 'pawn',
    );
    return [move.to, ...caught];
  }

  override afterMove(before: Position, move: Move, board: Board): Extras {
    for (const square of this.blast({ before, move })) board.remove(square);
    return before.extras;
  }

  override goal(position: Position): End | undefined {
    const { turn } = position;
    return position.kingSquare(turn) === undefined
      ? { reason: 'king-exploded', winner: opposite(turn) }
      : undefined;
  }

  override hasWinningMaterial(position: Position, color: Color): boolean {
    return menOf(position, color).length > 0;
  }

  override isInsufficient(position: Position): boolean {
    const men = menOf(position);
    const roles = men.map(({ piece }) => piece.role).join();
    const isOneSided = COLORS.some((color) => !this.hasWinningMaterial(position, color));
    return isOneSided ? TOO_FEW.includes(roles) : roles === 'bishop,bishop' && !isOneShade(men);
  }

  override isLocked(position: Position): boolean {
    const men = menOf(position);
    const others = men.filter(({ piece }) => piece.role !== 'pawn');
    const areLikeBishops = others.every(({ piece }) => piece === pieceOf(others[0]!.piece.color, 'bishop'));
    return areLikeBishops && isOneShade(others) && areBishopsHarmless(men) && arePawnsLocked(position);
  }

  /** The side to move may have just lost its king. */
  override armyFault({ board, turn }: Position): SetupFault | undefined {
    const isBlownUp = board.squaresOf(pieceOf(turn, 'king')).length === 0;
    return kingCountFault(board, isBlownUp ? [opposite(turn)] : COLORS) ?? strayPawnFault(board.pieces());
  }

  /** One explosion can open any number of lines. */
  override lastMoveFault(position: Position): SetupFault | undefined {
    return waitingCheckFault(position);
  }
}

function menOf({ board }: Position, color?: Color): PlacedPiece[] {
  return board.pieces(color).filter(({ piece }) => piece.role !== 'king');
}
