import { ok, type Result, refuse } from '../support/result.js';
import type { ReadonlyBoard } from './board.js';
import { type Color, homeRow, opposite } from './color.js';
import { type Extras, sameExtras } from './extras.js';
import { type Move, sameMove } from './move.js';
import { pieceOf } from './pieces/index.js';
import type { Piece } from './pieces/piece.js';
import { findSetupFault, type Setup, type SetupFault } from './setup.js';
import { rowOf, type Square, squareName } from './square.js';
import type { End, Rules } from './variants/rules.js';

/** A valid, immutable position: the rules, the board, the turn, the rights and the counters. */
export class Position implements Setup {
  private knownLegalMoves: readonly Move[] | undefined = undefined;

  private constructor(
    readonly rules: Rules,
    readonly board: ReadonlyBoard,
    readonly extras: Extras,
    readonly turn: Color,
    readonly castlingRooks: readonly Square[],
    readonly enPassant: Square | undefined,
    readonly halfmoves: number,
    readonly fullmoves: number,
    private readonly whiteKing: Square | undefined,
    private readonly blackKing: Square | undefined,
  ) {}

  static fromSetup(setup: Setup): Result<Position, SetupFault> {
    const { rules, board, extras, turn, castlingRooks, enPassant, halfmoves, fullmoves } = setup;
    const king = (color: Color): Square | undefined =>
      rules.isRoyal(color) ? board.squaresOf(pieceOf(color, 'king'))[0] : undefined;
    const rooks = castlingRooks.toSorted((a, b) => b - a);
    const position = new Position(
      rules,
      board.copy(),
      extras,
      turn,
      rooks,
      enPassant,
      halfmoves,
      fullmoves,
      king('white'),
      king('black'),
    );
    const fault = findSetupFault(position);
    return fault ? refuse(fault) : ok(position);
  }

  /** None where the king is an ordinary piece, is not in the army, or has been blown up. */
  kingSquare(color: Color): Square | undefined {
    return color === 'white' ? this.whiteKing : this.blackKing;
  }

  attackersOfKing(color: Color): readonly Square[] {
    return this.rules.checkers(this, color);
  }

  isCheck(): boolean {
    return this.attackersOfKing(this.turn).length > 0;
  }

  isCheckmate(): boolean {
    return this.isCheck() && this.end()?.reason === 'checkmate';
  }

  /** How the game is over, if there is no move left to make. */
  end(): End | undefined {
    return this.legalMoves().length > 0 ? undefined : (this.rules.goal(this) ?? this.rules.whenStuck(this));
  }

  legalMoves(): readonly Move[] {
    this.knownLegalMoves ??= this.rules.goal(this) ? [] : this.rules.moves(this);
    return this.knownLegalMoves;
  }

  isLegal(move: Move): boolean {
    return this.legalMoves().some((legal) => sameMove(legal, move));
  }

  /** The piece that makes a move. */
  mover(move: Move): Piece {
    const piece = move.drop ? pieceOf(this.turn, move.drop) : this.board.at(move.from);
    if (!piece) throw new Error(`No piece on ${squareName(move.from)}`);
    return piece;
  }

  isCastling(move: Move): boolean {
    return move.from === this.kingSquare(this.turn) && this.board.holds(this.turn, move.to);
  }

  capturedBy(move: Move): Piece | undefined {
    const victim = this.board.at(this.mover(move).captureSquare(this.board, move));
    return victim?.color === this.turn ? undefined : victim;
  }

  isCapture(move: Move): boolean {
    return move.to === this.enPassant
      ? this.capturedBy(move) !== undefined
      : this.board.holds(opposite(this.turn), move.to);
  }

  /** The en passant square, if the capture can really be made. */
  legalEnPassant(): Square | undefined {
    const square = this.enPassant;
    if (square === undefined) return undefined;
    return this.legalMoves().some((move) => move.to === square && this.isCapture(move)) ? square : undefined;
  }

  /** The position after a move. The move is not checked: take it from `legalMoves`. */
  play(move: Move): Position {
    const { rules, turn } = this;
    const piece = this.mover(move);
    const board = this.board.copy();
    const landing = piece.carryOut(board, move);
    const extras = rules.afterMove(this, move, board);
    const movedKing = move.from === this.kingSquare(turn) ? turn : undefined;
    const whiteKing = ifStanding(board, movedKing === 'white' ? landing : this.whiteKing);
    const blackKing = ifStanding(board, movedKing === 'black' ? landing : this.blackKing);
    return new Position(
      rules,
      board,
      extras,
      rules.isSolitaire ? turn : opposite(turn),
      this.castlingRooksOn(board, movedKing),
      rules.isSolitaire ? undefined : piece.skippedSquare(move),
      piece.role === 'pawn' || this.board.holds(opposite(turn), move.to) ? 0 : this.halfmoves + 1,
      turn === 'black' || rules.isSolitaire ? this.fullmoves + 1 : this.fullmoves,
      whiteKing,
      blackKing,
    );
  }

  /** The same position in the sense of FIDE 9.2: same turn, same pieces and same possible moves. */
  repeats(other: Position): boolean {
    return (
      this.rules === other.rules &&
      this.turn === other.turn &&
      this.board.equals(other.board) &&
      sameExtras(this.extras, other.extras) &&
      this.castlingRooks.join() === other.castlingRooks.join() &&
      this.legalEnPassant() === other.legalEnPassant()
    );
  }

  /** A right lasts while its king and its rook are untouched. */
  private castlingRooksOn(board: ReadonlyBoard, movedKing: Color | undefined): readonly Square[] {
    let kept = this.castlingRooks;
    for (let index = kept.length - 1; index >= 0; index--) {
      const rook = kept[index]!;
      const color = rowOf(rook) === homeRow('white') ? 'white' : 'black';
      if (color === movedKing || !board.holds(color, rook) || !board.holds(color, this.kingSquare(color)!))
        kept = kept.toSpliced(index, 1);
    }
    return kept;
  }
}

function ifStanding(board: ReadonlyBoard, king: Square | undefined): Square | undefined {
  return king !== undefined && board.at(king) !== undefined ? king : undefined;
}
