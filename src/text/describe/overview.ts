import { COLORS } from '../../chess/color.js';
import { castlingSide } from '../../chess/pieces/king.js';
import type { Position } from '../../chess/position.js';
import { squareName } from '../../chess/square.js';
import { listed, sideName } from '../phrases.js';
import { positionLines } from '../position.js';
import type { Answerer } from './question.js';

export const overviewAnswer: Answerer = (text, { history: { position, lastPly }, isOver }) =>
  /^(all( pieces)?|pieces|(whole )?(board|position)|everything|)$/.test(text)
    ? [...positionLines(position, lastPly, isOver), ...rightsLines(position)]
    : undefined;

function rightsLines(position: Position): string[] {
  const castling = COLORS.flatMap((color) => {
    const rooks = position.castlingRooks.filter((rook) => position.board.at(rook)?.color === color);
    const sides = rooks.map((rook) => castlingSide(position.kingSquare(color)!, rook));
    return sides.length > 0 ? `${sideName(color)} may still castle ${listed(sides, 'or')}.` : [];
  });
  const enPassant = position.legalEnPassant();
  return enPassant === undefined
    ? castling
    : [...castling, `En passant is possible on ${squareName(enPassant)}.`];
}
