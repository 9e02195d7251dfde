import type { History } from '../history.js';
import type { Move } from '../move.js';
import type { Position } from '../position.js';

/** In moves. Proving a longer mate would hold up the bot, so there the engine is believed. */
const LONGEST_PROOF = 2;

/** As much of an engine's line as belongs to its mate in so many moves, unless the line or the rules deny the mate. */
export function matingLine(line: History, moves: number): History | undefined {
  const plies = 2 * moves - 1;
  if (line.length === 0 || moves < 1) return undefined;
  if (moves <= LONGEST_PROOF && !forcesMate(line.start, line.moves[0]!, moves)) return undefined;
  if (line.length < plies) return line.position.isCheckmate() ? undefined : line;
  return line.positions[plies]!.isCheckmate() ? line.upTo(plies) : undefined;
}

export function forcesMate(position: Position, move: Move, moves: number): boolean {
  const after = position.play(move);
  if (after.isCheckmate()) return true;
  if (moves === 1 || after.legalMoves().length === 0) return false;
  return after.legalMoves().every((reply) => {
    const next = after.play(reply);
    return next.legalMoves().some((own) => forcesMate(next, own, moves - 1));
  });
}
