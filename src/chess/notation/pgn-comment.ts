import { visibleText } from '../../support/visible-text.js';
import type { Notes, Shape } from '../tree/move-tree.js';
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

/** PGN's line breaks are only wrapping. */
export function oneLine(text: string): string {
  return visibleText(text).replace(/\s+/g, ' ').trim();
}

/** Takes the arrows, circles and other commands out of the comments at one place. */
export function readNotes(written: readonly string[], newId: () => number): Notes {
  const lines = written.map((text) => oneLine(withoutMarkers(text)));
  const drawings = lines.flatMap((line) => line.match(COMMAND) ?? []).map(readDrawing);
  const texts = lines.map((line) => oneLine(line.replace(COMMAND, ' '))).filter(Boolean);
  return {
    comments: texts.map((text) => ({
      id: newId(),
      text: WIDE_FORMS.reduce((plain, [narrow, wide]) => plain.replaceAll(wide, narrow), text),
    })),
    shapes: distinct(drawings.flatMap(({ shapes }) => shapes)),
    commands: drawings.flatMap(({ unread }) => unread ?? []),
  };
}

/** The comments with their braces, in pieces between which a line may break. */
export function writeNotes({ comments, shapes, commands }: Notes): string[] {
  const embedded = [...shapeCommands(shapes), ...commands];
  const texts = comments.map(({ text }) =>
    commentWords(WIDE_FORMS.reduce((safe, [narrow, wide]) => safe.replaceAll(narrow, wide), text)),
  );
  return [...texts, ...(embedded.length > 0 ? [embedded] : [])].flatMap(inBraces);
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
