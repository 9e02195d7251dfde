import type { Position } from '../../chess/position.js';
import {
  columnOf,
  columnOfFile,
  fileName,
  rankName,
  rowOf,
  rowOfRank,
  SQUARES,
  type Square,
  squareName,
} from '../../chess/square.js';
import type { Reader } from '../reader.js';
import type { Answerer } from './question.js';

export const rankOrFileAnswer: Answerer = (text, { reader, history: { position } }) => {
  const compact = text.replace(/^on /, '').replaceAll(' ', '');

  const rank = /^(?:rank)?([1-8])(?:st|nd|rd|th)?(?:rank)?$/.exec(compact)?.[1];
  const row = rank ? rowOfRank(rank) : Number(/^row([0-7])$/.exec(compact)?.[1]);
  if (!Number.isNaN(row)) {
    const squares = SQUARES.filter((square) => rowOf(square) === row);
    return [lineText(reader, position, reader.say('describe-rank', { rank: rankName(row) }), squares)];
  }

  const file = /^(?:file)?([a-h])(?:file)?$/.exec(compact)?.[1];
  const column = file ? columnOfFile(file) : Number(/^col(?:umn)?([0-7])$/.exec(compact)?.[1]);
  if (Number.isNaN(column)) return undefined;
  const squares = SQUARES.filter((square) => columnOf(square) === column).reverse();
  return [lineText(reader, position, reader.say('describe-file', { file: fileName(column) }), squares)];
};

/** What stands on some squares, in their order. */
export function lineText(
  reader: Reader,
  { board }: Position,
  title: string,
  squares: readonly Square[],
): string {
  const pieces = squares.flatMap((square) => {
    const piece = board.at(square);
    return piece
      ? reader.say('describe-piece', { color: piece.color, role: piece.role, square: squareName(square) })
      : [];
  });
  return pieces.length > 0 ? `${title}: ${pieces.join(', ')}.` : reader.say('describe-line-empty', { title });
}
