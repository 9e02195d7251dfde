import { createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { type FilteredPatch, filterPatch } from './indexed-png.js';
import { Palette } from './palette.js';
import { INK, THEMES, type ThemeName } from './theme.js';
import type { Tile } from './tiles.js';

/** Ordinary games use about 170 tiles. Only wild material counts add more. */
const MOST_TILES = 400;

export interface TilePixels {
  /** Palette indices, from the top. */
  readonly rows: readonly Uint8Array[];
  readonly filtered: FilteredPatch;
}

/** One theme's tiles. Canvas draws each once, and it is kept as palette indices. */
export class TileSheet {
  private static readonly sheets = new Map<ThemeName, TileSheet>();

  readonly palette: Palette;
  private readonly pixelsByKey = new LRUCache<string, TilePixels>({ max: MOST_TILES });

  private constructor(private readonly theme: ThemeName) {
    this.palette = new Palette(THEMES[theme]);
  }

  static of(theme: ThemeName): TileSheet {
    const sheet = TileSheet.sheets.get(theme) ?? new TileSheet(theme);
    TileSheet.sheets.set(theme, sheet);
    return sheet;
  }

  pixels(tile: Tile): TilePixels {
    let pixels = this.pixelsByKey.get(tile.key);
    if (!pixels) {
      pixels = this.draw(tile);
      this.pixelsByKey.set(tile.key, pixels);
    }
    return pixels;
  }

  private draw(tile: Tile): TilePixels {
    const { width, height } = tile;
    const context = createCanvas(width, height).getContext('2d');
    context.fillStyle = INK.frame;
    context.fillRect(0, 0, width, height);
    tile.paint(context, THEMES[this.theme]);
    const pixels = this.palette.indexed(context.getImageData(0, 0, width, height).data);
    const rows = Array.from({ length: height }, (_, y) => pixels.subarray(y * width, (y + 1) * width));
    return { rows, filtered: filterPatch(rows) };
  }
}
