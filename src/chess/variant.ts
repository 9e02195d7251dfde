import { unwrap } from '../support/result.js';
import { homeRow } from './color.js';
import { parseFen } from './notation/fen.js';
import type { Position } from './position.js';
import { columnOf, rowOf } from './square.js';

export const VARIANTS = ['standard', 'chess960'] as const;
export type Variant = (typeof VARIANTS)[number];

export const CHESS960_COUNT = 960;

// Where the two knights stand among the five squares that the bishops and the queen leave free.
// biome-ignore format: a table
const KNIGHT_PLACES = [[0, 1], [0, 2], [0, 3], [0, 4], [1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4]] as const;

/** The start position with Scharnagl's number, from 0 to 959. */
export function chess960Position(number: number): Position {
  if (!Number.isInteger(number) || number < 0 || number >= CHESS960_COUNT) {
    throw new RangeError(`Chess960 positions are numbered 0 to 959, not ${number}`);
  }
  const others = ['r', 'k', 'r'];
  for (const place of KNIGHT_PLACES[Math.floor(number / 96)]!) others.splice(place, 0, 'n');
  others.splice(Math.floor(number / 16) % 6, 0, 'q');
  const bishops = [(number % 4) * 2 + 1, (Math.floor(number / 4) % 4) * 2];
  for (const column of bishops.toSorted((a, b) => a - b)) others.splice(column, 0, 'b');
  const rank = others.join('');
  return unwrap(parseFen(`${rank}/pppppppp/8/8/8/8/PPPPPPPP/${rank.toUpperCase()} w KQkq - 0 1`));
}

export const STANDARD_START: Position = chess960Position(518);

/** The least variant that allows a position's castling rights. */
export function variantOf(position: Position): Variant {
  const isStandard = position.castlingRooks.every((rook) => {
    const king = position.kingSquare(rowOf(rook) === homeRow('white') ? 'white' : 'black');
    return columnOf(king) === 4 && columnOf(rook) % 7 === 0;
  });
  return isStandard ? 'standard' : 'chess960';
}
