// A board to try moves on, thousands of times a position, where `Position` would make garbage of each.
// It is seen from one side: its pieces are positive, and its pawns go towards row 0.
import type { Color } from '../chess/color.js';
import type { Position } from '../chess/position.js';
import type { Role } from '../chess/role.js';
import { columnOf, isOnBoard, rowOf, SQUARES, type Square, squareAt } from '../chess/square.js';

export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;

export const KINDS: Readonly<Record<Role, number>> = {
  pawn: PAWN,
  knight: KNIGHT,
  bishop: BISHOP,
  rook: ROOK,
  queen: QUEEN,
  king: KING,
};

/** In pawns, by kind. The king's only says that it is the last to join an exchange. */
export const WORTH = Int8Array.of(0, 1, 3, 3, 5, 9, 20);

/** 1 for the side that the board is seen from, and -1 for the other. */
export type Side = number;
export const US: Side = 1;
export const THEM: Side = -1;

type Steps = readonly (readonly [rows: number, columns: number])[];

// biome-ignore format: a row for each kind of line
const LINES: Steps = [
  [-1, 0], [1, 0], [0, -1], [0, 1],
  [-1, -1], [-1, 1], [1, -1], [1, 1],
];
// biome-ignore format: a row for each way of leaning
const JUMPS: Steps = [
  [-2, -1], [-2, 1], [2, -1], [2, 1],
  [-1, -2], [-1, 2], [1, -2], [1, 2],
];

function neighbours(steps: Steps): Int8Array {
  return Int8Array.from(
    SQUARES.flatMap((square) =>
      steps.map(([rows, columns]) => {
        const [row, column] = [rowOf(square) + rows, columnOf(square) + columns];
        return isOnBoard(row, column) ? squareAt(row, column) : -1;
      }),
    ),
  );
}

/** At `8 × square + way`, the next square that way, or -1. Ways 0 to 3 are straight, and 4 to 7 diagonal. */
export const STEP = neighbours(LINES);
const JUMP = neighbours(JUMPS);

/** At `64 × from + to`, the way that leads there, or -1. */
const WAY = new Int8Array(64 * 64).fill(-1);
for (const from of SQUARES) {
  for (let way = 0; way < 8; way++) {
    for (let to = STEP[8 * from + way]!; to >= 0; to = STEP[8 * to + way]!) WAY[64 * from + to] = way;
  }
}

/** The way that leads from one square to the other, or -1. */
export function wayTo(from: Square, to: Square): number {
  return WAY[64 * from + to]!;
}

export function stepsOf(kind: number): Int8Array {
  return kind === KNIGHT ? JUMP : STEP;
}

/** A piece attacks along the ways from this one up to `endWay`. */
export function firstWay(piece: number): number {
  if (piece === -PAWN) return 6;
  return piece === PAWN || piece === BISHOP || piece === -BISHOP ? 4 : 0;
}

export function endWay(piece: number): number {
  if (piece === PAWN) return 6;
  return piece === ROOK || piece === -ROOK ? 4 : 8;
}

export function slides(kind: number): boolean {
  return kind >= BISHOP && kind <= QUEEN;
}

/** In a king's steps. */
export function distance(a: Square, b: Square): number {
  return Math.max(Math.abs(rowOf(a) - rowOf(b)), Math.abs(columnOf(a) - columnOf(b)));
}

export function seenBy(color: Color, square: Square): Square {
  return color === 'white' ? square : square ^ 56;
}

/** It knows neither castling nor en passant: for those, load the position that they lead to. */
export class ScratchBoard {
  readonly squares = new Int8Array(64);
  /** In pawns, for us. */
  material = 0;
  private ourKing = 0;
  private theirKing = 0;

  load({ board }: Position, color: Color): void {
    this.material = 0;
    for (let square = 0; square < 64; square++) {
      const found = board.at(seenBy(color, square));
      const kind = found ? KINDS[found.role] : 0;
      const side = found?.color === color ? US : THEM;
      this.put(square, side * kind);
      this.material += side * WORTH[kind]!;
    }
  }

