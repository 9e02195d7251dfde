import { COLORS, type Color, opposite } from '../../chess/color.js';
import type { Position } from '../../chess/position.js';
import { ROLES, type Role, roleOfLetter } from '../../chess/role.js';
import { parseSquare, type Square, squareAt, squareName } from '../../chess/square.js';
import type { Scene } from './question.js';

/** Patterns for a square, by name or by indices, and for whose a piece is. Neither has a group of its own. */
export const SQUARE = '(?:square )?(?:[a-h][1-8]|(?:row )?[0-7] ?(?:col(?:umn)? )?[0-7])(?: square)?';
export const OWNER = 'whites?|blacks?|(?:my )?(?:opponents?|enemy)|their|his|her|my own|my|mine|our';

const WHOLE_SQUARE = new RegExp(`^${SQUARE}$`);
const KIND = new RegExp(
  `^(?:all (?:of )?)?(?:(${OWNER})(?: |$))?(?:(${ROLES.join('|')}|[kqrbnp]|piece)s?)?$`,
);
const PIECE_ON_SQUARE = new RegExp(`^(.+?) (?:on |at )?(${SQUARE})$`);

export interface Kind {
  /** Empty if an onlooker has said "my" or "their". */
  readonly colors: readonly Color[];
  /** Undefined for every piece. */
  readonly role: Role | undefined;
}

export function namedSquare(text: string): Square | undefined {
  if (!WHOLE_SQUARE.test(text)) return undefined;
  const [row, column] = text.match(/\d/g) ?? [];
  return column ? squareAt(Number(row), Number(column)) : parseSquare(text.replace(/square| /g, ''));
}

/** Both colours if no owner is named, and none if that depends on a side that the asker lacks. */
export function colorsOf(owner: string | undefined, side: Color | undefined): readonly Color[] {
  if (owner === undefined) return COLORS;
  const named = COLORS.find((color) => owner.startsWith(color));
  if (named) return [named];
  if (!side) return [];
  return [/^(my own|my|mine|our)$/.test(owner) ? side : opposite(side)];
}

/** `knights`, `my king`, `white pieces` or `black`. */
export function namedKind(text: string, side: Color | undefined): Kind | undefined {
  const [, owner, name = ''] = KIND.exec(text) ?? [];
  if (!owner && !name) return undefined;
  return { colors: colorsOf(owner, side), role: ROLES.find((role) => role === name) ?? roleOfLetter(name) };
}

function squaresOfKind({ board }: Position, { colors, role }: Kind): Square[] {
  return colors
    .flatMap((color) => board.pieces(color))
    .filter(({ piece }) => !role || piece.role === role)
    .map(({ square }) => square);
}

/** Says something of each square that is meant by `e4`, `my knights` or `the rook on a1`, or why there is none. */
export function aboutSubject(
  subject: string,
  { reader, history: { position }, side }: Scene,
  about: (square: Square) => string | readonly string[],
): string[] | undefined {
  const alone = namedSquare(subject);
  if (alone !== undefined) return [about(alone)].flat();

  const [, kindText = subject, squareText = ''] = PIECE_ON_SQUARE.exec(subject) ?? [];
  const kind = namedKind(kindText, side);
  if (!kind) return undefined;
  if (kind.colors.length === 0) return [reader.say('describe-onlooker')];
  const place = namedSquare(squareText);
  const squares = squaresOfKind(position, kind).filter((square) => place === undefined || square === place);
  if (squares.length > 0) return squares.flatMap((square) => about(square));
  return [
    reader.say('describe-no-such-piece', {
      color: kind.colors.length === 1 ? kind.colors[0]! : 'any',
      role: kind.role ?? 'any',
      square: place === undefined ? 'any' : squareName(place),
    }),
  ];
}
