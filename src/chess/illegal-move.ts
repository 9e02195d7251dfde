import { attackedOnCastlingPath } from './legal-moves.js';
import type { Move } from './move.js';
import { type CastlingSide, castlingBlocker, castlingSide } from './pieces/king.js';
import type { Obstacle } from './pieces/piece.js';
import type { Position } from './position.js';
import type { Role } from './role.js';
import { rowOf, type Square } from './square.js';

interface PieceOnSquare {
  readonly role: Role;
  readonly square: Square;
}

export type IllegalCastling =
  | { readonly code: 'castling-right-lost'; readonly side: CastlingSide }
  | { readonly code: 'castling-out-of-check' }
  | { readonly code: 'castling-blocked' | 'castling-through-attack'; readonly square: Square };

export type IllegalMove =
  | { readonly code: 'empty-square'; readonly square: Square }
  | { readonly code: 'not-your-piece'; readonly piece: PieceOnSquare }
  | {
      readonly code: 'obstacle';
      readonly piece: PieceOnSquare;
      readonly to: Square;
      readonly obstacle: Obstacle;
    }
  | {
      readonly code: 'pinned' | 'still-in-check' | 'into-check';
      readonly piece: PieceOnSquare;
      readonly attacker: PieceOnSquare;
    }
  | IllegalCastling;

/** The cause, for a move that is not legal and is not castling. */
export function whyIllegal(position: Position, move: Move): IllegalMove {
  const { board, turn } = position;
  const { from, to } = move;
  const mover = board.at(from);
  if (!mover) return { code: 'empty-square', square: from };
  const piece = { role: mover.role, square: from };
  if (mover.color !== turn) return { code: 'not-your-piece', piece };
  if (!mover.canMoveTo(position, from, to)) {
    return { code: 'obstacle', piece, to, obstacle: mover.obstacle(position, from, to) };
  }

  const after = position.play(move);
  const square = after.attackersOfKing(turn)[0];
  if (square === undefined) throw new Error('Asked why a legal move is illegal');
  const attacker = { role: after.board.at(square)!.role, square };
  if (from === position.kingSquare(turn)) return { code: 'into-check', piece, attacker };
  return {
    code: position.attackersOfKing(turn).includes(square) ? 'still-in-check' : 'pinned',
    piece,
    attacker,
  };
}

/** The castling move of the side to move, if it still has that right. It may not be legal just now. */
export function castlingMove(position: Position, side: CastlingSide): Move | undefined {
  const from = position.kingSquare(position.turn);
  const to = position.castlingRooks.find(
    (rook) =>
      rowOf(rook) === rowOf(from) &&
      position.board.at(rook)?.color === position.turn &&
      castlingSide(from, rook) === side,
  );
  return to === undefined ? undefined : { from, to };
}

/** The cause, for castling that is not legal. */
export function whyNoCastling(position: Position, side: CastlingSide): IllegalCastling {
  const move = castlingMove(position, side);
  if (!move) return { code: 'castling-right-lost', side };
  if (position.isCheck()) return { code: 'castling-out-of-check' };
  const blocker = castlingBlocker(position.board, move.from, move.to);
  if (blocker !== undefined) return { code: 'castling-blocked', square: blocker };
  return { code: 'castling-through-attack', square: attackedOnCastlingPath(position, move) ?? move.from };
}
