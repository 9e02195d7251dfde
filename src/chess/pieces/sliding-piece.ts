import type { Color } from '../color.js';
import { type Direction, ray } from '../geometry.js';
import type { Move } from '../move.js';
import type { Role } from '../role.js';
import type { Square } from '../square.js';
import { Piece, type Surroundings } from './piece.js';

/** Moves any distance along its lines, until a piece stops it. */
export abstract class SlidingPiece extends Piece {
  protected constructor(color: Color, role: Role, directions: readonly Direction[]) {
    super(color, role, directions, 7);
  }

  addMoves({ board }: Surroundings, from: Square, moves: Move[]): void {
    for (const direction of this.directions) {
      for (const to of ray(from, direction)) {
        const occupant = board.at(to);
        if (occupant === undefined || occupant.color !== this.color) moves.push({ from, to });
        if (occupant !== undefined) break;
      }
    }
  }
}
