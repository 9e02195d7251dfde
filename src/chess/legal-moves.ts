import { POCKET_ROLES } from './extras.js';
import { between, directionBetween } from './geometry.js';
import type { Move } from './move.js';
import { pieceOf } from './pieces/index.js';
import { castlingTargets } from './pieces/king.js';
import type { Position } from './position.js';
import { SQUARES, type Square } from './square.js';
import { isAttacked, threatsTo } from './threats.js';

/** Asks each piece for its moves, and keeps those that leave the king safe, if there is one. */
export function kingSafeMoves(position: Position): Move[] {
  const { board, turn, enPassant } = position;
  const king = position.kingSquare(turn);
  if (king === undefined) return pseudoLegalMoves(position);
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
  addDrops(position, attackers.length === 0 ? SQUARES : evasions, moves);
  return moves;
}

/** What the pieces of the side to move can do, whether or not it leaves their king safe. */
export function pseudoLegalMoves(position: Position): Move[] {
  const { board, turn } = position;
  const moves: Move[] = [];
  for (let from = board.nextOf(turn, 0); from >= 0; from = board.nextOf(turn, from + 1))
    board.at(from)!.addMoves(position, from, moves);
  addDrops(position, SQUARES, moves);
  return moves;
}

/** The squares that a castling king leaves, crosses and lands on, in that order. */
export function castlingPath({ from, to }: Move): Square[] {
  const target = castlingTargets(from, to).king;
  return target === from ? [from] : [from, ...between(from, target), target];
}

/** The first attacked square that a castling king would leave, cross or land on. */
export function attackedOnCastlingPath({ board, turn }: Position, move: Move): Square | undefined {
  const path = castlingPath(move);
  // The rook counts as gone: in Chess960 it may be shielding the square where the king lands.
  return path.find((square, index) =>
    isAttacked(board, square, turn, index === path.length - 1 ? move.to : -1),
  );
}

function addDrops(
  { board, turn, extras: { pockets } }: Position,
  squares: readonly Square[],
  moves: Move[],
): void {
  if (pockets === undefined) return;
  for (const role of POCKET_ROLES) {
    if (pockets[turn][role] > 0) pieceOf(turn, role).addDrops(board, squares, moves);
  }
}

function isSafeKingMove(position: Position, move: Move): boolean {
  if (position.isCastling(move)) return attackedOnCastlingPath(position, move) === undefined;
  return !isAttacked(position.board, move.to, position.turn, move.from);
}

function leavesKingSafe(position: Position, move: Move): boolean {
  return position.play(move).attackersOfKing(position.turn).length === 0;
}
