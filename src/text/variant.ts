// What the variants add to a position and to a move, in words.

import { COLORS, type Color, opposite } from '../chess/color.js';
import { CHECKS_TO_WIN, inHand } from '../chess/extras.js';
import type { Ply } from '../chess/history.js';
import { isCaptureForced } from '../chess/illegal-move.js';
import type { Position } from '../chess/position.js';
import { columnOf, rankName, rowOf, type Square, squareName } from '../chess/square.js';
import { VARIANT_NAMES, type Variant } from '../chess/variant.js';
import { listed, rolesText, sideName } from './phrases.js';

/** Enough for a newcomer to play: what is different, and how to win. */
export const VARIANT_RULES: Readonly<Partial<Record<Variant, readonly [string, string]>>> = {
  crazyhouse: [
    'What you capture goes into your pocket. In place of a move, drop a piece from it on an empty square: `N@f3`.',
    'Checkmate wins, by a drop too. Pawns are not dropped on rank 1 or 8.',
  ],
  atomic: [
    'A capture blows up both pieces, and all but pawns on the squares around. Kings cannot capture.',
    'Blow up the enemy king or checkmate it. Kings that touch cannot be checked.',
  ],
  antichess: [
    'If you can capture, you must. The king is an ordinary piece: there is no check and no castling.',
    'You win by losing all your pieces, or by having no move.',
  ],
  horde: [
    'White has 36 pawns and no king. Pawns on the first rank may also step two squares.',
    "White wins by checkmate, and Black by taking all of White's pieces.",
  ],
  kingofthehill: [
    'The hill is the centre: d4, e4, d5 and e5.',
    'Bring your king safely onto it to win. Checkmate wins too.',
  ],
  threecheck: [
    'Every check that you give is counted. A double check counts once.',
    'Your third check wins, and so does checkmate.',
  ],
  racingkings: [
    'Both kings race up the board. No move may give check or walk into one.',
    'The first king on rank 8 wins. If Black arrives straight after White, it is a draw.',
  ],
};

/** None for standard chess, which goes without saying. */
export function variantLabel(variant: Variant): string | undefined {
  return variant === 'standard' ? undefined : VARIANT_NAMES[variant];
}

/** Two lines, the first after the variant's name. None where the rules are the standard ones. */
export function rulesLines(variant: Variant, emphasis = ''): string[] {
  const [first, second] = VARIANT_RULES[variant] ?? [];
  return first && second ? [`${emphasis}${VARIANT_NAMES[variant]}:${emphasis} ${first}`, second] : [];
}

/** For someone who gave a variant with a PGN. */
export function byItsTagText(variant: Variant): string {
  return `A PGN goes by its own tag. Leave out the variant, and put \`[Variant "${VARIANT_NAMES[variant]}"]\` before moves that have none.`;
}

export function pocketText({ extras }: Position, color: Color): string {
  return `${sideName(color)}'s pocket: ${rolesText(inHand(extras, color)) || 'empty'}.`;
}

export function pocketLines(position: Position): string[] {
  if (!position.extras.pockets) return [];
  const promoted = position.extras.promoted?.toSorted((a, b) => a - b).map(squareName) ?? [];
  return [
    ...COLORS.map((color) => pocketText(position, color)),
    ...(promoted.length > 0 ? [`Promoted, and a pawn again if taken: ${listed(promoted)}.`] : []),
  ];
}

export function checksText({ extras: { checks } }: Position): string | undefined {
  return checks && `Checks given, of ${CHECKS_TO_WIN}: White ${checks.white}, Black ${checks.black}.`;
}

export function goalText({ rules: { goalSquares } }: Position): string | undefined {
  const [first] = goalSquares;
  if (first === undefined) return undefined;
  return goalSquares.every((square) => rowOf(square) === rowOf(first))
    ? `The finish is rank ${rankName(rowOf(first))}.`
    : `The hill is ${listed(goalSquares.map(squareName))}.`;
}

/** The pockets and the checks given, as far as the position has them. */
export function holdingsLines(position: Position): string[] {
  return [pocketLines(position), checksText(position) ?? []].flat();
}

/** All that the variant adds to the picture of a position. */
export function extrasLines(position: Position): string[] {
  return [holdingsLines(position), goalText(position) ?? []].flat();
}

/** What the side to move has no choice about, to follow "must". */
export function dutyText(position: Position): string | undefined {
  if (isCaptureForced(position)) return 'capture';
  const rival = position.kingSquare(opposite(position.turn));
  const isLastChance = rival !== undefined && position.rules.goalSquares.includes(rival) && !position.end();
  return isLastChance ? `reach rank ${rankName(rowOf(rival))} now to draw` : undefined;
}

/** What went up with the two pieces of a capture. */
export function explosionText(ply: Ply): string | undefined {
  const { before, move } = ply;
  const [centre, ...caught] = before.rules.blast(ply);
  if (centre === undefined) return undefined;
  const named = (square: Square): string => {
    const { color, role } = before.board.at(square)!;
    return `${sideName(color)}'s ${role} ${squareName(square)}`;
  };
  const others = caught.toSorted((a, b) => columnOf(a) - columnOf(b) || b - a).map(named);
  const victims = listed([`the capturing ${before.mover(move).role}`, ...others]);
  return `The explosion on ${squareName(centre)} also removed ${victims}.`;
}
