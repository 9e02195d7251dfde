// What a player takes in of a board without calculating: who attacks what, what hangs, and how the pawns stand.
import { columnOf, rowOf, type Square } from '../chess/square.js';
import {
  distance,
  endWay,
  firstWay,
  KING,
  PAWN,
  type ScratchBoard,
  type Side,
  STEP,
  slides,
  stepsOf,
  THEM,
  US,
  WORTH,
} from './scratch-board.js';

// What is totted up for each side.
const MOBILITY = 0;
const SPACE = 1;
const CENTRE = 2;
const KING_ATTACKS = 3;
const KING_FLIGHTS = 4;
const KING_SHIELD = 5;
const WORST_HANGING = 6;
const NEXT_HANGING = 7;
const HANGING = 8;
const ATTACKED = 9;
const LOOSE = 10;
const PINNED = 11;
const DOUBLED = 12;
const ISOLATED = 13;
const PASSED = 14;
const FURTHEST_PASSED = 15;
export const MEASURES = 16;

/** How one side stands. Its tables are by square. */
export class Camp {
  readonly attacks = new Int8Array(64);
  /** The worth of its cheapest piece that attacks there, or 0. */
  readonly cheapest = new Int8Array(64);
  /** At `column + 1`, a bit for each row that holds one of its pawns. */
  readonly pawns = new Uint8Array(10);
  readonly measures = new Int8Array(MEASURES);
  /** The square of the piece that it stands to lose most on, and of its furthest passed pawn, or -1. */
  worstHanging = -1;
  runner = -1;

  /** Whether its pieces have so few squares that it may have no move at all. */
  get isCramped(): boolean {
    return this.measures[MOBILITY]! < 9;
  }

  clear(): void {
    this.attacks.fill(0);
    this.cheapest.fill(0);
    this.pawns.fill(0);
    this.measures.fill(0);
    this.worstHanging = -1;
    this.runner = -1;
  }
}

export class Survey {
  readonly ours = new Camp();
  readonly theirs = new Camp();
  /** By square, the pawns that the other side wins by taking there. */
  readonly hanging = new Int8Array(64);
  /** By square, the worth of the greater piece that stands behind this one, on an enemy's line. */
  readonly pinnedTo = new Int8Array(64);

  campOf(side: Side): Camp {
    return side === US ? this.ours : this.theirs;
  }

  take(board: ScratchBoard): void {
    const { squares } = board;
    this.ours.clear();
    this.theirs.clear();
    this.hanging.fill(0);
    this.pinnedTo.fill(0);
    for (let square = 0; square < 64; square++) if (squares[square] !== 0) this.traceAttacks(board, square);
    for (let square = 0; square < 64; square++) {
      const piece = squares[square]!;
      if (piece === 0) continue;
      const side = piece > 0 ? US : THEM;
      if (side * piece === KING) this.weighKing(board, square, side);
      else this.weighSafety(board, square, side);
      if (side * piece === PAWN) this.weighPawn(square, side);
    }
  }

  /** Whether no enemy pawn stands ahead, on this file or beside it. */
  isPassed(square: Square, side: Side): boolean {
    const { pawns } = this.campOf(-side);
    const column = columnOf(square);
    return ((pawns[column]! | pawns[column + 1]! | pawns[column + 2]!) & rowsAhead(square, side)) === 0;
  }

  private traceAttacks(board: ScratchBoard, from: Square): void {
    const { squares } = board;
    const piece = squares[from]!;
    const side = piece > 0 ? US : THEM;
    const kind = side * piece;
    const worth = WORTH[kind]!;
    const { attacks, cheapest, pawns, measures } = this.campOf(side);
    const steps = stepsOf(kind);
    const isSlider = slides(kind);
    if (kind === PAWN) pawns[columnOf(from) + 1]! |= 1 << rowOf(from);
    for (let way = firstWay(piece), end = endWay(piece); way < end; way++) {
      for (let to = steps[8 * from + way]!; to >= 0; to = steps[8 * to + way]!) {
        const met = side * squares[to]!;
        attacks[to]!++;
        if (cheapest[to] === 0 || worth < cheapest[to]!) cheapest[to] = worth;
        if (met <= 0 && kind !== PAWN) measures[MOBILITY]!++;
        if (to < 32 === (side === US)) measures[SPACE]!++;
        if (to === 27 || to === 28 || to === 35 || to === 36) measures[CENTRE]!++;
        if (!isSlider) break;
        if (met < 0) this.pinnedTo[to] = Math.max(this.pinnedTo[to]!, pinBehind(board, to, way, worth));
        if (met !== 0) break;
      }
    }
  }

  private weighSafety(board: ScratchBoard, square: Square, side: Side): void {
    const camp = this.campOf(side);
    const { measures } = camp;
    if (camp.attacks[square] === 0 && side * board.squares[square]! !== PAWN) measures[LOOSE]!++;
    if (this.campOf(-side).attacks[square] === 0) return;
    measures[ATTACKED]!++;
    if (this.pinnedTo[square]! > 0) measures[PINNED]!++;
    const loss = board.exchange(square, -side);
    if (loss === 0) return;
    this.hanging[square] = loss;
    measures[HANGING]!++;
    measures[NEXT_HANGING] = Math.max(measures[NEXT_HANGING]!, Math.min(loss, measures[WORST_HANGING]!));
    if (loss <= measures[WORST_HANGING]!) return;
    measures[WORST_HANGING] = loss;
    camp.worstHanging = square;
  }

  private weighKing({ squares }: ScratchBoard, king: Square, side: Side): void {
    const { measures } = this.campOf(side);
    const { attacks } = this.campOf(-side);
    for (let way = 0; way < 8; way++) {
      const square = STEP[8 * king + way]!;
      if (square < 0) continue;
      measures[KING_ATTACKS]! += attacks[square]!;
      if (attacks[square] === 0 && side * squares[square]! <= 0) measures[KING_FLIGHTS]!++;
      if (squares[square] === side * PAWN) measures[KING_SHIELD]!++;
    }
  }

  private weighPawn(square: Square, side: Side): void {
    const camp = this.campOf(side);
    const { pawns, measures } = camp;
    const column = columnOf(square);
    if ((pawns[column + 1]! & rowsAhead(square, side)) !== 0) measures[DOUBLED]!++;
    if ((pawns[column]! | pawns[column + 2]!) === 0) measures[ISOLATED]!++;
    if (!this.isPassed(square, side)) return;
    measures[PASSED]!++;
    const advance = distance(square, side === US ? 56 + column : column);
    if (advance <= measures[FURTHEST_PASSED]!) return;
    measures[FURTHEST_PASSED] = advance;
    camp.runner = square;
  }
}

/** A bit for each row that lies ahead of a square, for this side. */
export function rowsAhead(square: Square, side: Side): number {
  return side === US ? (1 << rowOf(square)) - 1 : 254 << rowOf(square);
}

/** The worth of the piece behind the one on `square`, if it is of the same side and worth more than the attacker. */
export function pinBehind({ squares }: ScratchBoard, square: Square, way: number, attacker: number): number {
  let behind = STEP[8 * square + way]!;
  while (behind >= 0 && squares[behind] === 0) behind = STEP[8 * behind + way]!;
  if (behind < 0 || squares[behind]! * squares[square]! < 0) return 0;
  const worth = WORTH[Math.abs(squares[behind]!)]!;
  return worth > attacker ? worth : 0;
}
