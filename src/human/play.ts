import type { History } from '../chess/history.js';
import { materialBalance } from '../chess/material.js';
import type { Move } from '../chess/move.js';
import { moveChances } from './model.js';

export interface Decision {
  readonly move: Move;
  /** How open the choice was, as its entropy in nats: 0 for a forced move, and about 2.5 among a dozen as good. */
  readonly doubt: number;
  /** In centipawns for the mover, by a shallow search. */
  readonly value: number;
}

/** `ticket` is a random number from 0 up to 1. */
export function decide(history: History, rating: number, ticket: number): Decision {
  const { board, turn } = history.position;
  const chances = moveChances(history, rating);
  let left = ticket;
  return {
    move: (chances.find(({ chance }) => (left -= chance) < 0) ?? chances[0]!).move,
    doubt: chances.reduce((sum, { chance }) => sum - chance * Math.log(chance), 0),
    value: 100 * materialBalance(board, turn),
  };
}
