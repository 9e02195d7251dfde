import type { Color } from './color.js';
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

/** `not-given` is a set position that began without the right, and `unknown` a position with no history. */
export type CastlingLoss = 'king-moved' | 'rook-moved' | 'rook-taken' | 'not-given' | 'unknown';

export type IllegalCastling =
  | { readonly code: 'castling-right-lost'; readonly side: CastlingSide; readonly loss: CastlingLoss }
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

/** A side's castling move, if it still has that right. It may not be legal just now. */
export function castlingMove(
  position: Position,
  side: CastlingSide,
  color: Color = position.turn,
): Move | undefined {
  const from = position.kingSquare(color);
  const to = position.castlingRooks.find(
    (rook) =>
      rowOf(rook) === rowOf(from) &&
      position.board.at(rook)?.color === color &&
      castlingSide(from, rook) === side,
  );
  return to === undefined ? undefined : { from, to };
}

/** The cause, for castling that is not legal. `earlier` holds the game's positions from its start, if they are known. */
export function whyNoCastling(
  position: Position,
  side: CastlingSide,
  earlier: readonly Position[],
): IllegalCastling {
  const move = castlingMove(position, side);
  if (!move) return { code: 'castling-right-lost', side, loss: castlingLoss(position, side, earlier) };
  if (position.isCheck()) return { code: 'castling-out-of-check' };
  const blocker = castlingBlocker(position.board, move.from, move.to);
  if (blocker !== undefined) return { code: 'castling-blocked', square: blocker };
  return { code: 'castling-through-attack', square: attackedOnCastlingPath(position, move) ?? move.from };
}

function castlingLoss(position: Position, side: CastlingSide, earlier: readonly Position[]): CastlingLoss {
  const { turn } = position;
  if (earlier.length === 0) return 'unknown';
  const last = earlier.findLastIndex((held) => castlingMove(held, side, turn));
  const [before, after = position] = [earlier[last], earlier[last + 1]];
  if (!before) return 'not-given';
  if (before.turn !== turn) return 'rook-taken';
  // In Chess960 a king can castle without leaving its square, and the rook then stays at home.
  const rookStayed = after.board.at(castlingMove(before, side)!.to)?.role === 'rook';
  return rookStayed || before.kingSquare(turn) !== after.kingSquare(turn) ? 'king-moved' : 'rook-moved';
}
