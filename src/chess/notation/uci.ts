import { dropsOf, type Move, plainMove } from '../move.js';
import { castlingTargets } from '../pieces/king.js';
import type { Position } from '../position.js';
import { roleLetter, roleOfLetter } from '../role.js';
import { parseSquare, squareName } from '../square.js';

/** UCI as Chess960 writes it, with castling as the king onto its rook. It needs no position, so games are stored in it. */
export function makeCoordinates({ from, to, promotion, drop }: Move): string {
  if (drop) return `${roleLetter(drop)}@${squareName(to)}`;
  return squareName(from) + squareName(to) + (promotion ? roleLetter(promotion).toLowerCase() : '');
}

export function parseCoordinates(text: string): Move | undefined {
  const from = parseSquare(text.slice(0, 2));
  const to = parseSquare(text.slice(2, 4));
  if (to !== undefined && /^[PNBRQ]@..$/.test(text)) return dropsOf(roleOfLetter(text.charAt(0))!)[to];
  if (from === undefined || to === undefined) return undefined;
  if (text.length === 4) return plainMove(from, to);
  return /^[qrbnk]$/.test(text.slice(4)) ? { from, to, promotion: roleOfLetter(text.slice(4)) } : undefined;
}

/** Outside Chess960, castling is written as the king's two-square move. */
export function makeUci(position: Position, move: Move, isChess960: boolean): string {
  if (isChess960 || !position.isCastling(move)) return makeCoordinates(move);
  return makeCoordinates({ from: move.from, to: castlingTargets(move.from, move.to).king });
}

/** The legal move that the text names, with castling written either way. */
export function parseUci(position: Position, text: string): Move | undefined {
  const move = parseCoordinates(text);
  if (!move || position.isLegal(move)) return move;
  return position
    .legalMoves()
    .find((legal) => position.isCastling(legal) && makeUci(position, legal, false) === text);
}
