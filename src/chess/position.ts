import { ok, type Result, refuse } from '../support/result.js';
import type { ReadonlyBoard } from './board.js';
import { type Color, homeRow, opposite } from './color.js';
import { generateLegalMoves } from './legal-moves.js';
import { type Move, sameMove } from './move.js';
import { pieceOf } from './pieces/index.js';
import type { Piece } from './pieces/piece.js';
import { findSetupFault, type Setup, type SetupFault } from './setup.js';
import { rowOf, type Square, squareName } from './square.js';
import { threatsTo } from './threats.js';

/** A valid, immutable position: the board, the turn, the rights and the counters. */
export class Position implements Setup {
  private knownLegalMoves: readonly Move[] | undefined = undefined;

  private constructor(
    readonly board: ReadonlyBoard,
    readonly turn: Color,
    readonly castlingRooks: readonly Square[],
    readonly enPassant: Square | undefined,
    readonly halfmoves: number,
    readonly fullmoves: number,
    private readonly whiteKing: Square,
    private readonly blackKing: Square,
  ) {}

  static fromSetup(setup: Setup): Result<Position, SetupFault> {
    const fault = findSetupFault(setup);
    if (fault) return refuse(fault);
    const { board, turn, castlingRooks, enPassant, halfmoves, fullmoves } = setup;
    const king = (color: Color): Square => board.squaresOf(pieceOf(color, 'king'))[0]!;
    const rooks = castlingRooks.toSorted((a, b) => b - a);
    return ok(
      new Position(board.copy(), turn, rooks, enPassant, halfmoves, fullmoves, king('white'), king('black')),
    );
  }

  kingSquare(color: Color): Square {
    return color === 'white' ? this.whiteKing : this.blackKing;
  }

  attackersOfKing(color: Color): readonly Square[] {
    return threatsTo(this.board, this.kingSquare(color), color).attackers;
  }

  isCheck(): boolean {
    return this.attackersOfKing(this.turn).length > 0;
  }

  isCheckmate(): boolean {
    return this.isCheck() && this.legalMoves().length === 0;
  }

  legalMoves(): readonly Move[] {
    this.knownLegalMoves ??= generateLegalMoves(this);
    return this.knownLegalMoves;
  }

  isLegal(move: Move): boolean {
    return this.legalMoves().some((legal) => sameMove(legal, move));
  }

  /** The piece that makes a move. */
  mover(move: Move): Piece {
    const piece = this.board.at(move.from);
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

  /** The en passant square, if the capture can really be made. */
  legalEnPassant(): Square | undefined {
    const square = this.enPassant;
    if (square === undefined) return undefined;
    return this.legalMoves().some((move) => move.to === square && this.capturedBy(move)) ? square : undefined;
  }

  /** The position after a move. The move is not checked: take it from `legalMoves`. */
  play(move: Move): Position {
    const { turn } = this;
    const piece = this.mover(move);
    const board = this.board.copy();
    const landing = piece.carryOut(board, move);
    const kingMoved = move.from === this.kingSquare(turn);
    return new Position(
      board,
      opposite(turn),
      this.castlingRooksAfter(move, kingMoved),
      piece.skippedSquare(move),
      piece.role === 'pawn' || this.board.holds(opposite(turn), move.to) ? 0 : this.halfmoves + 1,
      turn === 'black' ? this.fullmoves + 1 : this.fullmoves,
      kingMoved && turn === 'white' ? landing : this.whiteKing,
      kingMoved && turn === 'black' ? landing : this.blackKing,
    );
  }

  /** The same position in the sense of FIDE 9.2: same turn, same pieces and same possible moves. */
  repeats(other: Position): boolean {
    return (
      this.turn === other.turn &&
      this.board.equals(other.board) &&
      this.castlingRooks.join() === other.castlingRooks.join() &&
      this.legalEnPassant() === other.legalEnPassant()
    );
  }

  private castlingRooksAfter({ from, to }: Move, kingMoved: boolean): readonly Square[] {
    const rooks = this.castlingRooks;
    if (rooks.length === 0) return rooks;
    if (!kingMoved && !rooks.includes(from) && !rooks.includes(to)) return rooks;
    const lostRow = kingMoved ? homeRow(this.turn) : undefined;
    return rooks.filter((rook) => rook !== from && rook !== to && rowOf(rook) !== lostRow);
  }
}
