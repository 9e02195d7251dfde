import { isOver, person } from '../../sandbox/human-games.js';
import { History } from '../../src/chess/history.js';
import type { Move } from '../../src/chess/move.js';
import { STANDARD_START } from '../../src/chess/variant.js';
import { roughLook } from './drafts.js';

export interface Slip {
  /** It ends with the slip. */
  readonly game: History;
  readonly answer: Move;
}

const RATINGS = [800, 1000, 1200];
/** In plies: the first moves are much alike from game to game, and are not searched. */
const OPENING = 8;
const LONGEST_GAME = 130;
/** In plies with no capture and no pawn's move. */
const SHUFFLING = 12;
/** In centipawns. */
const [LEVEL_ENOUGH, PROMISING] = [150, 240];

/** One game of the computer against itself. A move that loses is taken back, so that the game stays level and goes on. */
export async function* slipsIn(seed: number): AsyncGenerator<Slip> {
  const player = person(RATINGS[seed % RATINGS.length]!, seed);
  let history = History.from(STANDARD_START);
  let best: Move | undefined;
  while (history.length < LONGEST_GAME && history.position.halfmoves < SHUFFLING) {
    let game = history.play(player(history));
    if (isOver(game)) return;
    let look = game.length < OPENING ? undefined : await roughLook(game);
    if (look && look.value > LEVEL_ENOUGH && best) {
      if (look.value >= PROMISING) yield { game, answer: look.best };
      game = history.play(best);
      if (isOver(game)) return;
      look = await roughLook(game);
    }
    if (look && Math.abs(look.value) > 2 * PROMISING) return;
    [history, best] = [game, look?.best];
  }
}
