import type { Color } from './color.js';
import type { Reach } from './geometry.js';
import type { Piece } from './pieces/piece.js';
import { rotateSquare, SQUARES, type Square, squareAt } from './square.js';
import { firstFrom, type SquareSet } from './square-set.js';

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
  /** The squares of each side, and of the pieces that slide, are kept as bits too, so that finding them need not search the board. */
  private constructor(
    private readonly squares: (Piece | undefined)[],
    private whiteUpper: number,
    private whiteLower: number,
    private blackUpper: number,
    private blackLower: number,
    private slidersUpper: number,
    private slidersLower: number,
  ) {}

  static empty(): Board {
    return new Board(EMPTY.slice(), 0, 0, 0, 0, 0, 0);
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
  nextOf(color: Color, start: Square): Square {
    return color === 'white'
      ? firstFrom(this.whiteUpper, this.whiteLower, start)
      : firstFrom(this.blackUpper, this.blackLower, start);
  }

  /** Likewise, of the pieces that are near in a square's reach, or far in it and slide. */
  nextInReach(color: Color, start: Square, { near, far }: Reach): Square {
    const white = color === 'white';
    return firstFrom(
      (white ? this.whiteUpper : this.blackUpper) & (near.upper | (far.upper & this.slidersUpper)),
      (white ? this.whiteLower : this.blackLower) & (near.lower | (far.lower & this.slidersLower)),
      start,
    );
  }

  /** The first of these squares from `start` on that holds any piece, or -1. */
  nextAmong({ upper, lower }: SquareSet, start: Square): Square {
    return firstFrom(
      (this.whiteUpper | this.blackUpper) & upper,
      (this.whiteLower | this.blackLower) & lower,
      start,
    );
  }

  put(square: Square, piece: Piece): void {
    this.remove(square);
    this.squares[square] = piece;
    const bit = 1 << square;
    const white = piece.color === 'white' ? bit : 0;
    const slider = piece.slides ? bit : 0;
    if (square < 32) {
      this.whiteUpper |= white;
      this.blackUpper |= bit ^ white;
      this.slidersUpper |= slider;
    } else {
      this.whiteLower |= white;
      this.blackLower |= bit ^ white;
      this.slidersLower |= slider;
    }
  }

  remove(square: Square): void {
    this.squares[square] = undefined;
    const others = ~(1 << square);
    if (square < 32) {
      this.whiteUpper &= others;
      this.blackUpper &= others;
      this.slidersUpper &= others;
    } else {
      this.whiteLower &= others;
      this.blackLower &= others;
      this.slidersLower &= others;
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
    const { squares, whiteUpper, whiteLower, blackUpper, blackLower, slidersUpper, slidersLower } = this;
    return new Board(
      squares.slice(),
      whiteUpper,
      whiteLower,
      blackUpper,
      blackLower,
      slidersUpper,
      slidersLower,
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
