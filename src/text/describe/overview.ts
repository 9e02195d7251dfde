import { COLORS } from '../../chess/color.js';
import { castlingSide } from '../../chess/pieces/king.js';
import type { Position } from '../../chess/position.js';
import { squareName } from '../../chess/square.js';
import { positionLines } from '../position.js';
import type { Reader } from '../reader.js';
import type { Answerer } from './question.js';

export const overviewAnswer: Answerer = (text, { reader, history: { position, lastPly }, isOver }) =>
  /^(all( pieces)?|pieces|(whole )?(board|position)|everything|)$/.test(text)
    ? [...positionLines(reader, position, lastPly, isOver), ...rightsLines(reader, position)]
    : undefined;

function rightsLines(reader: Reader, position: Position): string[] {
  const castling = COLORS.flatMap((color) => {
    const rooks = position.castlingRooks.filter((rook) => position.board.at(rook)?.color === color);
    const sides = rooks.map((rook) => castlingSide(position.kingSquare(color)!, rook));
    return sides.length > 0
      ? reader.say('describe-may-still-castle', {
          color,
          sides: reader.list(
            sides.map((side) => reader.noun(side)),
            'or',
          ),
        })
      : [];
  });
  const enPassant = position.legalEnPassant();
  return enPassant === undefined
    ? castling
    : [...castling, reader.say('describe-en-passant-possible', { square: squareName(enPassant) })];
}
