import { createCanvas } from '@napi-rs/canvas';
import { recent } from '../support/recent.js';
import { fontOf } from './loaded-fonts.js';
import { type FontFile, filesFor, type HanStyle, LAST_RESORT, LATIN } from './typefaces.js';

/** A grapheme, or as much of it as can be drawn, and the file that draws it. */
export interface Glyph {
  readonly text: string;
  readonly file: FontFile;
  /** Its width by itself, as a share of the font's size. */
  readonly ems: number;
}

const PROBE_PIXELS = 100;
const JOINERS = /[\u200c\u200d]/g;
// Enough for any syllable or emoji. Marks piled higher than this are a prank.
const MOST_CODE_POINTS = 10;
const PILED_ACCENTS = /(?<=[\u0300-\u036f]{2})\p{M}+/gu;
/** It has none of `LATIN`'s letters. */
const [GREEK] = filesFor([0x3b1], 'sc');

const probe = createCanvas(1, 1).getContext('2d');
probe.lang = 'en';
const known = recent<string, { glyph: Glyph | undefined }>(4000);

/** Nothing if none of Rookery's fonts has it: the system's would differ from one server to the next. */
export function glyphFor(grapheme: string, hanStyle: HanStyle): Glyph | undefined {
  const characters = Array.from(grapheme.replace(PILED_ACCENTS, '')).slice(0, MOST_CODE_POINTS);
  const key = hanStyle + characters.join('');
  const entry = known.get(key) ?? { glyph: longestDrawable(characters, hanStyle) };
  known.set(key, entry);
  return entry.glyph;
}

function longestDrawable(characters: readonly string[], hanStyle: HanStyle): Glyph | undefined {
  const baseFile = fileWith(characters[0] ?? '', hanStyle, true);
  if (!baseFile) return undefined;
  for (let length = characters.length; length > 0; length--) {
    const text = characters.slice(0, length).join('');
    // A letter is better without a stray mark than in the last resort with it.
    const file = length === 1 ? baseFile : fileWith(text, hanStyle, baseFile === LAST_RESORT);
    if (!file) continue;
    probe.font = fontOf([file], PROBE_PIXELS);
    return { text, file, ems: probe.measureText(text).width / PROBE_PIXELS };
  }
  return undefined;
}

function fileWith(text: string, hanStyle: HanStyle, mayBeCoarse: boolean): FontFile | undefined {
  const characters = Array.from(text.replace(JOINERS, ''));
  const hasAll = (file: FontFile): boolean => characters.every((character) => has(file, character));
  if (characters.length === 0) return undefined;
  if (hasAll(LATIN)) return LATIN;
  const codePoints = characters.map((character) => character.codePointAt(0)!);
  for (const file of filesFor(codePoints, hanStyle)) if (hasAll(file)) return file;
  const isBasic = codePoints.every((codePoint) => codePoint <= 0xffff);
  return mayBeCoarse && isBasic && hasAll(LAST_RESORT) ? LAST_RESORT : undefined;
}

function has(file: FontFile, character: string): boolean {
  if (file === LATIN) return /[ -~]/.test(character) || adds(LATIN, GREEK!, character);
  return adds(file, has(LATIN, character) ? GREEK! : LATIN, character);
}

/** Canvas does not say what a font holds. One that lacks the text leaves its measures as they were. */
function adds(file: FontFile, other: FontFile, text: string): boolean {
  const measures = (files: readonly FontFile[]): string => {
    probe.font = fontOf(files, PROBE_PIXELS);
    const { width, actualBoundingBoxAscent, actualBoundingBoxRight } = probe.measureText(text);
    return [width, actualBoundingBoxAscent, actualBoundingBoxRight].join();
  };
  return measures([other]) !== measures([other, file]);
}
