import type { Color } from '../color.js';
import { type Direction, ray } from '../geometry.js';
import { type Move, movesTo } from '../move.js';
import type { MoveList } from '../move-list.js';
import type { Role } from '../role.js';
import { SQUARES, type Square } from '../square.js';
import { Piece, type Surroundings } from './piece.js';

/** Moves one step, so nothing can stand in its way. */
export abstract class SteppingPiece extends Piece {
  private readonly stepsBySquare: readonly (readonly Move[])[];

  protected constructor(color: Color, role: Role, directions: readonly Direction[]) {
    super(color, role, directions, 1);
    this.stepsBySquare = SQUARES.map((from) =>
      directions.flatMap((direction) => movesTo(from, ray(from, direction).slice(0, 1))),
    );
  }

  addMoves({ board }: Surroundings, from: Square, moves: MoveList): void {
    const { color } = this;
    const steps = this.stepsBySquare[from]!;
    for (let index = 0; index < steps.length; index++) {
      const move = steps[index]!;
      if (!board.holds(color, move.to)) moves.push(move);
    }
  }
}
