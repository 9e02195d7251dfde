import { NORTH_EAST, ray, reverse, SOUTH_EAST } from '../../chess/geometry.js';
import type { Position } from '../../chess/position.js';
import { isLight, SQUARES, type Square, squareName } from '../../chess/square.js';
import type { Reader } from '../reader.js';
import { lineText } from './lines.js';
import { type Answerer, firstMatch } from './question.js';
import { aboutSubject, namedSquare, SQUARE } from './subject.js';

type Diagonal = readonly Square[];

/** Each runs from left to right, as White sees it. A corner alone is no diagonal. */
const ALL: readonly Diagonal[] = [NORTH_EAST, SOUTH_EAST].flatMap((direction) =>
  SQUARES.filter((square) => ray(square, reverse(direction)).length === 0)
    .map((edge) => [edge, ...ray(edge, direction)])
    .filter((squares) => squares.length > 1),
);
const LONG = ALL.filter((squares) => squares.length === 8);

const ENDS = `(?:from |between |through )?(${SQUARE}) ?(?:to |and )?(${SQUARE})`;
const BY_TWO_SQUARES = [new RegExp(`^diagonals? (?:of )?${ENDS}$`), new RegExp(`^${ENDS} diagonal$`)];
const BY_SUBJECT = [/^diagonals? (?:of |through |from |for |at |on )?(.+)$/, /^(.+) diagonals?$/];

export const diagonalsAnswer: Answerer = (question, scene) => {
  const { position } = scene.history;
  const text = question.replace(/^on /, '');
  const told = (diagonals: readonly Diagonal[]): string[] =>
    diagonals.map((squares) => diagonalText(scene.reader, position, squares));

  if (/^diagonals?$/.test(text)) return [...told(LONG), scene.reader.say('describe-other-diagonals')];
  if (/^(all|every) diagonals?$/.test(text)) return told(ALL);
  const long = /^(?:(?:long|main)(?: (light|dark))?|(light|dark) (?:long|main)) diagonals?$/.exec(text);
  if (long) {
    const shade = long[1] ?? long[2];
    return told(LONG.filter(([corner]) => !shade || isLight(corner!) === (shade === 'light')));
  }

  const [from, to] = firstMatch(text, BY_TWO_SQUARES)?.map((name = '') => namedSquare(name)) ?? [];
  if (from !== undefined && to !== undefined) {
    const shared = through(from).filter((squares) => squares.includes(to));
    if (shared.length === 0)
      return [scene.reader.say('describe-share-no-diagonal', { from: squareName(from), to: squareName(to) })];
    return told(shared.map((one) => (one.indexOf(from) > one.indexOf(to) ? one.toReversed() : one)));
  }

  const [subject] = firstMatch(text, BY_SUBJECT) ?? [];
  // "White diagonals" may mean the squares' colour as well as the pieces'.
  if (!subject || /^(white|black)$/.test(subject)) return undefined;
  const lines = aboutSubject(subject, scene, (square) => told(through(square)));
  return lines && [...new Set(lines)];
};

function through(square: Square): Diagonal[] {
  return ALL.filter((squares) => squares.includes(square));
}

function diagonalText(reader: Reader, position: Position, squares: Diagonal): string {
  return lineText(
    reader,
    position,
    reader.say('describe-diagonal', { from: squareName(squares[0]!), to: squareName(squares.at(-1)!) }),
    squares,
  );
}
