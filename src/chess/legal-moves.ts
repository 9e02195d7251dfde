import { POCKET_ROLES } from './extras.js';
import { between, directionBetween } from './geometry.js';
import type { Move } from './move.js';
import { MoveList } from './move-list.js';
import { pieceOf } from './pieces/index.js';
import { castlingTargets } from './pieces/king.js';
import type { Position } from './position.js';
import { SQUARES, type Square } from './square.js';
import { isAttacked, threatsTo } from './threats.js';

const NOWHERE: readonly Square[] = [];

// Shared by all calls, none of which generates moves in the middle of another.
const found = new MoveList();
const unchecked = new MoveList();

/** Asks each piece for its moves, and keeps those that leave the king safe, if there is one. */
export function kingSafeMoves(position: Position): Move[] {
  const { board, turn, enPassant } = position;
  const king = position.kingSquare(turn);
  if (king === undefined) return pseudoLegalMoves(position);
  const { attackers, pinned } = threatsTo(board, king, turn);
  const evasions = attackers.length === 1 ? [attackers[0]!, ...between(king, attackers[0]!)] : NOWHERE;

  for (let from = board.nextOf(turn, 0); from >= 0; from = board.nextOf(turn, from + 1)) {
    const isPinned = pinned.length > 0 && pinned.includes(from);
    const isFree = from !== king && !isPinned && attackers.length === 0 && enPassant === undefined;
    unchecked.length = 0;
    board.at(from)!.addMoves(position, from, isFree ? found : unchecked);

    for (let index = 0; index < unchecked.length; index++) {
      const move = unchecked.at(index);
      let safe: boolean;
      if (from === king) safe = isSafeKingMove(position, move);
      // En passant empties two squares at once, which pins cannot foresee.
      else if (move.to === enPassant) safe = leavesKingSafe(position, move);
      else if (isPinned && directionBetween(king, move.to) !== directionBetween(king, from)) safe = false;
      else safe = attackers.length === 0 || evasions.includes(move.to);
      if (safe) found.push(move);
    }
  }
  addDrops(position, attackers.length === 0 ? SQUARES : evasions);
  return found.take();
}

/** What the pieces of the side to move can do, whether or not it leaves their king safe. */
export function pseudoLegalMoves(position: Position): Move[] {
  const { board, turn } = position;
  for (let from = board.nextOf(turn, 0); from >= 0; from = board.nextOf(turn, from + 1))
    board.at(from)!.addMoves(position, from, found);
  addDrops(position, SQUARES);
  return found.take();
}

/** The first attacked square that a castling king would leave, cross or land on. */
export function attackedOnCastlingPath({ board, turn }: Position, move: Move): Square | undefined {
  const target = castlingTargets(move.from, move.to).king;
  // The rook counts as gone: in Chess960 it may be shielding the square where the king lands.
  for (let square = move.from; ; square += Math.sign(target - square)) {
    if (isAttacked(board, square, turn, square === target ? move.to : -1)) return square;
    if (square === target) return undefined;
  }
}

function addDrops({ board, turn, extras: { pockets } }: Position, squares: readonly Square[]): void {
  if (pockets === undefined) return;
  for (const role of POCKET_ROLES) {
    if (pockets[turn][role] > 0) pieceOf(turn, role).addDrops(board, squares, found);
  }
}

function isSafeKingMove(position: Position, move: Move): boolean {
  if (position.isCastling(move)) return attackedOnCastlingPath(position, move) === undefined;
  return !isAttacked(position.board, move.to, position.turn, move.from);
}

function leavesKingSafe(position: Position, move: Move): boolean {
  return position.play(move).attackersOfKing(position.turn).length === 0;
}
