import type { Color } from '../color.js';
import { type Direction, ray } from '../geometry.js';
import { plainMove } from '../move.js';
import type { MoveList } from '../move-list.js';
import type { Role } from '../role.js';
import { SQUARES, type Square } from '../square.js';
import { Piece, type Surroundings } from './piece.js';

/** Moves any distance along its lines, until a piece stops it. */
export abstract class SlidingPiece extends Piece {
  private readonly raysBySquare: readonly (readonly (readonly Square[])[])[];

  protected constructor(color: Color, role: Role, directions: readonly Direction[]) {
    super(color, role, directions, 7);
    this.raysBySquare = SQUARES.map((from) =>
      directions.map((direction) => ray(from, direction)).filter((squares) => squares.length > 0),
    );
  }

  addMoves({ board }: Surroundings, from: Square, moves: MoveList): void {
    const { color } = this;
    const rays = this.raysBySquare[from]!;
    // Indexed loops, because this is the hottest code in the rules.
    for (let line = 0; line < rays.length; line++) {
      const squares = rays[line]!;
      for (let step = 0; step < squares.length; step++) {
        const to = squares[step]!;
        if (board.holds(color, to)) break;
        moves.push(plainMove(from, to));
        if (board.at(to) !== undefined) break;
      }
    }
  }
}
