// What the variants add to a position and to a move, in words.

import { COLORS, type Color, opposite } from '../chess/color.js';
import { CHECKS_TO_WIN, inHand } from '../chess/extras.js';
import type { Ply } from '../chess/history.js';
import { isCaptureForced } from '../chess/illegal-move.js';
import type { Position } from '../chess/position.js';
import { columnOf, rankName, rowOf, type Square, squareName } from '../chess/square.js';
import { VARIANT_NAMES, type Variant } from '../chess/variant.js';
import { rolesText } from './phrases.js';
import type { Reader } from './reader.js';

/** None for standard chess, which goes without saying. */
export function variantLabel(reader: Reader, variant: Variant): string | undefined {
  return variant === 'standard' ? undefined : reader.noun(variant);
}

/** Two lines, the first after the variant's name. None where the rules are the standard ones. */
export function rulesLines(reader: Reader, variant: Variant, emphasis = ''): string[] {
  if (variant === 'standard' || variant === 'chess960') return [];
  return [
    `${emphasis}${reader.noun(variant)}:${emphasis} ${reader.say(`chess-rules-${variant}`)}`,
    reader.say(`chess-goal-${variant}`),
  ];
}

/** For someone who gave a variant with a PGN. */
export function byItsTagText(reader: Reader, variant: Variant): string {
  return reader.say('chess-pgn-has-variant-tag', { variant: VARIANT_NAMES[variant] });
}

export function pocketText(reader: Reader, { extras }: Position, color: Color): string {
  const pieces = rolesText(reader, inHand(extras, color));
  return pieces ? reader.say('chess-pocket', { color, pieces }) : reader.say('chess-pocket-empty', { color });
}

export function pocketLines(reader: Reader, position: Position): string[] {
  if (!position.extras.pockets) return [];
  const promoted = position.extras.promoted?.toSorted((a, b) => a - b).map(squareName) ?? [];
  return [
    ...COLORS.map((color) => pocketText(reader, position, color)),
    ...(promoted.length > 0 ? [reader.say('chess-promoted', { promoted: reader.list(promoted) })] : []),
  ];
}

export function checksText(reader: Reader, { extras: { checks } }: Position): string | undefined {
  return (
    checks &&
    reader.say('chess-checks-given', { all: CHECKS_TO_WIN, white: checks.white, black: checks.black })
  );
}

export function goalText(reader: Reader, { rules: { goalSquares } }: Position): string | undefined {
  const [first] = goalSquares;
  if (first === undefined) return undefined;
  return goalSquares.every((square) => rowOf(square) === rowOf(first))
    ? reader.say('chess-finish-rank', { rank: rankName(rowOf(first)) })
    : reader.say('chess-hill', { squares: reader.list(goalSquares.map(squareName)) });
}

/** The pockets and the checks given, as far as the position has them. */
export function holdingsLines(reader: Reader, position: Position): string[] {
  return [pocketLines(reader, position), checksText(reader, position) ?? []].flat();
}

function starsText(reader: Reader, { extras: { stars = [] } }: Position): string | undefined {
  return stars.length > 0
    ? reader.say('chess-stars', { count: stars.length, squares: reader.list(stars.map(squareName)) })
    : undefined;
}

/** All that the variant adds to the picture of a position. */
export function extrasLines(reader: Reader, position: Position): string[] {
  return [
    holdingsLines(reader, position),
    goalText(reader, position) ?? starsText(reader, position) ?? [],
  ].flat();
}

/** What the side to move has no choice about. */
export function dutyOf(position: Position): 'capture' | 'finish' | 'none' {
  if (isCaptureForced(position)) return 'capture';
  const rival = position.kingSquare(opposite(position.turn));
  return rival !== undefined && position.rules.goalSquares.includes(rival) && !position.end()
    ? 'finish'
    : 'none';
}

/** What went up with the two pieces of a capture. */
export function explosionText(reader: Reader, ply: Ply): string | undefined {
  const { before, move } = ply;
  const [centre, ...caught] = before.rules.blast(ply);
  if (centre === undefined) return undefined;
  const named = (square: Square): string => {
    const { color, role } = before.board.at(square)!;
    return reader.say('chess-piece-of', { color, role, square: squareName(square) });
  };
  const others = caught.toSorted((a, b) => columnOf(a) - columnOf(b) || b - a).map(named);
  const victims = reader.list([reader.say('chess-capturing', { role: before.mover(move).role }), ...others]);
  return reader.say('chess-explosion', { square: squareName(centre), victims });
}
