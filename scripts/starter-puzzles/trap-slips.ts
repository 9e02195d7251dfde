// Trapped pieces are rare too, and can be seen on the board before the engine is asked.
import { sharedModel } from '../../sandbox/human-games.js';
import type { Move } from '../../src/chess/move.js';
import type { Position } from '../../src/chess/position.js';
import { isEnPrise, pieceOn } from '../../src/chess/tactics/safety.js';
import { isTrapped } from '../../src/chess/tactics/trapped-piece.js';
import { isUneven, levelGame } from './level-game.js';
import type { Slip } from './slips.js';

const RATING = 1000;
const LEAST_CHANCE = 0.01;
const FEWEST_MEN = 18;
const MOST_TRIES = 8;

export function* trapSlipsIn(seed: number): Generator<Slip> {
  let tries = 0;
  for (const history of levelGame(seed)) {
    if (history.position.board.pieces().length < FEWEST_MEN) return;
    for (const { move, chance } of sharedModel().ranked(history, RATING)) {
      const game = history.play(move);
      if (chance < LEAST_CHANCE || isUneven(game)) continue;
      const answer = game.position.legalMoves().find((each) => traps(game.position, each));
      if (!answer) continue;
      if (tries++ === MOST_TRIES) return;
      yield { game, answer };
    }
  }
}

/** A piece that hangs already would just be taken. */
function traps(position: Position, move: Move): boolean {
  if (position.isCastling(move)) return false;
  const after = position.play(move);
  return (
    !isEnPrise(after.board, pieceOn(after.board, move.to)) &&
    after.board
      .pieces()
      .filter(({ piece }) => piece.color === after.turn && piece.role !== 'pawn' && piece.role !== 'king')
      .some((target) => isTrapped(after, target) && !isEnPrise(position.board, target))
  );
}
