import type { ReadonlyBoard } from '../board.js';
import { type ByColor, byColor, COLORS, type Color, homeRow, opposite } from '../color.js';
import { between, NORTH, ray, SOUTH, touches } from '../geometry.js';
import type { Piece } from '../pieces/piece.js';
import type { Position } from '../position.js';
import { rowOf, type Square } from '../square.js';

/** A set of the men on the board, one bit each. */
export type Men = number;

/** All that can ever happen behind pawns that never capture or promote. It allows too much, and never too little. */
export interface Blockade {
  readonly sides: ByColor<Men>;
  readonly kings: Men;
  /** They never move and are never taken. */
  readonly fixed: Men;
  /** By square, those who may ever stand on it. */
  readonly visitors: Int32Array;
  /** By square, those who may ever attack it. */
  readonly attackers: Int32Array;
}

interface Man {
  readonly bit: Men;
  readonly piece: Piece;
  readonly square: Square;
}

type StepTest = (from: Square, to: Square) => boolean;

const MOST_MEN = 32;

/**
 * Supposes that every man is fixed, sees where each could go if that were true of the others, and withdraws what this
 * refutes, until nothing is. What is left holds after any move if it held before, so it holds for ever.
 * There is no blockade if a pawn might capture or promote.
 */
export function findBlockade(position: Position): Blockade | undefined {
  const { board } = position;
  // These moves are not in the survey. In Chess960, a king and a rook that cannot move otherwise may still castle.
  if (position.castlingRooks.length > 0 || position.legalEnPassant() !== undefined) return undefined;
  if (hasOpenFile(board)) return undefined;
  const men = menOf(board);
  if (men.length > MOST_MEN) return undefined;
  const survey = new Survey(men);
  for (;;) {
    const { fixed, safe } = survey;
    if (!survey.explore()) return undefined;
    if (survey.fixed === fixed && survey.safe === safe) return survey;
  }
}

/** Whether a pawn has nothing but empty squares before it. This settles most positions, before any work is done. */
function hasOpenFile(board: ReadonlyBoard): boolean {
  return COLORS.some((color) => {
    for (let square = board.nextOf(color, 0); square >= 0; square = board.nextOf(color, square + 1)) {
      if (board.at(square)!.role === 'pawn' && ahead(square, color).every((one) => !board.at(one)))
        return true;
    }
    return false;
  });
}

function menOf(board: ReadonlyBoard): Man[] {
  const men: Man[] = [];
  for (const color of COLORS) {
    for (let square = board.nextOf(color, 0); square >= 0; square = board.nextOf(color, square + 1))
      men.push({ bit: 1 << men.length, piece: board.at(square)!, square });
  }
  return men;
}

class Survey implements Blockade {
  readonly sides: ByColor<Men>;
  readonly kings: Men;
  readonly visitors = new Int32Array(64);
  readonly attackers = new Int32Array(64);
  fixed: Men = -1;
  /** They are never taken. */
  safe: Men = -1;
  private readonly pawns: Men;
  /** By square, who stands on it now. */
  private readonly standing = new Int32Array(64);
  /** By square, who attacks it now from so near that nothing could come between. */
  private readonly guards = new Int32Array(64);

  constructor(private readonly men: readonly Man[]) {
    const those = (test: (piece: Piece) => boolean): Men =>
      men.reduce((sum, { bit, piece }) => (test(piece) ? sum | bit : sum), 0);
    this.sides = byColor((color) => those((piece) => piece.color === color));
    this.kings = those(({ role }) => role === 'king');
    this.pawns = those(({ role }) => role === 'pawn');
    for (const { bit, piece, square } of men) {
      this.standing[square] = bit;
      for (const target of piece.stepsFrom(square)) this.guards[target]! |= bit;
    }
  }

  /** One round of finding where each man can go. False if a pawn might capture or promote. */
  explore(): boolean {
    this.visitors.set(this.standing);
    this.attackers.fill(0);
    for (const man of this.men) {
      if (man.bit & this.pawns && !this.advance(man)) return false;
    }
    // In most games the pawns can take each other, which spares surveying the pieces.
    if (!COLORS.every((color) => this.noteCaptures(color))) return false;
    for (const man of this.men) {
      if (!(man.bit & (this.pawns | this.kings))) this.place(man, this.reach(man));
    }
    for (const man of this.men) {
      if (man.bit & this.kings) this.place(man, this.reach(man, this.stalemateTest(man)));
    }
    return COLORS.every((color) => this.noteCaptures(color));
  }

