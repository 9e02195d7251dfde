import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

const SUBSETS = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'cyrillic-ext', 'greek'];
const UNDRAWABLE =
  /[^\u0020-\u007e\u00a1-\u024f\u0386-\u03ce\u0400-\u04ff\u1e00-\u1eff\u2013\u2014\u2018\u2019]/gu;

let families: string | undefined;

/** For members' names, which need more letters than a board does. They are loaded at first use. */
export function nameFont(pixels: number): string {
  families ??= SUBSETS.map((subset) => {
    const family = `Rookery Inter ${subset}`;
    const path = createRequire(import.meta.url).resolve(
      `@fontsource/inter/files/inter-${subset}-600-normal.woff2`,
    );
    GlobalFonts.registerFromPath(path, family);
    return `"${family}"`;
  }).join(', ');
  return `${pixels}px ${families}`;
}

/** Without what the font lacks, such as emoji. Empty if it lacks one of the letters, or none is left. */
export function drawableName(name: string): string {
  const plain = name.normalize('NFKC');
  if (/\p{L}/u.test(plain.match(UNDRAWABLE)?.join('') ?? '')) return '';
  const kept = plain.replace(UNDRAWABLE, ' ').replace(/ +/g, ' ').trim();
  return /[\p{L}\p{N}]/u.test(kept) ? kept : '';
}
