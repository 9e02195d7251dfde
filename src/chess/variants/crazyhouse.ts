import { byColor } from '../color.js';
import { countInHand, EMPTY_POCKET, type Extras, withPocketed } from '../extras.js';
import type { Move } from '../move.js';
import type { Position } from '../position.js';
import type { SetupFault } from '../setup.js';
import { SQUARES } from '../square.js';
import { Rules } from './rules.js';

/** What is taken goes into the taker's pocket, and may be dropped in place of a move. */
export class Crazyhouse extends Rules {
  readonly name = 'crazyhouse';
  override readonly startExtras: Extras = { pockets: byColor(() => EMPTY_POCKET), promoted: [] };
  override readonly hasMoveLimit = false;
  override readonly countsMaterial = false;

  override afterMove(before: Position, move: Move): Extras {
    const { turn, extras } = before;
    const [pockets, promoted] = [extras.pockets!, extras.promoted!];
    if (move.drop) return { pockets: withPocketed(pockets, turn, move.drop, -1), promoted };

    const victim = before.capturedBy(move);
    const arrivesPromoted = move.promotion !== undefined || promoted.includes(move.from);
    if (!victim && !arrivesPromoted) return extras;
    const others = promoted.filter((square) => square !== move.from && square !== move.to);
    return {
      pockets: victim
        ? withPocketed(pockets, turn, promoted.includes(move.to) ? 'pawn' : victim.role, 1)
        : pockets,
      promoted: arrivesPromoted ? [...others, move.to] : others,
    };
  }

  override hasWinningMaterial(): boolean {
    return true;
  }

  override armyFault(position: Position): SetupFault | undefined {
    const { board, extras, castlingRooks } = position;
    const count = board.pieces().length + countInHand(extras);
    if (count > SQUARES.length) return { code: 'overfull-pockets' };
    const square = extras.promoted!.find(
      (marked) => !this.promotions.includes(board.at(marked)!.role) || castlingRooks.includes(marked),
    );
    return square === undefined ? super.armyFault(position) : { code: 'never-promoted', square };
  }
}
