// An exact solver for a king with a queen, rooks or a pawn against a bare king. It shares no code with the rules.
// Squares count from a1, and the strong side is White.
import type { Color } from '../../src/chess/color.js';
import type { Position } from '../../src/chess/position.js';
import { columnOf, rowOf } from '../../src/chess/square.js';

const STRAIGHT = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
] as const;
const ALL_WAYS = [...STRAIGHT, [1, 1], [1, -1], [-1, 1], [-1, -1]] as const;
const GONE = 64;

const rays = (ways: readonly (readonly [number, number])[], length: number) =>
  Array.from({ length: 64 }, (_, from) =>
    ways.map(([across, up]) =>
      Array.from(
        { length },
        (_step, index) => [(from & 7) + across * (index + 1), (from >> 3) + up * (index + 1)] as const,
      )
        .filter((both) => both.every((one) => one >= 0 && one < 8))
        .map(([file, rank]) => rank * 8 + file),
    ),
  );
const RAYS = {
  queen: rays(ALL_WAYS, 7),
  rook: rays(STRAIGHT, 7),
  pawn: rays(
    [
      [1, 1],
      [-1, 1],
    ],
    1,
  ),
};
const STEPS = rays(ALL_WAYS, 1).map((ways) => ways.flat());
const touches = (a: number, b: number) =>
  Math.abs((a & 7) - (b & 7)) < 2 && Math.abs((a >> 3) - (b >> 3)) < 2;

type Kind = keyof typeof RAYS;

function attacks(kind: Kind, from: number, target: number, king: number, other: number) {
  if (from === GONE) return false;
  for (const ray of RAYS[kind][from]!)
    for (const square of ray) {
      if (square === target) return true;
      if (square === king || square === other) break;
    }
  return false;
}

/** Proves how soon the strong side mates or, with a pawn, gets a piece that mates. It remembers what it has proved. */
export class LoneKing {
  private readonly tooFew = new Map<number, number>();
  private readonly enough = new Map<number, number>();

  constructor(private readonly kind: Kind) {}

  /** The fewest moves of the strong side, whoever is to move. Undefined if `most` are too few. */
  movesNeeded(position: Position, strong: Color, most: number) {
    const at = (square: number) =>
      8 * (strong === 'white' ? 7 - rowOf(square) : rowOf(square)) + columnOf(square);
    const men = position.board.pieces();
    const kingOf = (isStrong: boolean) =>
      at(men.find(({ piece }) => piece.role === 'king' && (piece.color === strong) === isStrong)!.square);
    const [a = GONE, b = GONE] = men
      .filter(({ piece }) => piece.role !== 'king')
      .map(({ square }) => at(square));
    const wins = position.turn === strong ? this.winsMoving.bind(this) : this.winsWaiting.bind(this);
    for (let moves = 0; moves <= most; moves++)
      if (wins(kingOf(true), a, b, kingOf(false), moves)) return moves;
    return undefined;
  }

  private winsMoving(king: number, a: number, b: number, lone: number, moves: number): boolean {
    if (moves === 0 || (a === GONE && b === GONE)) return false;
    const key = ((king * 65 + Math.min(a, b)) * 65 + Math.max(a, b)) * 64 + lone;
    if (moves <= (this.tooFew.get(key) ?? 0)) return false;
    if (moves >= (this.enough.get(key) ?? 99)) return true;
    const wins =
      this.winsByPiece(king, a, b, lone, moves) ||
      this.winsByPiece(king, b, a, lone, moves) ||
      STEPS[king]!.some(
        (to) => to !== a && to !== b && !touches(to, lone) && this.winsWaiting(to, a, b, lone, moves - 1),
      );
    (wins ? this.enough : this.tooFew).set(key, moves);
    return wins;
  }

  private winsByPiece(king: number, from: number, other: number, lone: number, moves: number) {
    if (from === GONE) return false;
    const isPawn = this.kind === 'pawn';
    for (const ray of isPawn ? [from < 16 ? [from + 8, from + 16] : [from + 8]] : RAYS[this.kind][from]!)
      for (const to of ray) {
        if (to === king || to === other || to === lone) break;
        if (
          isPawn && to >= 56
            ? promotesSafely(king, to, lone)
            : this.winsWaiting(king, to, other, lone, moves - 1)
        )
          return true;
      }
    return false;
  }

  private winsWaiting(king: number, a: number, b: number, lone: number, moves: number): boolean {
    let canMove = false;
    for (const to of STEPS[lone]!) {
      const [first, second] = [a === to ? GONE : a, b === to ? GONE : b];
      if (
        touches(to, king) ||
        attacks(this.kind, first, to, king, second) ||
        attacks(this.kind, second, to, king, first)
      )
        continue;
      if (!this.winsMoving(king, first, second, to, moves)) return false;
      canMove = true;
    }
    return canMove || attacks(this.kind, a, lone, king, b) || attacks(this.kind, b, lone, king, a);
  }
}

/** To a rook, which cannot be taken and gives no stalemate. Wherever a queen would do, so does that. */
function promotesSafely(king: number, to: number, lone: number) {
  const isFree = (square: number) => !touches(square, king) && !attacks('rook', to, square, king, GONE);
  const isTaken = touches(lone, to) && !touches(king, to);
  return !isTaken && (STEPS[lone]!.some(isFree) || attacks('rook', to, lone, king, GONE));
}

const solvers = { queen: new LoneKing('queen'), rook: new LoneKing('rook'), pawn: new LoneKing('pawn') };

/** For a position in which only one side has more than its king. */
export function movesToWin(position: Position, most: number) {
  const man = position.board.pieces().find(({ piece }) => piece.role !== 'king')?.piece;
  return man && solvers[man.role as Kind].movesNeeded(position, man.color, most);
}
