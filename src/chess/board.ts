import type { Color } from './color.js';
import type { Piece } from './pieces/piece.js';
import { rotateSquare, SQUARES, type Square, squareAt } from './square.js';
import { EVERY_SQUARE, firstFrom, type SquareSet } from './square-set.js';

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
  /** Each side's squares are kept as bits too, so that finding its pieces need not search the board. */
  private constructor(
    private readonly squares: (Piece | undefined)[],
    private whiteUpper: number,
    private whiteLower: number,
    private blackUpper: number,
    private blackLower: number,
  ) {}

  static empty(): Board {
    return new Board(EMPTY.slice(), 0, 0, 0, 0);
  }

  at(square: Square): Piece | undefined {
    return this.squares[square];
  }

  /** Whether a piece of this colour stands on the square. */
  holds(color: Color, square: Square): boolean {
    const white = color === 'white';
    if (square < 32) return ((white ? this.whiteUpper : this.blackUpper) & (1 << square)) !== 0;
    return ((white ? this.whiteLower : this.blackLower) & (1 << square)) !== 0;
  }

  /** The first square from `start` on that holds a piece of this colour, or -1. */
  nextOf(color: Color, start: Square, { upper, lower }: SquareSet = EVERY_SQUARE): Square {
    return color === 'white'
      ? firstFrom(this.whiteUpper & upper, this.whiteLower & lower, start)
      : firstFrom(this.blackUpper & upper, this.blackLower & lower, start);
  }

  put(square: Square, piece: Piece): void {
    this.remove(square);
    this.squares[square] = piece;
    const white = piece.color === 'white';
    if (white && square < 32) this.whiteUpper |= 1 << square;
    else if (white) this.whiteLower |= 1 << square;
    else if (square < 32) this.blackUpper |= 1 << square;
    else this.blackLower |= 1 << square;
  }

  remove(square: Square): void {
    this.squares[square] = undefined;
    const others = ~(1 << square);
    if (square < 32) {
      this.whiteUpper &= others;
      this.blackUpper &= others;
    } else {
      this.whiteLower &= others;
      this.blackLower &= others;
    }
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
    return new Board(
      this.squares.slice(),
      this.whiteUpper,
      this.whiteLower,
      this.blackUpper,
      this.blackLower,
    );
  }

  equals(other: ReadonlyBoard): boolean {
    return this.squares.every((piece, square) => piece === other.at(square));
  }

  /** A copy turned clockwise by any multiple of 90 degrees. */
  rotated(degrees: number): Board {
    const turned = Board.empty();
    for (const { square, piece } of this.pieces()) turned.put(rotateSquare(square, degrees), piece);
    return turned;
  }

  /** Eight lines of FEN letters, with a dot for an empty square. */
  toString(): string {
    return LINES.map((row) =>
      LINES.map((column) => this.at(squareAt(row, column))?.letter ?? '.').join(' '),
    ).join('\n');
  }
}
