import { isClockWaiting } from '../../game/game.js';
import type { GameRecord } from '../../service/game-record.js';
import { GameService, type SeenGame } from '../../service/game-service.js';
import type { Invocation } from '../kit/invocation.js';

/** The game that a tap was made on, for as long as its position is the one that was seen. */
export function tapped({ game, seen }: { game: number; seen: number }): SeenGame {
  return { id: game, positionVersion: seen };
}

/** For an answer that gives a game's position away in private. */
export function startClockOnReply(
  games: GameService,
  { member, onceAnswered }: Invocation,
  record: GameRecord,
): GameRecord {
  // A long game takes megabytes, so it is not held on to without need.
  if (isClockWaiting(record.game)) onceAnswered.push(() => games.shownTo(member.id, record));
  return record;
}
