// Long mates are too rare to find with an engine's look at each move. The model's own search tries every likely move.
import { isOver, person, sharedModel } from '../../sandbox/human-games.js';
import { seeded } from '../../sandbox/random-games.js';
import { History } from '../../src/chess/history.js';
import { materialBalance } from '../../src/chess/material.js';
import { STANDARD_START } from '../../src/chess/variant.js';
import type { Option } from '../../src/human/scene.js';
import { THEM } from '../../src/human/scratch-board.js';
import { LEAST_MATE, MATE } from '../../src/human/search.js';
import type { Slip } from './slips.js';

const RATING = 1300;
const LEAST_CHANCE = 0.005;
/** In plies. */
const [LONGEST_MATE, LONGEST_GAME, REWIND] = [7, 120, 8];
const NODES_A_MOVE = 600;
/** In pawns: the mover's lead. Against one who is behind, a mate is seldom the only way to win. */
const LEAD = { least: 0, most: 10 };
const STEPS = 250;
/** In one game, for each length of mate. */
const MOST_TRIES = [0, 4, 4, 8, 20];

export function* mateSlipsIn(seed: number): Generator<Slip> {
  const [player, pick] = [person(RATING, seed), seeded(-seed)];
  const tries = [...MOST_TRIES];
  let history = History.from(STANDARD_START);
  for (let steps = 0; steps < STEPS && history.length < LONGEST_GAME; steps++) {
    const next = history.play(player(history));
    const lead = materialBalance(history.position.board, history.position.turn);
    if (lead >= LEAD.least) {
      for (const { game, moves } of matesAfter(history)) if (tries[moves]!-- > 0) yield { game };
    }
    const goesOn = !isOver(next) && Math.abs(lead) <= LEAD.most;
    history = goesOn ? next : history.upTo(Math.max(0, history.length - 1 - pick(REWIND)));
  }
}

function matesAfter(history: History): { game: History; moves: number }[] {
  const model = sharedModel();
  const chances = model.chances(history, RATING);
  return model.scene.options.flatMap((option, index) => {
    const moves = chances[index]! >= LEAST_CHANCE && mateAfter(option);
    return moves ? { game: history.play(option.move), moves } : [];
  });
}

/** In moves, by checks alone. */
function mateAfter(option: Option): number | undefined {
  const { scene } = sharedModel();
  const { search } = scene;
  scene.enter(option);
  search.reset(NODES_A_MOVE);
  const value = search.value(THEM, 0, LONGEST_MATE, LEAST_MATE, MATE);
  scene.leave(option);
  return value > LEAST_MATE && !search.isSpent ? Math.ceil((MATE - value - 1) / 2) : undefined;
}
