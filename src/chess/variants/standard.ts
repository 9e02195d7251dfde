import type { Color } from '../color.js';
import type { Position } from '../position.js';
import { Rules } from './rules.js';

/** A line of only-moves this long is a cycle, or past the seventy-five-move rule. */
const FORCED_LINE_LIMIT = 150;

/** FIDE's laws, for standard chess and Chess960 alike. */
export class Standard extends Rules {
  readonly name = 'standard';

  /** Judged by material after following forced moves. A position dead only through locked pawns is not seen. */
  override canWin(position: Position, color: Color): boolean {
    let reached = position;
    for (let plies = 0; plies < FORCED_LINE_LIMIT; plies++) {
      const [move, alternative] = reached.legalMoves();
      if (!move) return reached.end()?.winner === color;
      if (alternative) return this.hasWinningMaterial(reached, color);
      reached = reached.play(move);
    }
    return false;
  }
}
