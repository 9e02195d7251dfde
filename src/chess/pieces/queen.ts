import type { Color } from '../color.js';
import { DIAGONALS, STRAIGHTS } from '../geometry.js';
import { SlidingPiece } from './sliding-piece.js';

export class Queen extends SlidingPiece {
  constructor(color: Color) {
    super(color, 'queen', [...STRAIGHTS, ...DIAGONALS]);
  }
}
