import type { Color } from '../color.js';
import { STRAIGHTS } from '../geometry.js';
import { SlidingPiece } from './sliding-piece.js';

export class Rook extends SlidingPiece {
  constructor(color: Color) {
    super(color, 'rook', STRAIGHTS);
  }
}
