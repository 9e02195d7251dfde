import type { Color } from './color.js';
import type { Piece } from './pieces/piece.js';
import { rotateSquare, SQUARES, type Square, squareAt } from './square.js';

export interface PlacedPiece {
  readonly square: Square;
  readonly piece: Piece;
}

/** A board that its holder may not change. `copy` gives one that can be. */
export type ReadonlyBoard = Omit<Board, 'put' | 'remove'>;

const EMPTY: readonly (Piece | undefined)[] = SQUARES.map(() => undefined);
const LINES = [0, 1, 2, 3, 4, 5, 6, 7];

/** Where the pieces stand. It knows no rules. */
export class Board {
  private constructor(private readonly squares: (Piece | undefined)[]) {}

  static empty(): Board {
    return new Board(EMPTY.slice());
  }

  at(square: Square): Piece | undefined {
    return this.squares[square];
  }

  put(square: Square, piece: Piece): void {
    this.squares[square] = piece;
  }

  remove(square: Square): void {
    this.squares[square] = undefined;
  }

  /** The pieces of one side, or of both, from a8 to h1. */
  pieces(color?: Color): PlacedPiece[] {
    const placed: PlacedPiece[] = [];
    this.squares.forEach((piece, square) => {
      if (piece && (!color || piece.color === color)) placed.push({ square, piece });
    });
    return placed;
  }

  squaresOf(piece: Piece): Square[] {
    return SQUARES.filter((square) => this.squares[square] === piece);
  }

  copy(): Board {
    return new Board(this.squares.slice());
  }

  equals(other: ReadonlyBoard): boolean {
    return this.squares.every((piece, square) => piece === other.at(square));
  }

  /** A copy turned clockwise by any multiple of 90 degrees. */
  rotated(degrees: number): Board {
    return new Board(SQUARES.map((seen) => this.squares[rotateSquare(seen, -degrees)]));
  }

  /** Eight lines of FEN letters, with a dot for an empty square. */
  toString(): string {
    return LINES.map((row) =>
      LINES.map((column) => this.at(squareAt(row, column))?.letter ?? '.').join(' '),
    ).join('\n');
  }
}
