import type { History } from '../chess/history.js';
import type { Move } from '../chess/move.js';

export interface MoveChance {
  readonly move: Move;
  readonly chance: number;
}

/** Provisional, until the fitted weights are in: captures are likelier. */
export function moveChances({ position }: History, rating: number): MoveChance[] {
  const moves = position.legalMoves();
  const weights = moves.map((move) => (position.isCapture(move) ? rating / 100 : 1));
  const total = weights.reduce((sum, weight) => sum + weight);
  return moves
    .map((move, index) => ({ move, chance: weights[index]! / total }))
    .sort((a, b) => b.chance - a.chance);
}
