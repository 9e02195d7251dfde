import { NESTING_LIMIT, type PgnFault, PLY_LIMIT } from '../chess/notation/pgn-game.js';
import { MOVETEXT_LIMIT } from '../chess/notation/pgn-movetext.js';
import { REMARKS_LIMIT } from '../chess/notation/pgn-tokens.js';
import { VARIANT_NAMES } from '../chess/variant.js';
import { castlingNoteText } from './castling-note.js';
import { listed, quoted } from './phrases.js';
import { refusalText } from './refusal.js';
import { type Wording, word } from './wording.js';

export const NO_GAME_FOUND =
  'No chess game was found. PGN looks like `1. e4 e5 2. Nf3`, with or without tags above it.';

const PGN_FAULTS: Wording<PgnFault> = {
  'other-variant': ({ name }) =>
    `The variant ${quoted(name)} is not supported: only ${listed(Object.values(VARIANT_NAMES))} are.`,
  'bad-fen': ({ fault }) => `Its FEN tag is wrong. ${refusalText(fault)}`,
  'bad-move': ({ at, text, refusal }) =>
    refusal.code === 'not-a-move'
      ? `Move ${at} ${quoted(text)} is not a move. Remarks belong in {braces}.`
      : `Move ${at} ${quoted(text)} cannot be played. ${refusalText(refusal)}`,
  misnumbered: ({ at, text }) =>
    `Move ${at} is due, but ${quoted(text)} comes next. A move is missing or repeated, or the number is wrong.`,
  'doubtful-sign': ({ at, sign, text }) =>
    `Move ${at} has ${quoted(sign)} before ${quoted(text)}, which may be a piece or a remark. Join a piece's letter to its square, and put remarks in {braces}.`,
  'struck-out': ({ at, text }) =>
    `Move ${at} ${quoted(text)} is struck out, and the next move could be meant in its place. Remove the move or the marks.`,
  'castling-or-result': ({ at }) =>
    `At move ${at} \`0-0\` may be castling or the result. Write \`O-O\` for castling, or \`*\` for no result.`,
  'null-move': ({ at }) => `Move ${at} is a null move (a pass), which the rules do not allow.`,
  'pass-in-check': ({ at }) => `Move ${at} is a null move (a pass), which a side in check cannot make.`,
  'variation-first': () => 'A variation comes before the first move. Put it after the move that it replaces.',
  'too-large': () =>
    `It has more than the limit of ${MOVETEXT_LIMIT} moves and remarks, or of ${REMARKS_LIMIT} characters of comments.`,
  'too-deep': ({ at }) =>
    `Before move ${at} variations are nested deeper than the limit of ${NESTING_LIMIT} levels.`,
  'too-long': () => `It is longer than the limit of ${PLY_LIMIT} plies.`,
  'unclosed-comment': ({ at }) => `Before move ${at} a comment opens with { and never closes.`,
  'unclosed-variation': ({ at }) => `Before move ${at} a variation opens with ( and never closes.`,
  'folded-comment': ({ at }) =>
    `Before move ${at} a ; comment runs to the end of the text, over other moves. Put the comment in {braces}, or upload the game as a file.`,
  'unclosed-bracket': ({ at }) => `Before move ${at} a remark opens with [ and never closes.`,
  'unopened-variation': ({ at }) => `Before move ${at} a ) closes a variation that was never opened.`,
};

/** `index` counts from 0, and the text from 1. */
export function pgnFaultText(index: number, fault: PgnFault): string {
  // Rights that were dropped explain why castling fails.
  const isCastling = fault.code === 'bad-move' && /^[O0]/i.test(fault.text);
  const note = isCastling && fault.castlingNote ? ` ${castlingNoteText(fault.castlingNote)}` : '';
  return `Game ${index + 1}${variationText(fault.within)}: ${word(PGN_FAULTS, fault)}${note}`;
}

/** However deep it is, the innermost place and the one on the main line find it. */
function variationText(within: readonly string[] = []): string {
  const [outermost, innermost] = [within[0], within.at(-1)];
  if (!outermost) return '';
  const outer = within.length > 1 ? `, within the one to ${outermost}` : '';
  return `, in the variation to ${innermost}${outer}`;
}
