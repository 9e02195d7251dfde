import type { Color } from '../color.js';
import { type Direction, ray } from '../geometry.js';
import { type Move, movesTo } from '../move.js';
import type { MoveList } from '../move-list.js';
import type { Role } from '../role.js';
import { SQUARES, type Square } from '../square.js';
import { Piece, type Surroundings } from './piece.js';

/** Moves any distance along its lines, until a piece stops it. */
export abstract class SlidingPiece extends Piece {
  private readonly raysBySquare: readonly (readonly (readonly Move[])[])[];

  protected constructor(color: Color, role: Role, directions: readonly Direction[]) {
    super(color, role, directions, 7);
    this.raysBySquare = SQUARES.map((from) =>
      directions.map((direction) => movesTo(from, ray(from, direction))).filter((line) => line.length > 0),
    );
  }

  addMoves({ board }: Surroundings, from: Square, moves: MoveList): void {
    const { color } = this;
    const rays = this.raysBySquare[from]!;
    // Indexed loops, because this is the hottest code in the rules.
    for (let line = 0; line < rays.length; line++) {
      const along = rays[line]!;
      for (let step = 0; step < along.length; step++) {
        const move = along[step]!;
        const isEmpty = board.at(move.to) === undefined;
        if (isEmpty || !board.holds(color, move.to)) moves.push(move);
        if (!isEmpty) break;
      }
    }
  }
}