  kingOf(side: Side): Square {
    return side === US ? this.ourKing : this.theirKing;
  }

  /** `becomes` is the piece that lands. It returns what `unmake` needs. */
  make(from: Square, to: Square, becomes: number): number {
    const piece = this.squares[from]!;
    const victim = this.squares[to]!;
    this.squares[from] = 0;
    this.put(to, becomes);
    this.material += gainOf(piece, becomes, victim);
    return ((piece + 8) << 4) | (victim + 8);
  }

  unmake(from: Square, to: Square, undo: number): void {
    const piece = (undo >> 4) - 8;
    const victim = (undo & 15) - 8;
    this.material -= gainOf(piece, this.squares[to]!, victim);
    this.squares[to] = victim;
    this.put(from, piece);
  }

  isInCheck(side: Side): boolean {
    return this.cheapestAttacker(this.kingOf(side), -side) >= 0;
  }

  /** Its square, or -1. */
  cheapestAttacker(target: Square, side: Side): Square {
    const { squares } = this;
    let cheapest = -1;
    let least = KING + 1;
    for (let way = 0; way < 8; way++) {
      const knight = JUMP[8 * target + way]!;
      if (knight >= 0 && least > KNIGHT && squares[knight] === side * KNIGHT) {
        cheapest = knight;
        least = KNIGHT;
      }
      const near = STEP[8 * target + way]!;
      let square = near;
      while (square >= 0 && squares[square] === 0) square = STEP[8 * square + way]!;
      const kind = square < 0 ? 0 : side * squares[square]!;
      if (kind <= 0 || kind >= least) continue;
      if (kind === PAWN && square === near && way >> 1 === (side === US ? 3 : 2)) return square;
      if (kind === QUEEN || kind === (way < 4 ? ROOK : BISHOP) || (kind === KING && square === near)) {
        cheapest = square;
        least = kind;
      }
    }
    return cheapest;
  }

  /** Whether this piece would attack `target` from `square`. */
  wouldAttack(piece: number, square: Square, target: Square): boolean {
    const kind = Math.abs(piece);
    if (kind === KNIGHT)
      return Math.abs((rowOf(square) - rowOf(target)) * (columnOf(square) - columnOf(target))) === 2;
    const way = wayTo(square, target);
    if (way < firstWay(piece) || way >= endWay(piece)) return false;
    let next = STEP[8 * square + way]!;
    if (slides(kind)) while (next !== target && this.squares[next] === 0) next = STEP[8 * next + way]!;
    return next === target;
  }

  /** Static exchange evaluation: the pawns that `side` wins by taking on `target` for as long as that pays. */
  exchange(target: Square, side: Side): number {
    const from = this.cheapestAttacker(target, side);
    return from < 0 ? 0 : Math.max(0, this.exchangeAfter(from, target));
  }

  /** What the piece on `from` wins, or loses, by going to `to`. */
  exchangeAfter(from: Square, to: Square): number {
    const { squares } = this;
    const piece = squares[from]!;
    const victim = squares[to]!;
    squares[from] = 0;
    squares[to] = piece;
    const answer = this.exchange(to, piece > 0 ? THEM : US);
    squares[from] = piece;
    squares[to] = victim;
    return WORTH[Math.abs(victim)]! - answer;
  }

  private put(square: Square, piece: number): void {
    this.squares[square] = piece;
    if (piece === KING) this.ourKing = square;
    else if (piece === -KING) this.theirKing = square;
  }
}

function gainOf(piece: number, becomes: number, victim: number): number {
  const gain = WORTH[Math.abs(victim)]! + WORTH[Math.abs(becomes)]! - WORTH[Math.abs(piece)]!;
  return piece > 0 ? gain : -gain;
}
