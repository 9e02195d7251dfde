import type { Move } from './move.js';
import type { Position } from './position.js';

/** A move with the position in which it was played. */
export interface Ply {
  readonly before: Position;
  readonly move: Move;
}

/** Whether `move` takes the piece that has just captured. */
export function isRecapture(previous: Ply | undefined, move: Move): boolean {
  return previous?.move.to === move.to && previous.before.isCapture(previous.move);
}

/** A start position and the legal moves played from it. Immutable. */
export class History {
  private constructor(
    /** One more than the moves: the start comes first. */
    readonly positions: readonly Position[],
    readonly moves: readonly Move[],
  ) {}

  /** The moves are not checked. */
  static from(start: Position, moves: readonly Move[] = []): History {
    const positions = [start];
    for (const move of moves) positions.push(positions[positions.length - 1]!.play(move));
    return new History(positions, moves);
  }

  get start(): Position {
    return this.positions[0]!;
  }

  get position(): Position {
    return this.positions[this.moves.length]!;
  }

  get length(): number {
    return this.moves.length;
  }

  get lastPly(): Ply | undefined {
    const move = this.moves.at(-1);
    return move && { before: this.positions[this.length - 1]!, move };
  }

  plies(): Ply[] {
    return this.moves.map((move, index) => ({ before: this.positions[index]!, move }));
  }

  play(move: Move): History {
    return new History([...this.positions, this.position.play(move)], [...this.moves, move]);
  }

  /** The game as it stood after its first `plies` moves. */
  upTo(plies: number): History {
    return new History(this.positions.slice(0, plies + 1), this.moves.slice(0, plies));
  }

  /** How many plies back the present position could have appeared. */
  get reversiblePlies(): number {
    const { rules, halfmoves } = this.position;
    return rules.hasMoveLimit ? Math.min(halfmoves, this.length) : this.length;
  }

  /** How often the present position has appeared, this time included. */
  repetitions(): number {
    const { position } = this;
    return this.positions.slice(-this.reversiblePlies - 1).filter((earlier) => earlier.repeats(position))
      .length;
  }
}
