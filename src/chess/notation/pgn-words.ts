import { plainText } from './plain-text.js';

export interface WrittenNumber {
  readonly value: number;
  /** None in `12 e4`, one in `12. e4`, and more in `12... e5`. */
  readonly dots: number;
}

export interface BareWord {
  readonly text: string;
  /** What stood before a square, and is either a piece or a remark: `N` for a novelty, `D` for a diagram, an emoji. */
  readonly sign?: string | undefined;
  readonly isStruckOut?: boolean | undefined;
}

/** A word of the main line, in its place. */
export interface Word extends BareWord {
  readonly number: WrittenNumber | undefined;
  /** The line breaks before it, or before its number. */
  readonly breaks: number;
}

// A file that mixes encodings has its dashes garbled.
export const DASH = '(?:[\\p{Pd}−\ufffd]|â€[“”])';
/** Discord's markup, and quotation marks. */
export const MARKUP = '[*_~|>`\\\\"\'“”„‘’«»]';

/** ChessBase's font draws these as pieces. */
const FONT_PIECES: Record<string, string> = { '¢': '♔', '£': '♕', '¦': '♖', '¥': '♗', '¤': '♘', '§': '♙' };
/** In any language. */
export const PIECE = '(?:[КK][рpt]|[\\p{L}♔-♟¢£¦¥¤§])';
// Cyrillic has look-alikes of a, c, e and x.
const FILE = '[a-hA-Hасе]';
export const LINK = '[\\p{Pd}xXх:×]';
export const SQUARES = `${FILE}?[1-8]?${LINK}?${FILE}\\d`;
const TO_LAST_RANK = `[P♙♟]?(?:[a-hасе][27]?${LINK}?)?[a-hасе][18]`;
const CASTLING = `[Oo0Оо]${DASH}[Oo0Оо](?:${DASH}[Oo0Оо])?`;
const DROP = `${PIECE}?@${FILE}\\d`;
const MOVE = `${DROP}|${TO_LAST_RANK}[=/]?${PIECE}|${PIECE}?${SQUARES}|${CASTLING}`;
/** Checks, evaluations and punctuation, in Unicode and in ChessBase's font. */
const GLYPH = '[\\p{Pd}+=/!?#&<^.:…−±∓⩲⩱∞⨀⊙○◯⟳↑→⇆⇄⊕□∆Δ⌓≤≥†‡‼⁇⁉⁈•·²³µ÷©ƒ™]';
const SYMBOL = '[^\\p{L}\\p{N}♔-♟]';

const whole = (source: string): RegExp => new RegExp(`^(?:${source})$`, 'u');
const PLAIN_SAN = /^(?:[KQRBN]?[a-h]?x?|[PQRBN]@)[a-h][1-8][+#]?$/;
const UNSEEN = new RegExp(`${MARKUP}|[\\p{Cf}\\p{Variation_Selector}]`, 'gu');
const DECORATED_MOVE = whole(`(${SYMBOL}*?)(${MOVE})((?:[^\\p{L}\\p{N}♔-♟}]|[²³µƒΔ]|T?N|e\\.?p)*)`);
const BARE_MOVE = whole(`(?:${MOVE})[+#!?]*`);
const GLYPHS = whole(`${GLYPH}*`);
/** Not `?`, which is what a figurine becomes in an encoding that lacks it. */
const LEADING_GLYPHS = whole('[\\p{Pd}−.…⌓∆≤≥•·]*');
const SYMBOLS = whole(`${SYMBOL}+`);
const PAWN_MOVE = whole(SQUARES.replaceAll('A-H', ''));
const UNPROMOTED = whole(`${TO_LAST_RANK}[+#=/]?`);
const PIECE_SIGN = whole(`[КK][рpt]|[\\p{Lu}♔-♟]`);
const NULL_MOVE = /^(?:--|Z0|0000|@@@@|null)[!?+]*$/i;
/** Moves that are mistyped, or in a notation that is not read: `Nf9`, `P-K4`, `NxB`, `ed`, `5254`, `castles`. */
const MOVE_ATTEMPT =
  /\p{L}\d|[♔-♟]|^(?:(?:\p{Lu}{1,2}|Kt|[a-h])[x:×](?:\p{Lu}{1,2}|Kt|[a-h])|[KQRBN][a-h]|ab|ba|bc|cb|cd|dc|de|ed|ef|fe|fg|gf|gh|hg|[1-8]{4}|[Oo0]{2,3})[+#!?]*$|^(?:[Cc]astl|[Rr]ochade|[Ee]nroque|roque|takes)/u;

/** A word without its markup and, if it is a move, without the remarks that are glued to it. */
export function bareWord(written: string): BareWord {
  if (PLAIN_SAN.test(written)) return { text: written };
  const text = written
    .replace(/â€[“”]/g, '-')
    .replace(UNSEEN, '')
    .replace(/[¢£¦¥¤§]/g, (sign) => FONT_PIECES[sign] ?? sign);
  const isStruckOut = written.includes('~~');
  const [, before = '', move, after = ''] = DECORATED_MOVE.exec(text) ?? [];
  // Whatever follows an unpromoted pawn may name its new piece.
  if (move === undefined || (isUnpromoted(move) && (!GLYPHS.test(after) || after.startsWith('=?'))))
    return { text, isStruckOut };
  return {
    text: move.replaceAll('\ufffd', '-'),
    sign: !LEADING_GLYPHS.test(before) && PAWN_MOVE.test(move) ? before : undefined,
    isStruckOut,
  };
}

export function looksLikeMove(text: string): boolean {
  return PLAIN_SAN.test(text) || BARE_MOVE.test(text) || BARE_MOVE.test(plainText(text));
}

/** Wider than `looksLikeMove`: such a word is never passed over as prose without proof. */
export function mayBeMove(text: string): boolean {
  return looksLikeMove(text) || MOVE_ATTEMPT.test(text) || isNullMove(text);
}

export function isNullMove(text: string): boolean {
  return NULL_MOVE.test(plainText(text));
}

export function isUnpromoted(text: string): boolean {
  return UNPROMOTED.test(text);
}

export function isPieceSign(text: string): boolean {
  return PIECE_SIGN.test(text);
}

/** Before a square it may be a piece. Anywhere else it is a remark. */
export function isDoubtfulSign(text: string): boolean {
  return text === 'N' || text === 'D' || (SYMBOLS.test(text) && !GLYPHS.test(text) && !isNullMove(text));
}

/** An evaluation or remark that stands by itself: `+-`, `±`, `!?`, `N`, `e.p.`. */
export function isAnnotation(text: string): boolean {
  return (GLYPHS.test(text) || SYMBOLS.test(text) || /^(?:T?N|D|e\.?p\.?)$/.test(text)) && !isNullMove(text);
}
