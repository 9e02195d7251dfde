// How far a player calculates the moves that they consider.
import type { Option, Scene } from './scene.js';
import { THEM } from './scratch-board.js';
import { MATE } from './search.js';

const DEEPEST = 8;
/** In centipawns: how much worse than the best a move has to be for nobody to ask by how much. */
const HOPELESS = 500;
/** For the first pass, which is always finished. */
const NODES_A_MOVE = 150;

/**
 * Each option's value in centipawns, from the deepest pass that `nodes` allow. They should come likeliest first.
 * A position that the game has been in counts as a draw, so that a winning side makes progress.
 */
export function foresee(
  scene: Scene,
  options: readonly Option[],
  nodes: number,
  bonus?: Scene['search']['bonus'],
): number[] {
  const { search } = scene;
  const repeats = options.map((option) => scene.repeats(option));
  const pass = (depth: number): number[] => {
    let best = -MATE;
    return options.map((option, index) => {
      if (repeats[index]) return 0;
      if (depth === 0) search.reset(NODES_A_MOVE, bonus);
      scene.enter(option);
      const isStalemate = !scene.board.isInCheck(THEM) && search.countMoves(THEM, 1) === 0;
      const beta = Math.min(MATE, (bonus ? 30 : HOPELESS) - best);
      const value = isStalemate ? 0 : -search.value(THEM, depth, 1, -MATE, beta);
      scene.leave(option);
      best = Math.max(best, value);
      return value;
    });
  };

  let values = pass(0);
  search.reset(nodes, bonus);
  for (let depth = 1; depth <= DEEPEST; depth++) {
    const deeper = pass(depth);
    if (search.isSpent) break;
    values = deeper;
  }
  return values;
}
