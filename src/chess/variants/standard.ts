import { COLORS, type Color } from '../color.js';
import { cannotMate, type Effort } from '../dead/search.js';
import type { Position } from '../position.js';
import { Rules } from './rules.js';

const AT_EVERY_MOVE: Effort = { budget: 1000, fewMoves: 2 };
const ONCE_A_GAME: Effort = { budget: 3000, fewMoves: 3 };

/** FIDE's laws, for standard chess and Chess960 alike. */
export class Standard extends Rules {
  readonly name = 'standard';

  override canWin(position: Position, color: Color): boolean {
    return !cannotMate(position, [color], ONCE_A_GAME);
  }

  override isDead(position: Position): boolean {
    return cannotMate(position, COLORS, AT_EVERY_MOVE);
  }
}
