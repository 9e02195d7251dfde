import { between } from '../geometry.js';
import type { History } from '../history.js';
import type { Square } from '../square.js';
import { victimAt } from './captures.js';
import { pieceOn } from './safety.js';
import type { DiscoveredAttack } from './tactic.js';

/** The move uncovers a check, or an attack on something that the uncovered piece then takes. */
export function discoveredAttackAt(line: History, ply: number): DiscoveredAttack | undefined {
  const move = line.moves[ply]!;
  if (line.positions[ply]!.isCastling(move)) return undefined;
  const after = line.positions[ply + 1]!;
  const { board, turn } = after;
  const uncovered = (from: Square, to: Square): DiscoveredAttack => ({
    theme: 'discoveredAttack',
    ply,
    attacker: pieceOn(board, from),
    target: pieceOn(board, to),
  });

  // A double check is a motif of its own.
  const checkers = after.attackersOfKing(turn);
  if (checkers.length === 1 && checkers[0] !== move.to)
    return uncovered(checkers[0]!, after.kingSquare(turn)!);

  const capture = line.moves[ply + 2];
  if (!capture || !victimAt(line, ply + 2) || capture.from === move.to) return undefined;
  const path = between(capture.from, capture.to);
  const isOpened = path.includes(move.from) && path.every((square) => !board.at(square));
  const stoodThere = board.at(capture.to) === line.positions[ply + 2]!.board.at(capture.to);
  return isOpened && stoodThere ? uncovered(capture.from, capture.to) : undefined;
}
