// Arrows and circles, as the commands that PGN's comments hold them in.
import { parseSquare, squareName } from '../square.js';
import type { Shape } from '../tree/move-tree.js';

type ShapeColor = Shape['color'];

/** What one command draws, and the command again with only what could not be read. */
export interface Drawing {
  readonly shapes: readonly Shape[];
  readonly unread: string | undefined;
}

const SHAPE_COMMAND = /^\[%(cal|csl|c_arrow|c_highlight) ?(.*)\]$/i;
const LETTERED = /^([a-z])([a-h][1-8])([a-h][1-8])?$/;
/** Chess.com's: the squares, and then names and values between semicolons. */
const WITH_FIELDS = /^([a-h][1-8])([a-h][1-8])?(?:;|$)/;
/** Not a comma within `rgba(…)`. */
const BETWEEN_ITEMS = /,(?![\d.,\s]{1,20}\))/;

/** The first four are the usual ones. ChessBase's orange, cyan and magenta take the nearest of those. */
const LETTERS: Record<string, ShapeColor> = {
  g: 'green',
  r: 'red',
  y: 'yellow',
  b: 'blue',
  o: 'yellow',
  c: 'blue',
  m: 'red',
};
/** Chess.com may name the key that was held, in place of a colour. */
const KEYS: Record<string, ShapeColor> = { shift: 'green', alt: 'blue' };
/** Each with the hue, in degrees, at which it gives way to the next. */
const HUES = [
  ['red', 20],
  ['yellow', 70],
  ['green', 170],
  ['blue', 290],
] as const;

export function isCircle({ from, to }: Pick<Shape, 'from' | 'to'>): boolean {
  return from === to;
}

export function readDrawing(command: string): Drawing {
  const [, name, list = ''] = SHAPE_COMMAND.exec(command) ?? [];
  if (!name) return { shapes: [], unread: command };
  const items = list.split(name.includes('_') ? BETWEEN_ITEMS : /[, ]/).filter((item) => item.trim());
  const read = items.map((item) => shapeOf(item.toLowerCase().replaceAll(' ', '')));
  const unread = items.filter((_, index) => !read[index]);
  return {
    shapes: read.filter((shape) => shape !== undefined),
    unread: unread.length > 0 ? `[%${name} ${unread.join(',')}]` : undefined,
  };
}

/** In the form that most programs read. */
export function shapeCommands(shapes: readonly Shape[]): string[] {
  const command = (name: string, some: readonly Shape[]): string[] => {
    const items = some.map(
      ({ color, from, to }) =>
        color.charAt(0).toUpperCase() + squareName(from) + (from === to ? '' : squareName(to)),
    );
    return items.length > 0 ? [`[%${name} ${items.join(',')}]`] : [];
  };
  const arrows = shapes.filter((shape) => !isCircle(shape));
  return [...command('csl', shapes.filter(isCircle)), ...command('cal', arrows)];
}

function shapeOf(item: string): Shape | undefined {
  const [, letter, ...squares] = LETTERED.exec(item) ?? [];
  const [start, end = start] = letter ? squares : (WITH_FIELDS.exec(item)?.slice(1) ?? []);
  if (!start || !end) return undefined;
  const color = letter ? (LETTERS[letter] ?? 'green') : colorInFields(item, start === end);
  return { color, from: parseSquare(start)!, to: parseSquare(end)! };
}

function colorInFields(item: string, isSquare: boolean): ShapeColor {
  const field = (name: string): string => new RegExp(`;${name};([^;]*)`).exec(item)?.[1] ?? '';
  const channels = channelsOf(
    field('color')
      .replaceAll('%23', '#')
      .replace(/%2[0c]/g, ' '),
  );
  if (channels) return nearestColor(channels);
  const key = field('keypressed');
  if (Object.hasOwn(KEYS, key)) return KEYS[key]!;
  // Its squares are red and its arrows orange, and Control swaps the two.
  return isSquare === /^(?:ctrl|control)$/.test(key) ? 'yellow' : 'red';
}

/** Of `#ffaa00` or `rgba(255, 170, 0, 0.8)`. */
function channelsOf(color: string): number[] | undefined {
  const hex = /^#([\da-f]{2})([\da-f]{2})([\da-f]{2})/.exec(color);
  const found = hex ?? /^rgba?\((\d+)[, ]+(\d+)[, ]+(\d+)/.exec(color);
  return found?.slice(1).map((digits) => Number.parseInt(digits, hex ? 16 : 10));
}

function nearestColor([red = 0, green = 0, blue = 0]: readonly number[]): ShapeColor {
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = ((angle * 180) / Math.PI + 360) % 360;
  return HUES.find(([, until]) => hue < until)?.[0] ?? 'red';
}
