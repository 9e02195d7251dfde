import { isSimulHost } from '../../game/game.js';
import type { GameRecord } from '../../service/game-record.js';
import type { OngoingGame } from '../../service/ongoing-game.js';
import type { OwnGames } from '../../service/own-games.js';
import type { EventSummaries } from '../events/summaries.js';

export interface SimulParts {
  readonly ownGames: OwnGames;
  readonly events: EventSummaries;
}

/** Every game of the simul in which the member plays this one as its host. For anyone else, there are none. */
export async function simulBoards(
  { events }: SimulParts,
  { id, game }: GameRecord,
  memberId: string,
): Promise<number[]> {
  const pairing = isSimulHost(game, memberId) ? await events.store.pairingOfGame(id) : undefined;
  return pairing ? events.store.gamesOf(pairing.eventId, memberId) : [];
}

/** Those of them in which it is the host's move. The one that has waited longest comes first. */
export async function waitingBoards(
  parts: SimulParts,
  record: GameRecord,
  memberId: string,
): Promise<OngoingGame[]> {
  const toMove = await parts.ownGames.toMove(memberId);
  const boards = toMove.length > 0 ? await simulBoards(parts, record, memberId) : [];
  return toMove
    .filter(({ id }) => boards.includes(id))
    .sort((a, b) => a.clock.turnStartedAt - b.clock.turnStartedAt || a.id - b.id);
}
