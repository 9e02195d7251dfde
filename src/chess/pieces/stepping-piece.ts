import type { Color } from '../color.js';
import { type Direction, ray } from '../geometry.js';
import { plainMove } from '../move.js';
import type { MoveList } from '../move-list.js';
import type { Role } from '../role.js';
import { SQUARES, type Square } from '../square.js';
import { Piece, type Surroundings } from './piece.js';

/** Moves one step, so nothing can stand in its way. */
export abstract class SteppingPiece extends Piece {
  private readonly targetsBySquare: readonly (readonly Square[])[];

  protected constructor(color: Color, role: Role, directions: readonly Direction[]) {
    super(color, role, directions, 1);
    this.targetsBySquare = SQUARES.map((from) =>
      directions.flatMap((direction) => ray(from, direction).slice(0, 1)),
    );
  }

  addMoves({ board }: Surroundings, from: Square, moves: MoveList): void {
    const targets = this.targetsBySquare[from]!;
    for (let index = 0; index < targets.length; index++) {
      const to = targets[index]!;
      if (!board.holds(this.color, to)) moves.push(plainMove(from, to));
    }
  }
}