  private advance(pawn: Man): boolean {
    const { bit, piece, square } = pawn;
    const steps = this.stepsOf(square, piece.color);
    const path = [square, ...ahead(square, piece.color).slice(0, steps)];
    if (rowOf(path[steps]!) === homeRow(opposite(piece.color))) return false;
    if (steps > 0) this.fixed &= ~bit;
    // A double step needs no case of its own: a pawn that could take en passant attacks the square passed over.
    this.place(pawn, path);
    return true;
  }

  /** A pawn keeps to its file, so it never passes a fixed man there, or a pawn that is never taken. */
  private stepsOf(square: Square, color: Color): number {
    const file = ahead(square, color);
    for (let steps = 0; steps < file.length; steps++) {
      const other = this.standing[file[steps]!]!;
      if (other & this.safe & this.pawns & this.sides[color])
        return steps + this.stepsOf(file[steps]!, color);
      if (other & (this.fixed | (this.safe & this.pawns))) return steps;
    }
    return file.length;
  }

  /** Whatever is not fixed may be out of the way, so a long move is no more than its single steps. */
  private reach({ bit, piece, square }: Man, endsPlay?: StepTest): Square[] {
    const walls = this.fixed & (this.sides[piece.color] | this.kings);
    const dangers = bit & this.kings ? this.fixed & this.sides[opposite(piece.color)] : 0;
    const reached = [square];
    const isReached = new Uint8Array(64);
    isReached[square] = 1;
    for (const from of reached) {
      for (const to of piece.stepsFrom(from)) {
        if (isReached[to] || this.standing[to]! & walls || this.guards[to]! & dangers) continue;
        this.fixed &= ~bit;
        if (endsPlay?.(from, to)) continue;
        isReached[to] = 1;
        reached.push(to);
      }
    }
    return reached;
  }

  /** Which steps of this king are sure to stalemate. What it takes with one of those opens nothing. */
  private stalemateTest({ piece: { color } }: Man): StepTest | undefined {
    const enemies = this.sides[opposite(color)];
    if (enemies & ~this.kings & ~this.fixed) return undefined;
    const refuges = this.reach(this.men.find(({ bit }) => bit & enemies & this.kings)!);
    return (from, to) => {
      const left = refuges.filter((refuge) => !touches(refuge, to));
      return left.every(
        (refuge) =>
          !left.some((other) => other !== refuge && touches(refuge, other)) &&
          !this.mayUncover(color, from, refuge),
      );
    };
  }

  /** Whether this side's king might give check to a king on `target` by stepping off `from`. */
  private mayUncover(color: Color, from: Square, target: Square): boolean {
    if (touches(from, target) || between(from, target).some((square) => this.standing[square]! & this.fixed))
      return false;
    return this.men.some(
      ({ bit, piece }) =>
        piece.color === color && piece.slides && this.attackers[from]! & bit && piece.bearsOn(from, target),
    );
  }

  private place({ bit, piece }: Man, squares: readonly Square[]): void {
    for (const square of squares) {
      this.visitors[square]! |= bit;
      for (const target of piece.stepsFrom(square)) this.attackers[target]! |= bit;
    }
  }

  /** Notes what this side might take. False if a pawn might. */
  private noteCaptures(color: Color): boolean {
    const own = this.sides[color];
    const prey = this.sides[opposite(color)] & ~this.kings;
    for (let square = 0; square < 64; square++) {
      const victims = this.visitors[square]! & prey;
      if (victims === 0) continue;
      if (this.attackers[square]! & own & this.pawns) return false;
      if (this.visitors[square]! & own & ~this.pawns) this.safe &= ~victims;
    }
    this.fixed &= this.safe;
    return true;
  }
}

function ahead(square: Square, color: Color): readonly Square[] {
  return ray(square, color === 'white' ? NORTH : SOUTH);
}
