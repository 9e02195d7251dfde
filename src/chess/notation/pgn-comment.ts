import { parseSquare, squareName } from '../square.js';
import { type Notes, SHAPE_COLORS, type Shape } from '../tree/move-tree.js';

const COMMAND = /\[%\w[^[\]}]*\]/g;
const SHAPE_COMMAND = /^\[%c[as]l\s(.*)\]$/;
const SHAPE = /^([GRYB])([a-h][1-8])([a-h][1-8])?$/;

/** PGN has no escape in a comment. So what would end it, or be read as a command, is written in its wide form. */
const WIDE_FORMS = [
  ['}', '｝'],
  ['[%', '［%'],
] as const;

/** PGN's line breaks are only wrapping. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** Takes the arrows, circles and other commands out of the comments at one place. */
export function readNotes(written: readonly string[], newId: () => number): Notes {
  const lines = written.map(oneLine);
  const embedded = lines.flatMap((line) => line.match(COMMAND) ?? []);
  const texts = lines.map((line) => oneLine(line.replace(COMMAND, ' '))).filter(Boolean);
  return {
    comments: texts.map((text) => ({
      id: newId(),
      text: WIDE_FORMS.reduce((plain, [narrow, wide]) => plain.replaceAll(wide, narrow), text),
    })),
    shapes: embedded.flatMap((command) => shapesIn(command) ?? []),
    commands: embedded.filter((command) => !shapesIn(command)),
  };
}

/** The comments with their braces, in pieces between which a line may break. */
export function writeNotes({ comments, shapes, commands }: Notes): string[] {
  const embedded = [
    ...shapeCommand('csl', shapes.filter(isCircle)),
    ...shapeCommand(
      'cal',
      shapes.filter((shape) => !isCircle(shape)),
    ),
    ...commands,
  ];
  const texts = comments.map(({ text }) =>
    commentWords(WIDE_FORMS.reduce((safe, [narrow, wide]) => safe.replaceAll(narrow, wide), text)),
  );
  return [...texts, ...(embedded.length > 0 ? [embedded] : [])].flatMap(inBraces);
}

export function isCircle({ from, to }: Pick<Shape, 'from' | 'to'>): boolean {
  return from === to;
}

/** No line may start as a tag or an escape does, so such a word stays with the one before it. */
function commentWords(text: string): string[] {
  return oneLine(text).split(/ (?![[%>])/);
}

function inBraces([first, ...rest]: readonly string[]): string[] {
  return [`{ ${first}`, ...rest, '}'];
}

/** Undefined unless all of it is understood, and then it is kept as it was written. */
function shapesIn(command: string): Shape[] | undefined {
  const shapes = SHAPE_COMMAND.exec(command)?.[1]
    ?.split(',')
    .map((text) => {
      const [, letter, start = '', end = start] = SHAPE.exec(text.trim()) ?? [];
      const color = SHAPE_COLORS.find((name) => letterOf(name) === letter);
      return color && { color, from: parseSquare(start)!, to: parseSquare(end)! };
    });
  return shapes?.every((shape) => shape !== undefined) ? shapes : undefined;
}

function shapeCommand(name: string, shapes: readonly Shape[]): string[] {
  const written = shapes.map(
    (shape) => letterOf(shape.color) + squareName(shape.from) + (isCircle(shape) ? '' : squareName(shape.to)),
  );
  return written.length > 0 ? [`[%${name} ${written.join(',')}]`] : [];
}

function letterOf(color: Shape['color']): string {
  return color.charAt(0).toUpperCase();
}
