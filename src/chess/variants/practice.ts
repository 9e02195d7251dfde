import type { Extras } from '../extras.js';
import type { Move } from '../move.js';
import type { Position } from '../position.js';
import { type SetupFault, strayPawnFault } from '../setup.js';
import { Rules } from './rules.js';

/** For learning how the pieces move: no king is needed, one side moves again and again, and it collects stars. */
class Practice extends Rules {
  // The pieces move as they always do, so it is no variant with a name.
  readonly name = 'standard';
  override readonly startExtras: Extras = { stars: [] };
  override readonly isSolitaire = true;
  override readonly hasCastling = false;
  override readonly countsMaterial = false;

  override isRoyal(): boolean {
    return false;
  }

  override afterMove({ extras }: Position, { to }: Move): Extras {
    return { stars: extras.stars?.filter((star) => star !== to) };
  }

  override armyFault({ board }: Position): SetupFault | undefined {
    return strayPawnFault(board.pieces());
  }
}

export const PRACTICE: Rules = new Practice();
