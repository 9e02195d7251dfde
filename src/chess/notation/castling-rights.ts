import type { ReadonlyBoard } from '../board.js';
import { type Color, homeRow } from '../color.js';
import { pieceOf } from '../pieces/index.js';
import { type CastlingSide, castlingSide } from '../pieces/king.js';
import type { Position } from '../position.js';
import { columnOf, rowOf, squareAt } from '../square.js';
import { STANDARD_START, type Variant } from '../variant.js';
import { castlingRook } from './fen.js';

export interface CastlingRight {
  readonly color: Color;
  readonly side: CastlingSide;
}

/** What a person should be told of the castling field that they gave. */
export type CastlingNote =
  | { readonly code: 'rights-dropped'; readonly rights: readonly CastlingRight[] }
  | { readonly code: 'taken-for-chess960' | 'no-castling' };

/** One letter of a castling field, set against the board. */
interface Claim extends CastlingRight {
  readonly letter: string;
  readonly isPossible: boolean;
  readonly kingColumn: number;
  readonly rookColumn: number;
}

const KING_COLUMN = 4;

/** The part of a castling field that the pieces bear out. `variant` is the one asked for, if any. */
export function mendCastling(
  position: Position,
  field: string,
  variant: Variant | undefined,
): { field: string; note?: CastlingNote } {
  const claims = [...new Set(field.replace('-', ''))].map((letter) => claimOf(position, letter));
  if (!position.rules.hasCastling && claims.length > 0) return { field: '-', note: { code: 'no-castling' } };
  const sign = variant === 'chess960' ? 'sure' : signOfChess960(position.board, claims);
  const isChess960 = sign === 'sure' || (sign === 'likely' && variant === undefined);
  const holding = claims.filter((claim) => claim.isPossible && (isChess960 || isStandard(claim)));
  const kept = holding.filter((claim) => holding.find((other) => isSameRight(claim, other)) === claim);
  const rights = claims.filter((claim) => !kept.includes(claim)).map(({ color, side }) => ({ color, side }));

  const mended = kept.map(({ letter }) => letter).join('') || '-';
  if (rights.length > 0) return { field: mended, note: { code: 'rights-dropped', rights } };
  if (sign === 'likely') return { field: mended, note: { code: 'taken-for-chess960' } };
  return { field: mended };
}

function claimOf(position: Position, letter: string): Claim {
  const name = letter.toLowerCase();
  const color = name === letter ? 'black' : 'white';
  const royal = position.kingSquare(color);
  const [king, rook] = [royal ?? squareAt(homeRow(color), KING_COLUMN), castlingRook(position.board, letter)];
  const named = name === 'k' ? 'kingside' : name === 'q' ? 'queenside' : undefined;
  return {
    letter,
    color,
    side: named ?? castlingSide(squareAt(homeRow(color), columnOf(king)), rook),
    isPossible:
      royal !== undefined &&
      !position.extras.promoted?.includes(rook) &&
      rowOf(king) === homeRow(color) &&
      position.board.at(rook) === pieceOf(color, 'rook'),
    kingColumn: columnOf(king),
    rookColumn: columnOf(rook),
  };
}

function isStandard({ kingColumn, rookColumn }: Claim): boolean {
  return kingColumn === KING_COLUMN && rookColumn % 7 === 0;
}

function isSameRight(one: CastlingRight, other: CastlingRight): boolean {
  return one.color === other.color && one.side === other.side;
}

/** Board editors leave `KQkq` on a position whatever has moved, and X-FEN writes Chess960 with the same letters. */
function signOfChess960(board: ReadonlyBoard, claims: readonly Claim[]): 'sure' | 'likely' | 'none' {
  if (claims.some(({ letter }) => /[a-h]/i.test(letter))) return 'sure';
  if (claims.every(isStandard) || !fitOneStart(claims)) return 'none';
  if (hasShuffledPair(board)) return 'sure';
  return claims.length === 4 && isOneMoveFromStandard(claims) ? 'none' : 'likely';
}

/** In Chess960 both sides start alike, with the king between its rooks. */
function fitOneStart(claims: readonly Claim[]): boolean {
  return claims.every(
    (claim) =>
      claim.isPossible &&
      claim.kingColumn % 7 !== 0 &&
      claims.every(
        (other) =>
          other.kingColumn === claim.kingColumn &&
          (other.side !== claim.side || other.rookColumn === claim.rookColumn),
      ),
  );
}

/** Like pieces face each other from the home ranks, on a file where standard chess has neither. */
function hasShuffledPair(board: ReadonlyBoard): boolean {
  return board
    .pieces('white')
    .some(
      ({ piece: { role }, square }) =>
        rowOf(square) === homeRow('white') &&
        role !== 'king' &&
        role !== 'rook' &&
        STANDARD_START.board.at(square)?.role !== role &&
        board.at(squareAt(homeRow('black'), columnOf(square))) === pieceOf('black', role),
    );
}

/** As after 1. Rb1 Rb8, or 1. Kf1 Kf8. */
function isOneMoveFromStandard(claims: readonly Claim[]): boolean {
  const white = claims.filter(({ color }) => color === 'white');
  const movedRooks = white.filter(({ rookColumn }) => rookColumn % 7 !== 0).length;
  return white.every(({ kingColumn }) => Math.abs(kingColumn - KING_COLUMN) + movedRooks === 1);
}
