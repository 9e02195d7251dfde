import { unwrap } from '../support/result.js';
import { homeRow } from './color.js';
import { parseFen } from './notation/fen.js';
import type { Position } from './position.js';
import { columnOf, rowOf } from './square.js';
import { RULES } from './variants/index.js';
import type { Rules } from './variants/rules.js';

/** What a game is played as. Chess960 is the standard rules from another start, and each of the rest has its own. */
export const VARIANTS = [
  'standard',
  'chess960',
  'crazyhouse',
  'atomic',
  'antichess',
  'horde',
  'kingofthehill',
  'threecheck',
  'racingkings',
] as const;
export type Variant = (typeof VARIANTS)[number];

/** As Lichess writes them, in PGN too. */
export const VARIANT_NAMES: Readonly<Record<Variant, string>> = {
  standard: 'Standard',
  chess960: 'Chess960',
  crazyhouse: 'Crazyhouse',
  atomic: 'Atomic',
  antichess: 'Antichess',
  horde: 'Horde',
  kingofthehill: 'King of the Hill',
  threecheck: 'Three-check',
  racingkings: 'Racing Kings',
};

export function rulesOf(variant: Variant): Rules {
  return RULES[variant === 'chess960' ? 'standard' : variant];
}

/** Chess960 has them too. Puzzles, named openings and tactical motifs hold under no others. */
export function hasStandardRules({ rules }: Position): boolean {
  return rules === RULES.standard;
}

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

const USUAL_STARTS = new Map(
  Object.values(RULES).map((rules) => [rules, unwrap(parseFen(rules.startFen, rules))]),
);

export const STANDARD_START: Position = usualStart(RULES.standard);

/** Where a game under these rules begins, unless it is shuffled or set up. */
export function usualStart(rules: Rules): Position {
  return USUAL_STARTS.get(RULES[rules.name])!;
}

/** Whether a castling right has its king or its rook off the usual square. */
export function castlesAsInChess960(position: Position): boolean {
  return position.castlingRooks.some((rook) => {
    const king = position.kingSquare(rowOf(rook) === homeRow('white') ? 'white' : 'black')!;
    return columnOf(king) !== 4 || columnOf(rook) % 7 !== 0;
  });
}

/** The least variant that allows a position. */
export function variantOf(position: Position): Variant {
  return hasStandardRules(position) && castlesAsInChess960(position) ? 'chess960' : position.rules.name;
}
