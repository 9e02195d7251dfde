import { opposite } from '../../chess/color.js';
import { STANDARD_START } from '../../chess/variant.js';
import { canBeRated, type Reason } from '../../game/outcome.js';
import { seatOf } from '../../game/seat.js';
import type { Archive } from '../../service/archive.js';
import type { Audience } from '../../service/audience.js';
import type { EndedGame } from '../../service/finished-games.js';
import { inBackground } from '../../support/background-step.js';
import { SECOND } from '../../support/time.js';
import { LONGEST_OPENING } from '../../text/opening.js';
import { type Ending, historyOf, outlineOf } from '../elsewhere/outline.js';
import type { CountedGame } from './figures.js';

export const MOST_GAMES = 10_000;

export interface Gathered {
  /** The newest first, where that is known. */
  readonly games: readonly CountedGame[];
  readonly leftOut: number;
}

const ENDING_OF: Partial<Record<Reason, Ending>> = {
  checkmate: 'mate',
  resignation: 'resignation',
  timeout: 'time',
};

/** A member's latest finished games that the audience may see. */
export async function gamesHere(archive: Archive, audience: Audience, playerId: string): Promise<Gathered> {
  const games: CountedGame[] = [];
  let leftOut = 0;
  function* take(batch: readonly EndedGame[]): Generator<void, void> {
    for (const ended of batch) {
      if (counts(ended)) games.push(countedGame(ended, playerId));
      else leftOut++;
      yield;
    }
  }
  for await (const batch of archive.endedOf(audience, playerId, MOST_GAMES)) await inBackground(take(batch));
  return { games, leftOut };
}

function counts({ variant, startFen, wasHelped, outcome, moves }: EndedGame): boolean {
  const isStandard = variant === 'standard' && startFen === STANDARD_START.rules.startFen;
  return isStandard && !wasHelped && canBeRated(outcome, moves.split(' ', 2).length);
}

function countedGame(
  { id, playerIds, outcome, moves, control, afterPly }: EndedGame,
  playerId: string,
): CountedGame {
  const color = playerIds.white === playerId ? 'white' : 'black';
  const opponentId = playerIds[opposite(color)];
  const outline = outlineOf({
    color,
    moves,
    winner: outcome.winner,
    ending: ENDING_OF[outcome.reason] ?? 'other',
    opponent: seatOf({ id: opponentId, name: '' }).kind === 'computer' ? 'computer' : 'unrated',
    opening: historyOf({ moves }, LONGEST_OPENING),
    clock:
      control.kind === 'minutes'
        ? {
            initial: control.minutes * 60,
            increment: control.incrementSeconds,
            afterPly: afterPly.map((left) => left / SECOND),
          }
        : 'slow',
  });
  return { ...outline, source: 'here', id, opponentId };
}
