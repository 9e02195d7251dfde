import type { Board, ReadonlyBoard } from '../board.js';
import type { Color } from '../color.js';
import { between, type Direction, ray } from '../geometry.js';
import { dropsOf, type Move } from '../move.js';
import { MoveList } from '../move-list.js';
import { type Role, roleLetter } from '../role.js';
import { SQUARES, type Square } from '../square.js';
import { includes, type SquareSet, squareSet } from '../square-set.js';

/** What a piece needs to know of a position in order to move. */
export interface Surroundings {
  readonly board: ReadonlyBoard;
  readonly castlingRooks: readonly Square[];
  readonly enPassant: Square | undefined;
  readonly rules: { readonly promotions: readonly Role[] };
}

/** Why a piece cannot go to a square, king safety aside. */
export type Obstacle =
  | {
      readonly code:
        | 'wrong-shape'
        | 'nothing-to-capture'
        | 'late-double-step'
        | 'too-far'
        | 'late-en-passant';
    }
  | { readonly code: 'blocked' | 'own-piece'; readonly square: Square; readonly role: Role };

/** A kind of piece of one colour. Pieces are immutable, and the board knows where they stand. */
export abstract class Piece {
  /** As in FEN: upper case for White. */
  readonly letter: string;
  readonly slides: boolean;
  /** What it attacks from each square of an empty board. */
  private readonly reachBySquare: readonly SquareSet[];
  private readonly nearestBySquare: readonly (readonly Square[])[];

  /** The piece attacks along `directions`, up to `range` steps away. */
  protected constructor(
    readonly color: Color,
    readonly role: Role,
    protected readonly directions: readonly Direction[],
    range: number,
  ) {
    this.letter = color === 'white' ? roleLetter(role) : roleLetter(role).toLowerCase();
    this.slides = range > 1;
    this.reachBySquare = SQUARES.map((from) =>
      squareSet(directions.flatMap((direction) => ray(from, direction).slice(0, range))),
    );
    this.nearestBySquare = SQUARES.map((from) =>
      directions.flatMap((direction) => ray(from, direction).slice(0, 1)),
    );
  }

  /** Appends every move from `from`, whether or not it leaves the king safe. */
  abstract addMoves(surroundings: Surroundings, from: Square, moves: MoveList): void;

  /** Appends its drops on those of the squares that are empty, and where it may stand. */
  addDrops(board: ReadonlyBoard, squares: readonly Square[], moves: MoveList): void {
    const drops = dropsOf(this.role);
    for (const square of squares) {
      if (board.at(square) === undefined && this.mayBeDroppedOn(square)) moves.push(drops[square]!);
    }
  }

  mayBeDroppedOn(_square: Square): boolean {
    return true;
  }

  /** Whether it would attack `to` from `from` if nothing stood between. */
  bearsOn(from: Square, to: Square): boolean {
    return includes(this.reachBySquare[from]!, to);
  }

  /** The squares that it attacks whatever else is on the board: the first in each of its directions. */
  stepsFrom(from: Square): readonly Square[] {
    return this.nearestBySquare[from]!;
  }

  /** King safety aside. */
  canMoveTo(surroundings: Surroundings, from: Square, to: Square): boolean {
    return this.movesFrom(surroundings, from).some((move) => move.to === to);
  }

  /** King safety aside. */
  movesFrom(surroundings: Surroundings, from: Square): Move[] {
    const moves = new MoveList();
    this.addMoves(surroundings, from, moves);
    return moves.toArray();
  }

  /** The reason, for a square that `canMoveTo` refuses. */
  obstacle({ board }: Surroundings, from: Square, to: Square): Obstacle {
    if (!this.bearsOn(from, to)) return { code: 'wrong-shape' };
    return (
      firstInTheWay(board, between(from, to), 'blocked') ??
      firstInTheWay(board, [to], 'own-piece') ?? { code: 'wrong-shape' }
    );
  }

  /** The square on which this move would capture. */
  captureSquare(_board: ReadonlyBoard, move: Move): Square {
    return move.to;
  }

  /** The square that this move passes over and lays open to en passant. */
  skippedSquare(_move: Move): Square | undefined {
    return undefined;
  }

  /** Makes one of this piece's moves on the board, and returns the square where the piece lands. */
  carryOut(board: Board, move: Move): Square {
    board.remove(move.from);
    board.put(move.to, this);
    return move.to;
  }
}

export function firstInTheWay(
  board: ReadonlyBoard,
  path: readonly Square[],
  code: 'blocked' | 'own-piece',
): Obstacle | undefined {
  for (const square of path) {
    const piece = board.at(square);
    if (piece) return { code, square, role: piece.role };
  }
  return undefined;
}
