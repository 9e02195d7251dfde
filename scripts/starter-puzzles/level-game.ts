import { isOver, person } from '../../sandbox/human-games.js';
import { seeded } from '../../sandbox/random-games.js';
import { History } from '../../src/chess/history.js';
import { materialBalance } from '../../src/chess/material.js';
import { STANDARD_START } from '../../src/chess/variant.js';

const RATING = 1000;
const MOST_STEPS = 500;

export function isUneven({ position }: History): boolean {
  return Math.abs(materialBalance(position.board, 'white')) >= 2;
}

/** Each step of a game that stays level with no engine: play goes back a few moves whenever a loss of material lasts. */
export function* levelGame(seed: number): Generator<History> {
  const [player, pick] = [person(RATING, seed), seeded(-seed)];
  let history = History.from(STANDARD_START);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const move = player(history);
    const next = history.play(move);
    const isLost = isOver(next) || (isUneven(history) && isUneven(next) && !history.position.isCapture(move));
    history = isLost ? history.upTo(Math.max(0, history.length - 3 - pick(4))) : next;
    yield history;
  }
}
