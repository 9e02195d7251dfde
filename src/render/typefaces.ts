import { createRequire } from 'node:module';

/** One file of a typeface. Fontsource cuts each typeface into many, by script or by how common a character is. */
export interface FontFile {
  readonly family: string;
  /** As a package exports it. */
  readonly path: string;
}

interface Subset extends FontFile {
  /** The first and last code point of each range in turn. A file need not have all that they span. */
  readonly bounds: Uint32Array;
}

/** Whose forms of the Han characters a name should have. */
export type HanStyle = 'sc' | 'jp' | 'kr';

const require = createRequire(import.meta.url);

class Typeface {
  private subsets: readonly Subset[] | undefined;

  constructor(
    private readonly packageName: string,
    private readonly weight: string,
    private readonly wanted: RegExp,
  ) {}

  /** The files that claim all of these characters. */
  filesFor(codePoints: readonly number[]): FontFile[] {
    this.subsets ??= this.readSubsets();
    return this.subsets.filter(({ bounds }) => codePoints.every((codePoint) => spans(bounds, codePoint)));
  }

  private readSubsets(): Subset[] {
    const rangesByKey = require(`${this.packageName}/unicode.json`) as Record<string, string>;
    return Object.entries(rangesByKey)
      .filter(([key]) => this.wanted.test(key))
      .map(([key, ranges]) => {
        const stem = `${this.packageName.split('/')[1]}-${key.replace(/[[\]]/g, '')}`;
        return {
          family: `Rookery ${stem}`,
          path: `${this.packageName}/files/${stem}-${this.weight}-normal.woff2`,
          bounds: boundsOf(ranges),
        };
      });
  }
}

/** From CSS's `U+20-7e,U+a0`. */
function boundsOf(ranges: string): Uint32Array {
  const ends = ranges.split(',').flatMap((range) => {
    const [first = '', last = first] = range.slice(2).split('-');
    return [first, last];
  });
  return Uint32Array.from(ends, (hex) => Number.parseInt(hex, 16));
}

function spans(bounds: Uint32Array, codePoint: number): boolean {
  for (let index = 0; index < bounds.length; index += 2)
    if (bounds[index]! <= codePoint && codePoint <= bounds[index + 1]!) return true;
  return false;
}

const NUMBERED = /\d/;
const SCRIPTS = [
  'arabic',
  'armenian',
  'bengali',
  'devanagari',
  'ethiopic',
  'georgian',
  'gujarati',
  'gurmukhi',
  'hebrew',
  'kannada',
  'khmer',
  'lao',
  'malayalam',
  'oriya',
  'sinhala',
  'tamil',
  'telugu',
  'thaana',
  'thai',
];

function notoSans(name: string, wanted: RegExp): Typeface {
  return new Typeface(`@fontsource-variable/noto-sans-${name}`, 'wght', wanted);
}

const BEFORE_HAN = [
  new Typeface('@fontsource/inter', '600', /^(?!latin$)/),
  ...SCRIPTS.map((script) => notoSans(script, new RegExp(script))),
  new Typeface('@fontsource/noto-sans-myanmar', '600', /myanmar/),
  new Typeface('@fontsource-variable/noto-emoji', 'wght', NUMBERED),
];
const HAN = { sc: notoSans('sc', NUMBERED), jp: notoSans('jp', NUMBERED), kr: notoSans('kr', NUMBERED) };
const SYMBOLS = new Typeface('@fontsource/noto-sans-symbols-2', '400', /symbols/);

export const LATIN: FontFile = {
  family: 'Rookery inter-latin',
  path: '@fontsource/inter/files/inter-latin-600-normal.woff2',
};

/** Coarse, but it has the whole Basic Multilingual Plane. Its WOFF 2 takes twice the memory and time to load. */
export const LAST_RESORT: FontFile = {
  family: 'Rookery unifont',
  path: '@fontsource/unifont/files/unifont-latin-400-normal.woff',
};

/** The files other than those two that may have all of these characters, best first. */
export function* filesFor(codePoints: readonly number[], hanStyle: HanStyle): Generator<FontFile> {
  for (const typeface of new Set([...BEFORE_HAN, HAN[hanStyle], ...Object.values(HAN), SYMBOLS]))
    yield* typeface.filesFor(codePoints);
}
