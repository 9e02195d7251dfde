import type { PlacedPiece } from '../board.js';
import type { History } from '../history.js';
import { POINTS } from '../material.js';
import type { Position } from '../position.js';
import { threatsTo } from '../threats.js';
import { victimAt } from './captures.js';
import { isEnPrise, pieceOn, worth } from './safety.js';
import type { TrappedPiece } from './tactic.js';

/** A piece with nowhere to go is taken by the winner's next move, where it stands or where it has fled. */
export function trappedPieceAt(line: History, ply: number): TrappedPiece | undefined {
  const victim = victimAt(line, ply + 2);
  if (!victim) return undefined;
  const [position, reply] = [line.positions[ply + 1]!, line.moves[ply + 1]!];
  if (position.isCastling(reply)) return undefined;
  const target = pieceOn(position.board, reply.to === victim.square ? reply.from : victim.square);
  return target.piece.role !== 'pawn' && isTrapped(position, target)
    ? { theme: 'trappedPiece', ply, target }
    : undefined;
}

/** A piece that a check or a pin keeps still is not trapped: that is another motif. */
export function isTrapped(position: Position, target: PlacedPiece): boolean {
  const { board, turn } = position;
  const { attackers, pinned } = threatsTo(board, position.kingSquare(turn)!, turn);
  if (attackers.length > 0 || pinned.includes(target.square) || !isEnPrise(board, target)) return false;
  return position
    .legalMoves()
    .filter(({ from }) => from === target.square)
    .every((move) => {
      const taken = position.capturedBy(move);
      const isFairTrade = taken && POINTS[taken.role] >= worth(target);
      const fled = position.play(move);
      const canBeTaken = fled.legalMoves().some(({ to }) => to === move.to);
      return !isFairTrade && canBeTaken && isEnPrise(fled.board, { ...target, square: move.to });
    });
}
