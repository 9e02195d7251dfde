import { between, directionBetween } from './geometry.js';
import type { Move } from './move.js';
import { castlingTargets } from './pieces/king.js';
import type { Position } from './position.js';
import type { Square } from './square.js';
import { isAttacked, threatsTo } from './threats.js';

/** Asks each piece for its moves, and keeps those that leave the king safe. */
export function generateLegalMoves(position: Position): Move[] {
  const { board, turn, enPassant } = position;
  const king = position.kingSquare(turn);
  const { attackers, pinned } = threatsTo(board, king, turn);
  const evasions = attackers.length === 1 ? [attackers[0]!, ...between(king, attackers[0]!)] : [];
  const moves: Move[] = [];

  for (let from = board.nextOf(turn, 0); from >= 0; from = board.nextOf(turn, from + 1)) {
    const first = moves.length;
    board.at(from)!.addMoves(position, from, moves);
    const isPinned = pinned.length > 0 && pinned.includes(from);
    if (from !== king && !isPinned && attackers.length === 0 && enPassant === undefined) continue;

    let kept = first;
    for (let index = first; index < moves.length; index++) {
      const move = moves[index]!;
      let safe: boolean;
      if (from === king) safe = isSafeKingMove(position, move);
      // En passant empties two squares at once, which pins cannot foresee.
      else if (move.to === enPassant) safe = leavesKingSafe(position, move);
      else if (isPinned && directionBetween(king, move.to) !== directionBetween(king, from)) safe = false;
      else safe = attackers.length === 0 || evasions.includes(move.to);
      if (safe) moves[kept++] = move;
    }
    while (moves.length > kept) moves.pop();
  }
  return moves;
}

/** What the pieces of the side to move can do, whether or not it leaves their king safe. */
export function pseudoLegalMoves(position: Position): Move[] {
  const moves: Move[] = [];
  for (const { piece, square } of position.board.pieces(position.turn))
    piece.addMoves(position, square, moves);
  return moves;
}

/** The first attacked square that a castling king would leave, cross or land on. */
export function attackedOnCastlingPath(position: Position, move: Move): Square | undefined {
  const target = castlingTargets(move.from, move.to).king;
  // The rook counts as gone: in Chess960 it may be shielding the square where the king lands.
  for (let square = move.from; ; square += Math.sign(target - square)) {
    if (isAttacked(position.board, square, position.turn, square === target ? move.to : -1)) return square;
    if (square === target) return undefined;
  }
}

function isSafeKingMove(position: Position, move: Move): boolean {
  if (position.isCastling(move)) return attackedOnCastlingPath(position, move) === undefined;
  return !isAttacked(position.board, move.to, position.turn, move.from);
}

function leavesKingSafe(position: Position, move: Move): boolean {
  return position.play(move).attackersOfKing(position.turn).length === 0;
}
