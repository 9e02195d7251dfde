import type { Color } from './color.js';
import { inHand } from './extras.js';
import { attackedOnCastlingPath } from './legal-moves.js';
import { dropsOf, type Move } from './move.js';
import type { MoveFacts } from './notation/move-facts.js';
import { pieceOf } from './pieces/index.js';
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
  | { readonly code: 'no-castling' | 'castling-out-of-check' }
  | { readonly code: 'castling-blocked' | 'castling-through-attack'; readonly square: Square };

/** A variant's own reason against a move that the piece could make. */
export type Forbidden =
  | { readonly code: 'must-capture'; readonly captures: readonly MoveFacts[] }
  | { readonly code: 'king-cannot-capture' | 'gives-check' }
  | { readonly code: 'blows-up-own-king' | 'castling-through-attack'; readonly square: Square };

type IllegalDrop =
  | { readonly code: 'no-drops' | 'pawn-dropped-on-edge' }
  | { readonly code: 'not-in-pocket'; readonly role: Role; readonly pocket: readonly Role[] }
  | { readonly code: 'drop-on-piece'; readonly piece: PieceOnSquare }
  | { readonly code: 'drop-in-check'; readonly attacker: PieceOnSquare };

export type IllegalMove =
  | Forbidden
  | IllegalDrop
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
  if (move.drop) return whyNoDrop(position, move.drop, move.to);
  const { board, turn } = position;
  const { from, to } = move;
  const mover = board.at(from);
  if (!mover) return { code: 'empty-square', square: from };
  const piece = { role: mover.role, square: from };
  if (mover.color !== turn) return { code: 'not-your-piece', piece };
  if (!mover.canMoveTo(position, from, to)) {
    return { code: 'obstacle', piece, to, obstacle: mover.obstacle(position, from, to) };
  }
  const forbidden = position.rules.whyForbidden(position, move);
  if (forbidden) return forbidden;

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

/** Whether the side to move has a capture, and so must make one. */
export function isCaptureForced(position: Position): boolean {
  return position.rules.forcesCaptures && position.legalMoves().some((move) => position.isCapture(move));
}

function whyNoDrop(position: Position, role: Role, to: Square): IllegalDrop {
  const { board, turn, extras } = position;
  if (!extras.pockets) return { code: 'no-drops' };
  if (extras.pockets[turn][role] === 0) return { code: 'not-in-pocket', role, pocket: inHand(extras, turn) };
  const pieceOn = (square: Square): PieceOnSquare => ({ role: board.at(square)!.role, square });
  if (board.at(to)) return { code: 'drop-on-piece', piece: pieceOn(to) };
  if (!pieceOf(turn, role).mayBeDroppedOn(to)) return { code: 'pawn-dropped-on-edge' };
  const square = position.play(dropsOf(role)[to]!).attackersOfKing(turn)[0];
  if (square === undefined) throw new Error('Asked why a legal drop is illegal');
  return { code: 'drop-in-check', attacker: pieceOn(square) };
}

/** A side's castling move, if it still has that right. It may not be legal just now. */
export function castlingMove(
  position: Position,
  side: CastlingSide,
  color: Color = position.turn,
): Move | undefined {
  const from = position.kingSquare(color);
  if (from === undefined) return undefined;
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
): IllegalCastling | Forbidden {
  if (!position.rules.hasCastling || !position.rules.isRoyal(position.turn)) return { code: 'no-castling' };
  const move = castlingMove(position, side);
  if (!move) return { code: 'castling-right-lost', side, loss: castlingLoss(position, side, earlier) };
  if (position.isCheck()) return { code: 'castling-out-of-check' };
  const blocker = castlingBlocker(position.board, move.from, move.to);
  if (blocker !== undefined) return { code: 'castling-blocked', square: blocker };
  const square = attackedOnCastlingPath(position, move) ?? move.from;
  return position.rules.whyForbidden(position, move) ?? { code: 'castling-through-attack', square };
}

function castlingLoss(position: Position, side: CastlingSide, earlier: readonly Position[]): CastlingLoss {
  const { turn } = position;
  if (earlier.length === 0) return 'unknown';
  const last = earlier.findLastIndex((held) => castlingMove(held, side, turn));
  const [before, after = position] = [earlier[last], earlier[last + 1]];
  if (!before) return 'not-given';
  if (before.turn !== turn) return 'rook-taken';
  const rook = castlingMove(before, side)!.to;
  // Only an explosion removes the mover's own pieces.
  if (after.board.pieces(turn).length < before.board.pieces(turn).length && !after.board.at(rook))
    return 'rook-taken';
  // In Chess960 a king can castle without leaving its square, and the rook then stays at home.
  const rookStayed = after.board.at(rook)?.role === 'rook';
  return rookStayed || before.kingSquare(turn) !== after.kingSquare(turn) ? 'king-moved' : 'rook-moved';
}
