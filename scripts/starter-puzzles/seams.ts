// The kinds of game that are mined. Plain games give few hard puzzles and fewer long mates.
import { History } from '../../src/chess/history.js';
import { STANDARD_START } from '../../src/chess/variant.js';
import { isBareEnding } from '../../src/features/puzzles/miner.js';
import { levelGame } from './level-game.js';
import { mateSlipsIn } from './mate-slips.js';
import { type Slip, slipsIn } from './slips.js';
import { trapSlipsIn } from './trap-slips.js';

/** The slips of one game, which may go on while `isWorthIt` says so of the steps taken. */
export type Seam = (
  seed: number,
  isWorthIt: (steps: number) => boolean,
) => Iterable<Slip> | AsyncIterable<Slip>;

export const SEAMS: Readonly<Record<string, Seam>> = {
  melee: (seed, isWorthIt) => slipsIn(History.from(STANDARD_START), seed, isWorthIt),
  ending: endingSlipsIn,
  mates: mateSlipsIn,
  traps: trapSlipsIn,
};

function endingSlipsIn(seed: number, isWorthIt: (steps: number) => boolean): ReturnType<Seam> {
  for (const history of levelGame(seed))
    if (isBareEnding(history.position)) return slipsIn(history, seed, isWorthIt);
  return [];
}
