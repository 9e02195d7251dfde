import type { Color } from '../color.js';
import { JUMPS } from '../geometry.js';
import { SteppingPiece } from './stepping-piece.js';

export class Knight extends SteppingPiece {
  constructor(color: Color) {
    super(color, 'knight', JUMPS);
  }
}
