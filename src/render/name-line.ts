import type { SKRSContext2D } from '@napi-rs/canvas';
import { fontOf } from './loaded-fonts.js';
import { type Glyph, glyphFor } from './name-font.js';
import { type HanStyle, LAST_RESORT, LATIN } from './typefaces.js';

export interface NameLine {
  /** Empty if nothing of the name can be drawn. A letter that cannot is a question mark. */
  readonly text: string;
  readonly width: number;
  readonly lacksLetters: boolean;
}

// Bidi controls are among these. The joiners stay, since they shape Persian, Indic scripts and emoji.
const UNSEEN = /(?![\u200c\u200d])[\p{C}\p{Default_Ignorable_Code_Point}\u2800]/gu;
// NFKC makes fancy letters plain, but would take apart fractions, Thai and Lao vowels, Korean letters and some emoji.
const FOLDABLE = /[^\u00bc-\u00be\u0e33\u0eb3\u3131-\u318e\p{Extended_Pictographic}]+/gu;
const STARTS_RIGHT_TO_LEFT = /^\P{L}*(?=\p{L})[\u0590-\u08ff]/u;
// The least of its width that a grapheme keeps in a word: kerning takes a little, and joining much.
const KEEPS = { apart: 0.85, joined: 0.35 };
const JOINS = /[\p{Script=Arabic}\p{M} ]/u;

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Cuts a name in any script to a width, and sets the context's font and direction to draw it. */
export function setNameLine(context: SKRSContext2D, name: string, pixels: number, room: number): NameLine {
  const { glyphs, lacksLetters, isWhole } = glyphsOf(plain(name), room / pixels);
  const textOf = (count: number): string => {
    const letters = glyphs.slice(0, count).map(({ text }) => text);
    const text = letters.join('').replace(/ +/g, ' ').trim();
    return text && (count < glyphs.length || !isWhole) ? `${text}…` : text;
  };
  const files = [...new Set([LATIN, ...glyphs.map(({ file }) => file)])];
  context.font = fontOf(
    files.toSorted((a, b) => Number(a === LAST_RESORT) - Number(b === LAST_RESORT)),
    pixels,
  );
  context.lang = 'en';
  context.direction = STARTS_RIGHT_TO_LEFT.test(textOf(glyphs.length)) ? 'rtl' : 'ltr';

  const lineOf = (count: number): NameLine => {
    const text = textOf(count);
    return { text, width: text ? context.measureText(text).width : 0, lacksLetters };
  };
  const whole = lineOf(glyphs.length);
  if (whole.width <= room) return whole;
  let [fits, overflows] = [0, glyphs.length];
  while (overflows - fits > 1) {
    const middle = (fits + overflows) >> 1;
    if (lineOf(middle).width <= room) fits = middle;
    else overflows = middle;
  }
  return lineOf(fits);
}

function plain(name: string): string {
  return name
    .replace(/\s/g, ' ')
    .replace(UNSEEN, '')
    .replace(FOLDABLE, (run) => run.normalize('NFKC'))
    .replace(/(?:^| )[ \p{M}\u200c\u200d]*/gu, ' ')
    .trim();
}

/** Stops where no more could be shown, so that no font is loaded for the rest. */
function glyphsOf(
  name: string,
  mostEms: number,
): { glyphs: Glyph[]; lacksLetters: boolean; isWhole: boolean } {
  const hanStyle = hanStyleOf(name);
  const glyphs: Glyph[] = [];
  let [ems, lacksLetters] = [0, false];
  for (const { segment } of graphemes.segment(name)) {
    if (ems > mostEms) return { glyphs, lacksLetters, isWhole: false };
    const found = glyphFor(segment, hanStyle);
    const isLostLetter = !found && /\p{L}/u.test(segment);
    const glyph = found ?? glyphFor(isLostLetter ? '?' : ' ', hanStyle)!;
    lacksLetters ||= isLostLetter;
    glyphs.push(glyph);
    ems += glyph.ems * (JOINS.test(glyph.text) ? KEEPS.joined : KEEPS.apart);
  }
  return { glyphs, lacksLetters, isWhole: true };
}

function hanStyleOf(name: string): HanStyle {
  if (/[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(name)) return 'jp';
  return /\p{Script=Hangul}/u.test(name) ? 'kr' : 'sc';
}
