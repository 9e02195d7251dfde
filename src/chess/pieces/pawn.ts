import type { Board, ReadonlyBoard } from '../board.js';
import { type Color, homeRow, opposite } from '../color.js';
import {
  type Direction,
  NORTH,
  NORTH_EAST,
  NORTH_WEST,
  ray,
  SOUTH,
  SOUTH_EAST,
  SOUTH_WEST,
} from '../geometry.js';
import { type Move, movesTo, promotionMove } from '../move.js';
import type { MoveList } from '../move-list.js';
import { columnOf, rowOf, SQUARES, type Square, squareAt } from '../square.js';
import { firstInTheWay, type Obstacle, Piece, type Surroundings } from './piece.js';

/** From here or further back a pawn may step twice. Only the horde's pawns stand further back. */
const SQUARES_AHEAD_AT_START = 6;

export class Pawn extends Piece {
  private readonly forward: Direction;
  private readonly enemy: Color;
  private readonly stepsBySquare: readonly (readonly Move[])[];
  private readonly diagonalsBySquare: readonly (readonly Move[])[];
  private readonly startRow: number;
  private readonly lastRow: number;
  private readonly enPassantRow: number;

  constructor(
    color: Color,
    private readonly otherPieces: readonly Piece[],
  ) {
    const white = color === 'white';
    super(color, 'pawn', white ? [NORTH_WEST, NORTH_EAST] : [SOUTH_WEST, SOUTH_EAST], 1);
    this.forward = white ? NORTH : SOUTH;
    this.enemy = opposite(color);
    this.stepsBySquare = SQUARES.map((from) => {
      const ahead = ray(from, this.forward);
      return movesTo(from, ahead.slice(0, ahead.length >= SQUARES_AHEAD_AT_START ? 2 : 1));
    });
    this.diagonalsBySquare = SQUARES.map((from) =>
      this.directions.flatMap((side) => movesTo(from, ray(from, side).slice(0, 1))),
    );
    this.startRow = white ? 6 : 1;
    this.enPassantRow = white ? 2 : 5;
    this.lastRow = homeRow(opposite(color));
  }

  addMoves(surroundings: Surroundings, from: Square, moves: MoveList): void {
    const { board, enPassant } = surroundings;
    const ahead = this.stepsBySquare[from]!;
    for (let step = 0; step < ahead.length && board.at(ahead[step]!.to) === undefined; step++)
      this.addArrival(surroundings, ahead[step]!, moves);

    const diagonals = this.diagonalsBySquare[from]!;
    for (let side = 0; side < diagonals.length; side++) {
      const { to } = diagonals[side]!;
      if (board.holds(this.enemy, to) || (to === enPassant && rowOf(to) === this.enPassantRow))
        this.addArrival(surroundings, diagonals[side]!, moves);
    }
  }

  override mayBeDroppedOn(square: Square): boolean {
    return rowOf(square) % 7 !== 0;
  }

  override obstacle(surroundings: Surroundings, from: Square, to: Square): Obstacle {
    const { board } = surroundings;
    const ahead = ray(from, this.forward);
    const steps = ahead.indexOf(to) + 1;
    if (steps > 2) return { code: 'too-far' };
    if (steps === 2 && this.stepsBySquare[from]!.length < 2) return { code: 'late-double-step' };
    if (steps === 1 || steps === 2) {
      return firstInTheWay(board, ahead.slice(0, steps), 'blocked') ?? { code: 'wrong-shape' };
    }
    const attacked = this.bearsOn(from, to);
    if (!attacked || board.at(to)) return super.obstacle(surroundings, from, to);
    const beside = board.at(this.captureSquare(board, { from, to }));
    const passesPawn =
      rowOf(to) === this.enPassantRow && beside?.role === 'pawn' && beside.color !== this.color;
    return { code: passesPawn ? 'late-en-passant' : 'nothing-to-capture' };
  }

  override captureSquare(board: ReadonlyBoard, { from, to }: Move): Square {
    const isEnPassant = columnOf(from) !== columnOf(to) && board.at(to) === undefined;
    return isEnPassant ? squareAt(rowOf(from), columnOf(to)) : to;
  }

  override skippedSquare({ from, to }: Move): Square | undefined {
    return Math.abs(from - to) === 16 && rowOf(from) === this.startRow ? (from + to) / 2 : undefined;
  }

  override carryOut(board: Board, move: Move): Square {
    board.remove(this.captureSquare(board, move));
    board.remove(move.from);
    const promoted = move.promotion && this.otherPieces.find((piece) => piece.role === move.promotion);
    board.put(move.to, promoted ?? this);
    return move.to;
  }

  private addArrival(surroundings: Surroundings, move: Move, moves: MoveList): void {
    const { from, to } = move;
    if (rowOf(to) !== this.lastRow) moves.push(move);
    else for (const role of surroundings.rules.promotions) moves.push(promotionMove(from, to, role));
  }
}
