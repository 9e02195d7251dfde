import { opposite } from '../../chess/color.js';
import { restoreMove } from '../../chess/notation/stored-history.js';
import type { Position } from '../../chess/position.js';
import { hasStandardRules, STANDARD_START } from '../../chess/variant.js';
import type { SiteGame } from '../elsewhere/site-game-store.js';
import type { Count } from './opening-counts.js';
import { COUNTED_PLIES, NO_GAME } from './values.js';

/** A member has only some hundreds of games from the sites, so they are played through and need no index. */
export function* siteCounts(
  games: readonly SiteGame[],
  position: Position,
): Generator<void, Omit<Count, 'placeId'>[]> {
  const counts: Omit<Count, 'placeId'>[] = [];
  for (const { outline } of hasStandardRules(position) ? games : []) {
    const { moves, color, result } = outline;
    const move = moveAt(position, moves);
    const won = result === 'draw' ? result : result === 'win' ? color : opposite(color);
    if (move) counts.push({ move, won, games: 1, gameId: NO_GAME });
    yield;
  }
  return counts;
}

/** Where the position came again, it is the first, as in the index. */
function moveAt(wanted: Position, moves: string): string | undefined {
  let position = STANDARD_START;
  for (const move of moves.split(' ', COUNTED_PLIES)) {
    if (position.repeats(wanted)) return move;
    position = position.play(restoreMove(move));
  }
  return undefined;
}
