import type { Position } from './position.js';

/** Counts the legal lines of `depth` plies: the standard test of a move generator. */
export function perft(position: Position, depth: number): number {
  if (depth === 0) return 1;
  const moves = position.legalMoves();
  if (depth === 1) return moves.length;
  let nodes = 0;
  for (const move of moves) nodes += perft(position.play(move), depth - 1);
  return nodes;
}
