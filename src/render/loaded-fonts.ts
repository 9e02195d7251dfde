import { createRequire } from 'node:module';
import { type FontKey, GlobalFonts } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { type FontFile, LAST_RESORT, LATIN } from './typefaces.js';

/** A file takes about 0.3 MB once loaded, and all of them 70 MB. */
export const MOST_LOADED_FONTS = 48;

const { resolve } = createRequire(import.meta.url);
// The first is always wanted, and the second too slow to load twice.
const KEPT = [LATIN.family, LAST_RESORT.family];
const kept = new Map<string, FontKey>();
const passing = new LRUCache<string, FontKey>({
  max: MOST_LOADED_FONTS,
  dispose: (key) => GlobalFonts.remove(key),
});

/** Loads the files, and names them as a canvas font. Use it at once, since later ones push them out. */
export function fontOf(files: readonly FontFile[], pixels: number): string {
  for (const { family, path } of files) {
    const isKept = KEPT.includes(family);
    const loaded = isKept ? kept : passing;
    if (loaded.get(family)) continue;
    // Unless told its weight, canvas copies all 12 MB of the last resort again and again.
    const key = GlobalFonts.registerFromPath(resolve(path), family, isKept ? { weight: 600 } : undefined);
    if (!key) throw new Error(`Cannot load the font ${path}`);
    loaded.set(family, key);
  }
  return `600 ${pixels}px ${files.map(({ family }) => `"${family}"`).join(', ')}`;
}
