import { visibleText } from '../../support/visible-text.js';
import type { Author, Notes, Shape } from '../tree/move-tree.js';
import { readDrawing, shapeCommands } from './pgn-shapes.js';

/** `[#]` is ChessBase's request for a diagram. */
const COMMAND = /\[%\w[^[\]}]*\]|\[#\]/g;

/** Chessable's exports have such markers for brackets, and around moves, links, headings, quotations and FENs. */
const MARKER = /@@(Start|End)?(Bracket|Square|SAN|Link|Header|BlockQuote|FEN)(Start|End)?@@/g;
const MARKED: Record<string, readonly [start: string, end: string]> = {
  Bracket: ['(', ')'],
  Square: ['[', ']'],
  SAN: ['', ''],
};

/** PGN has no escape in a comment. So what would end it, or be read as a command or a marker, is written in its wide form. */
const WIDE_FORMS = [
  ['}', '｝'],
  ['[%', '［%'],
  ['@@', '＠＠'],
] as const;

/** Lichess's way to say who wrote a comment: `[%anno "Name", account]`. */
const AUTHOR = /\[%anno "([^"[\]}]{1,100})"(?:, ?([\w-]{1,40}))?\]/;
const WIDE_IN_A_NAME = [['"', '＂'], ['[', '［'], [']', '］'], ...WIDE_FORMS] as const;

type WideForms = readonly (readonly [narrow: string, wide: string])[];

/** PGN's line breaks are only wrapping. */
export function oneLine(text: string): string {
  return visibleText(text).replace(/\s+/g, ' ').trim();
}

/** Takes the arrows, circles and other commands out of the comments at one place. */
export function readNotes(written: readonly string[], newId: () => number): Notes {
  const read = written.map((text) => readComment(oneLine(withoutMarkers(text))));
  const drawings = read.flatMap(({ commands }) => commands).map(readDrawing);
  return {
    comments: read.flatMap(({ text, author }) =>
      text ? { id: newId(), text, ...(author && { author }) } : [],
    ),
    shapes: distinct(drawings.flatMap(({ shapes }) => shapes)),
    commands: drawings.flatMap(({ unread }) => unread ?? []),
  };
}

/** The comments with their braces, in pieces between which a line may break. */
export function writeNotes({ comments, shapes, commands }: Notes): string[] {
  const embedded = [...shapeCommands(shapes), ...commands];
  const texts = comments.map(({ text, author }) => [
    ...(author ? authorCommand(author) : []),
    ...commentWords(widened(text, WIDE_FORMS)),
  ]);
  return [...texts, ...(embedded.length > 0 ? [embedded] : [])].flatMap(inBraces);
}

function readComment(line: string): { text: string; author: Author | undefined; commands: string[] } {
  const text = narrowed(oneLine(line.replace(COMMAND, ' ')), WIDE_FORMS);
  const [credit, name, account] = (text && AUTHOR.exec(line)) || [];
  return {
    text,
    author: name ? { name: narrowed(name, WIDE_IN_A_NAME), ...(account && { account }) } : undefined,
    commands: (line.match(COMMAND) ?? []).filter((command) => command !== credit),
  };
}

function authorCommand({ name, account }: Author): string[] {
  const written = widened(oneLine(name), WIDE_IN_A_NAME);
  return written ? [`[%anno "${written}"${account ? `, ${account}` : ''}]`] : [];
}

function widened(text: string, forms: WideForms): string {
  return forms.reduce((safe, [narrow, wide]) => safe.replaceAll(narrow, wide), text);
}

function narrowed(text: string, forms: WideForms): string {
  return forms.reduce((plain, [narrow, wide]) => plain.replaceAll(wide, narrow), text);
}

function withoutMarkers(text: string): string {
  return text.replace(
    MARKER,
    (_marker, before: string | undefined, kind: string, after: string | undefined) =>
      MARKED[kind]?.[Number((before ?? after) === 'End')] ?? ' ',
  );
}

/** Chess.com may write one arrow both in its own form and in the usual one. */
function distinct(shapes: readonly Shape[]): Shape[] {
  return [...new Map(shapes.map((shape) => [`${shape.from} ${shape.to}`, shape])).values()];
}

/** No line may start as a tag or an escape does, so such a word stays with the one before it. */
function commentWords(text: string): string[] {
  return oneLine(text).split(/ (?![[%>])/);
}

function inBraces([first, ...rest]: readonly string[]): string[] {
  return [`{ ${first}`, ...rest, '}'];
}
