// The kinds of game that are mined. Plain games give few hard puzzles and fewer long mates.
import { isOver, person } from '../../sandbox/human-games.js';
import { seeded } from '../../sandbox/random-games.js';
import { History } from '../../src/chess/history.js';
import { materialBalance } from '../../src/chess/material.js';
import { STANDARD_START } from '../../src/chess/variant.js';
import { isBareEnding } from '../../src/features/puzzles/miner.js';
import { mateSlipsIn } from './mate-slips.js';
import { type Slip, slipsIn } from './slips.js';

/** The slips of one game, which may go on while `isWorthIt` says so of the steps taken. */
export type Seam = (
  seed: number,
  isWorthIt: (steps: number) => boolean,
) => Iterable<Slip> | AsyncIterable<Slip>;

const RATING = 1000;
const MOST_STEPS_TO_AN_ENDING = 500;

export const SEAMS: Readonly<Record<string, Seam>> = {
  melee: (seed, isWorthIt) => slipsIn(History.from(STANDARD_START), seed, isWorthIt),
  ending: (seed, isWorthIt) => slipsIn(levelEnding(seed), seed, isWorthIt),
  mates: mateSlipsIn,
};

/** It takes no engine: play goes back a few moves whenever a loss of material lasts. */
function levelEnding(seed: number): History {
  const [player, pick] = [person(RATING, seed), seeded(-seed)];
  const isUneven = ({ position }: History): boolean =>
    Math.abs(materialBalance(position.board, 'white')) >= 2;
  let history = History.from(STANDARD_START);
  for (let steps = 0; steps < MOST_STEPS_TO_AN_ENDING && !isBareEnding(history.position); steps++) {
    const move = player(history);
    const next = history.play(move);
    const isLost = isOver(next) || (isUneven(history) && isUneven(next) && !history.position.isCapture(move));
    history = isLost ? history.upTo(Math.max(0, history.length - 3 - pick(4))) : next;
  }
  return history;
}
