import type { History } from '../../../chess/history.js';
import { sameMove } from '../../../chess/move.js';
import { restoreHistory } from '../../../chess/notation/stored-history.js';
import type { GameView } from '../wording/game.js';

/** The server's view with its moves replayed. */
export interface StoredGame {
  readonly view: GameView;
  readonly history: History;
}

export function storedGame(view: GameView): StoredGame {
  return { view, history: restoreHistory(view) };
}

/** How many moves `later` adds to `earlier`. Undefined if it does not begin with them all, as after a takeback. */
export function movesAdded(earlier: History, later: History): number | undefined {
  const isContinued =
    later.length >= earlier.length && earlier.moves.every((move, ply) => sameMove(move, later.moves[ply]!));
  return isContinued ? later.length - earlier.length : undefined;
}
