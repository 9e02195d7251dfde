import { LRUCache } from 'lru-cache';
import type { Reader } from '../text/reader.js';
import { type FilteredPatch, joinPng, pngHead, pngSlice, type Slice } from './indexed-png.js';
import { type Band, forEachTile, heightOf, layOut, WIDTH } from './layout.js';
import type { Scene } from './scene.js';
import type { ThemeName } from './theme.js';
import { TileSheet } from './tile-sheet.js';

const heads = new Map<string, Buffer>();
// A move changes few ranks, and games share many, so most of a picture is compressed already.
const sharedSlices = sliceCache(8 * 2 ** 20);
// A strip with a name serves one game, and must not push out the ranks that serve all.
const personalSlices = sliceCache(2 * 2 ** 20);

function sliceCache(maxSize: number): LRUCache<string, Slice> {
  return new LRUCache({ maxSize, sizeCalculation: ({ chunk }, key) => chunk.length + key.length });
}

/** The same picture as `drawBoard`, from tiles that canvas has drawn once. */
export function boardPng(reader: Reader, scene: Scene): Buffer {
  const { theme } = scene;
  const height = heightOf(scene.position);
  const head = heads.get(theme + height) ?? pngHead(WIDTH, height, TileSheet.of(theme).palette.colors);
  heads.set(theme + height, head);
  return joinPng(
    head,
    layOut(reader, scene).map((band) => sliceOf(band, theme)),
  );
}

/** For measuring the cost of a picture that shares nothing with earlier ones. */
export function forgetCompressedBands(): void {
  sharedSlices.clear();
  personalSlices.clear();
}

function sliceOf(band: Band, theme: ThemeName): Slice {
  const key = `${theme} ${band.map((tile) => tile.key).join(' ')}`;
  const slices = band.some((tile) => tile.isPersonal) ? personalSlices : sharedSlices;
  let slice = slices.get(key);
  if (!slice) {
    const sheet = TileSheet.of(theme);
    const patches: { left: number; patch: FilteredPatch }[] = [];
    forEachTile([band], (tile, left) => patches.push({ left, patch: sheet.pixels(tile).filtered }));
    slice = pngSlice(WIDTH, band[0]?.height ?? 0, patches);
    slices.set(key, slice);
  }
  return slice;
}
