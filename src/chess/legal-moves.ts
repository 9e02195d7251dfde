import { byColor } from './color.js';
import { POCKET_ROLES } from './extras.js';
import { between, directionBetween } from './geometry.js';
import type { Move } from './move.js';
import { MoveList } from './move-list.js';
import { pieceOf } from './pieces/index.js';
import { castlingTargets } from './pieces/king.js';
import type { Position } from './position.js';
import { SQUARES, type Square } from './square.js';
import { isAttacked, threatsTo } from './threats.js';

const PAWNS = byColor((color) => pieceOf(color, 'pawn'));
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
  const pawn = turn === 'white' ? PAWNS.white : PAWNS.black;
  found.clear();

  for (let from = board.nextOf(turn, 0); from >= 0; from = board.nextOf(turn, from + 1)) {
    const isPinned = pinned.length > 0 && pinned.includes(from);
    const piece = board.at(from)!;
    const mayTakeEnPassant = piece === pawn && enPassant !== undefined;
    if (from !== king && !isPinned && attackers.length === 0 && !mayTakeEnPassant) {
      // Two calls, since V8 is quick at one that meets four classes at most.
      if (piece === pawn) pawn.addMoves(position, from, found);
      else piece.addMoves(position, from, found);
      continue;
    }

    unchecked.clear();
    piece.addMoves(position, from, unchecked);
    for (let index = 0; index < unchecked.length; index++) {
      const move = unchecked.at(index);
      let safe: boolean;
      if (from === king && position.isCastling(move))
        safe = attackers.length === 0 && attackedOnCastlingPath(position, move) === undefined;
      else if (from === king) safe = !isAttacked(board, move.to, turn, from);
      // En passant empties two squares at once, which pins cannot foresee.
      else if (move.to === enPassant) safe = leavesKingSafe(position, move);
      else if (isPinned && directionBetween(king, move.to) !== directionBetween(king, from)) safe = false;
      else safe = attackers.length === 0 || evasions.includes(move.to);
      if (safe) found.push(move);
    }
  }
  addDrops(position, attackers.length === 0 ? SQUARES : evasions);
  return found.toArray();
}

/** What the pieces of the side to move can do, whether or not it leaves their king safe. */
export function pseudoLegalMoves(position: Position): Move[] {
  const { board, turn } = position;
  found.clear();
  for (let from = board.nextOf(turn, 0); from >= 0; from = board.nextOf(turn, from + 1))
    board.at(from)!.addMoves(position, from, found);
  addDrops(position, SQUARES);
  return found.toArray();
}

/** The first attacked square that a castling king would cross or land on. */
export function attackedOnCastlingPath({ board, turn }: Position, { from, to }: Move): Square | undefined {
  const target = castlingTargets(from, to).king;
  for (const square of between(from, target)) {
    if (isAttacked(board, square, turn)) return square;
  }
  // The rook counts as gone: in Chess960 it may be shielding the square where the king lands.
  return isAttacked(board, target, turn, to) ? target : undefined;
}

function addDrops({ board, turn, extras: { pockets } }: Position, squares: readonly Square[]): void {
  if (pockets === undefined) return;
  for (const role of POCKET_ROLES) {
    if (pockets[turn][role] > 0) pieceOf(turn, role).addDrops(board, squares, found);
  }
}

function leavesKingSafe(position: Position, move: Move): boolean {
  return position.play(move).attackersOfKing(position.turn).length === 0;
}
