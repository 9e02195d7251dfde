import { homeRow, opposite } from '../../color.js';
import { castlingMove } from '../../illegal-move.js';
import type { Move } from '../../move.js';
import { type CastlingSide, castlingSide, castlingTargets } from '../../pieces/king.js';
import type { Position } from '../../position.js';
import { columnOf, rowOf, type Square } from '../../square.js';
import { type Claims, targetOf } from './claims.js';

/** A respect in which claims can be untrue of a move. */
export type Aspect =
  'number' | 'color' | 'role' | 'origin' | 'target' | 'capture' | 'en-passant' | 'promotion';

/** Where claims are untrue of a move. A promotion with no piece named is to a queen. */
export function untrueAspects(position: Position, claims: Claims, move: Move): Aspect[] {
  const victim = position.capturedBy(move);
  const castled = position.isCastling(move) ? castlingSide(move.from, move.to) : undefined;
  const truths: Record<Aspect, boolean> = {
    number: fitsNumber(position, claims),
    color: fitsColors(position, claims),
    role: agrees(claims.role, position.mover(move).role),
    // A drop is never filled in: `Nf3` names a knight on the board.
    origin: claims.drops ? move.drop !== undefined : !move.drop && isFrom(claims, move.from),
    target: claims.castles
      ? castled !== undefined && agrees(claims.side, castled)
      : agrees(claims.toRow, rowOf(move.to)) && agrees(claims.toColumn, columnOf(move.to)),
    capture: !claims.takes || (victim !== undefined && agrees(claims.victim, victim.role)),
    'en-passant': !claims.isEnPassant || (victim !== undefined && !position.board.at(move.to)),
    promotion: fitsPromotion(claims, move),
  };
  return (Object.keys(truths) as Aspect[]).filter((aspect) => !truths[aspect]);
}

/** Those of the moves of which all the claims are true. */
export function movesFitting(position: Position, claims: Claims, moves: readonly Move[]): Move[] {
  const fitting = (wanted: Claims): Move[] => {
    const target = targetOf(wanted);
    return moves.filter(
      (move) => agrees(target, move.to) && untrueAspects(position, wanted, move).length === 0,
    );
  };
  const found = fitting(claims);
  const castling = found.length === 0 && asCastling(position, claims);
  return castling ? fitting(castling) : found;
}

/** A king's move onto its rook, or of two squares or more to its castling square, is castling. */
export function asCastling(position: Position, claims: Claims): Claims | undefined {
  const side = impliedSide(position, claims);
  return side && { ...claims, toRow: undefined, toColumn: undefined, castles: true, side };
}

export function fitsNumber({ turn, fullmoves }: Position, { moveNumber, hasEllipsis }: Claims): boolean {
  return agrees(moveNumber, fullmoves) && (!hasEllipsis || turn === 'black');
}

export function fitsColors({ turn }: Position, { color, victimColor }: Claims): boolean {
  return agrees(color, turn) && agrees(victimColor, opposite(turn));
}

export function isFrom({ fromRow, fromColumn }: Claims, square: Square): boolean {
  return agrees(fromRow, rowOf(square)) && agrees(fromColumn, columnOf(square));
}

export function agrees<Value>(claimed: Value | undefined, actual: Value): boolean {
  return claimed === undefined || claimed === actual;
}

function fitsPromotion({ promotes, underpromotes, promotion: named }: Claims, { promotion }: Move): boolean {
  if (!promotion) return !promotes;
  return underpromotes ? promotion !== 'queen' && agrees(named, promotion) : promotion === (named ?? 'queen');
}

function impliedSide(position: Position, claims: Claims): CastlingSide | undefined {
  const { board, turn } = position;
  const king = position.kingSquare(turn);
  const to = targetOf(claims);
  if (
    king === undefined ||
    to === undefined ||
    claims.takes ||
    claims.drops ||
    !agrees(claims.role, 'king') ||
    !isFrom(claims, king)
  )
    return undefined;
  if (rowOf(king) !== homeRow(turn) || rowOf(to) !== rowOf(king)) return undefined;
  const ontoRook = board.at(to)?.role === 'rook' && board.at(to)?.color === turn;
  const isFar = Math.abs(to - king) > 1;
  const meansCastling = ontoRook
    ? isFar || position.castlingRooks.includes(to)
    : isFar && to === castlingTargets(king, to).king;
  if (!meansCastling) return undefined;
  const side = castlingSide(king, to);
  const rook = castlingMove(position, side)?.to;
  return ontoRook && rook !== undefined && rook !== to ? undefined : side;
}
