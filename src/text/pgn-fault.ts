import { NESTING_LIMIT, type PgnFault, PLY_LIMIT } from '../chess/notation/pgn-game.js';
import { MOVETEXT_LIMIT } from '../chess/notation/pgn-movetext.js';
import { REMARKS_LIMIT } from '../chess/notation/pgn-tokens.js';
import { VARIANTS } from '../chess/variant.js';
import { castlingNoteText } from './castling-note.js';
import { quoted, sentences } from './phrases.js';
import type { Reader } from './reader.js';
import { refusalText } from './refusal.js';
import { type Wording, word } from './wording.js';

const PGN_FAULTS: Wording<PgnFault> = {
  'other-variant': (reader, { name }) =>
    reader.say('pgn-other-variant', {
      name: quoted(name),
      variants: reader.list(VARIANTS.map((variant) => reader.noun(variant))),
    }),
  'bad-fen': (reader, { fault }) => reader.say('pgn-bad-fen', { refusal: refusalText(reader, fault) }),
  'bad-move': (reader, { at, text, refusal }) =>
    refusal.code === 'not-a-move'
      ? reader.say('pgn-not-a-move', { at, text: quoted(text) })
      : reader.say('pgn-bad-move', { at, text: quoted(text), refusal: refusalText(reader, refusal) }),
  misnumbered: (reader, { at, text }) => reader.say('pgn-misnumbered', { at, text: quoted(text) }),
  'doubtful-sign': (reader, { at, sign, text }) =>
    reader.say('pgn-doubtful-sign', { at, sign: quoted(sign), text: quoted(text) }),
  'struck-out': (reader, { at, text }) => reader.say('pgn-struck-out', { at, text: quoted(text) }),
  'castling-or-result': (reader, { at }) => reader.say('pgn-castling-or-result', { at }),
  'null-move': (reader, { at }) => reader.say('pgn-null-move', { at }),
  'pass-in-check': (reader, { at }) => reader.say('pgn-pass-in-check', { at }),
  'variation-first': 'pgn-variation-first',
  'too-large': (reader) => reader.say('pgn-too-large', { limit: MOVETEXT_LIMIT, characters: REMARKS_LIMIT }),
  'too-deep': (reader, { at }) => reader.say('pgn-too-deep', { at, limit: NESTING_LIMIT }),
  'too-long': (reader) => reader.say('pgn-too-long', { limit: PLY_LIMIT }),
  'unclosed-comment': (reader, { at }) => reader.say('pgn-unclosed-comment', { at }),
  'unclosed-variation': (reader, { at }) => reader.say('pgn-unclosed-variation', { at }),
  'folded-comment': (reader, { at }) => reader.say('pgn-folded-comment', { at }),
  'unclosed-bracket': (reader, { at }) => reader.say('pgn-unclosed-bracket', { at }),
  'unopened-variation': (reader, { at }) => reader.say('pgn-unopened-variation', { at }),
};

/** `index` counts from 0, and the text from 1. */
export function pgnFaultText(reader: Reader, index: number, fault: PgnFault): string {
  // Rights that were dropped explain why castling fails.
  const isCastling = fault.code === 'bad-move' && /^[O0]/i.test(fault.text);
  return sentences(
    placeText(reader, index + 1, fault.within),
    word(reader, PGN_FAULTS, fault),
    isCastling && fault.castlingNote && castlingNoteText(reader, fault.castlingNote),
  );
}

/** However deep it is, the innermost place and the one on the main line find it. */
function placeText(reader: Reader, game: number, within: readonly string[] = []): string {
  const [outermost, innermost = ''] = [within[0], within.at(-1)];
  if (!outermost) return reader.say('pgn-in-game', { game });
  return within.length > 1
    ? reader.say('pgn-in-nested-variation', { game, innermost, outermost })
    : reader.say('pgn-in-variation', { game, innermost });
}
