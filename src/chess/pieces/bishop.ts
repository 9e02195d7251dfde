import type { Color } from '../color.js';
import { DIAGONALS } from '../geometry.js';
import { SlidingPiece } from './sliding-piece.js';

export class Bishop extends SlidingPiece {
  constructor(color: Color) {
    super(color, 'bishop', DIAGONALS);
  }
}
