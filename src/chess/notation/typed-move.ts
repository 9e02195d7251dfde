import { homeRow } from '../color.js';
import { castlingMove, type IllegalMove, whyIllegal, whyNoCastling } from '../illegal-move.js';
import type { Move } from '../move.js';
import { type CastlingSide, castlingSide, castlingTargets } from '../pieces/king.js';
import type { Position } from '../position.js';
import { ok, type Result, refuse } from '../result.js';
import type { Role } from '../role.js';
import { columnOf, rowOf, type Square, squareAt } from '../square.js';
import {
  bareSan,
  type MovePattern,
  type PiecePattern,
  parseMovePatterns,
  type SyntaxFault,
  trimMoveText,
} from './move-pattern.js';
import { makeSan, parseSan } from './san.js';

export const MOVE_LENGTH_LIMIT = 100;

export type MoveRefusal =
  | SyntaxFault
  | IllegalMove
  | { readonly code: 'ambiguous'; readonly candidates: readonly string[] }
  | { readonly code: 'no-such-piece'; readonly role: Role; readonly row?: number; readonly column?: number }
  | { readonly code: 'other-piece-there'; readonly role: Role; readonly square: Square }
  | { readonly code: 'none-can-reach'; readonly role: Role; readonly to: Square }
  | { readonly code: 'no-such-capture' | 'bad-promotion' | 'not-a-promotion' };

/** Finds the one legal move that a person's text means. It never guesses between several. */
export function readTypedMove(position: Position, text: string): Result<Move, MoveRefusal> {
  if (text.length > MOVE_LENGTH_LIMIT) return refuse({ code: 'not-a-move' });
  const trimmed = trimMoveText(text);
  const exact = parseSan(position, trimmed) ?? parseSan(position, bareSan(trimmed));
  if (exact) return ok(exact);

  const parsed = parseMovePatterns(trimmed);
  if (!parsed.ok) return parsed;
  const patterns = likeliestFirst(position, parsed.value, bareSan(trimmed));
  const matches = [...new Set(patterns.flatMap((pattern) => matchingMoves(position, pattern)))];
  if (matches.length === 1) return ok(matches[0]!);
  if (matches.length === 0) return refuse(whyNoMatch(position, patterns[0]!));
  return refuse({ code: 'ambiguous', candidates: matches.map((move) => makeSan(position, move)) });
}

/** Orders the two readings of a leading `b`: the file, then the bishop. */
function likeliestFirst(position: Position, patterns: MovePattern[], text: string): MovePattern[] {
  const [asFile, asBishop] = patterns;
  if (asFile?.kind !== 'piece' || !asBishop) return patterns;
  const from = namedOrigin(asFile);
  // "b1c3" with a piece on b1 is about that piece, even when it is pinned and a bishop could go to c3.
  if (from !== undefined && position.board.at(from)?.color === position.turn) return [asFile];
  return from === undefined && text.startsWith('B') ? [asBishop, asFile] : patterns;
}

function matchingMoves(position: Position, pattern: MovePattern): Move[] {
  const legal = position.legalMoves();
  const castles = (side: CastlingSide | undefined): Move[] =>
    legal.filter((move) => position.isCastling(move) && (!side || castlingSide(move.from, move.to) === side));
  if (pattern.kind === 'castling') return castles(pattern.side);

  const matches = legal.filter(
    (move) =>
      fitsRoute(position, pattern, move) &&
      fitsCapture(position, pattern, move) &&
      move.promotion === (pattern.promotion ?? (move.promotion && 'queen')),
  );
  const side = matches.length === 0 && !pattern.promotion ? impliedCastling(position, pattern) : undefined;
  return side ? castles(side) : matches;
}

function fitsOrigin(position: Position, pattern: PiecePattern, from: Square): boolean {
  return (
    (pattern.role === undefined || position.board.at(from)?.role === pattern.role) &&
    (pattern.fromRow === undefined || rowOf(from) === pattern.fromRow) &&
    (pattern.fromColumn === undefined || columnOf(from) === pattern.fromColumn)
  );
}

function fitsRoute(position: Position, pattern: PiecePattern, move: Move): boolean {
  return (pattern.to === undefined || move.to === pattern.to) && fitsOrigin(position, pattern, move.from);
}

function fitsCapture(position: Position, { takes }: PiecePattern, move: Move): boolean {
  if (!takes) return true;
  const victim = position.capturedBy(move);
  return takes === true ? victim !== undefined : victim?.role === takes;
}

/** The castling that a king's move onto its rook, or of two squares or more to its castling square, stands for. */
function impliedCastling(position: Position, pattern: PiecePattern): CastlingSide | undefined {
  const { board, turn } = position;
  const king = position.kingSquare(turn);
  const { to } = pattern;
  if (to === undefined || pattern.takes || !fitsOrigin(position, pattern, king)) return undefined;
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

function namedOrigin({ fromRow, fromColumn }: PiecePattern): Square | undefined {
  return fromRow === undefined || fromColumn === undefined ? undefined : squareAt(fromRow, fromColumn);
}

function whyNoMatch(position: Position, pattern: MovePattern): MoveRefusal {
  if (pattern.kind === 'castling') {
    return whyNoCastling(
      position,
      pattern.side ?? (castlingMove(position, 'kingside') ? 'kingside' : 'queenside'),
    );
  }
  const { to, role, promotion } = pattern;
  const onRoute = position.legalMoves().filter((move) => fitsRoute(position, pattern, move));
  if (to === undefined || onRoute.length > 0) {
    if (!promotion) return { code: 'no-such-capture' };
    return { code: onRoute.some((move) => move.promotion) ? 'bad-promotion' : 'not-a-promotion' };
  }
  const side = impliedCastling(position, pattern);
  if (side) return promotion ? { code: 'not-a-promotion' } : whyNoCastling(position, side);

  const from = namedOrigin(pattern);
  if (from !== undefined) {
    const piece = position.board.at(from);
    if (role && piece?.color === position.turn && piece.role !== role) {
      return { code: 'other-piece-there', role: piece.role, square: from };
    }
    return whyIllegal(position, { from, to });
  }
  if (!role) return { code: 'no-such-capture' };

  const causes = position.board
    .pieces(position.turn)
    .filter(({ square }) => fitsOrigin(position, pattern, square))
    .map(({ square }) => whyIllegal(position, { from: square, to }))
    .sort((a, b) => nearness(b) - nearness(a));
  const [nearest] = causes;
  if (!nearest) return { code: 'no-such-piece', role, row: pattern.fromRow, column: pattern.fromColumn };
  return causes.length > 1 && nearness(nearest) === 0 ? { code: 'none-can-reach', role, to } : nearest;
}

/** Of several pieces that fit the text, the one that came nearest to a legal move is the one that was meant. */
function nearness(cause: IllegalMove): number {
  if (cause.code !== 'obstacle') return 3;
  if (cause.obstacle.code === 'wrong-shape') return 0;
  return cause.obstacle.code === 'blocked' ? 1 : 2;
}
