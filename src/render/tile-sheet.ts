import { createCanvas } from '@napi-rs/canvas';
import { recent } from '../support/recent.js';
import { SQUARE_SIZE } from './art.js';
import { type FilteredPatch, filterPatch } from './indexed-png.js';
import { WIDTH } from './layout.js';
import { Palette } from './palette.js';
import { personalIndices } from './personal-tiles.js';
import { INK, THEMES, type ThemeName } from './theme.js';
import type { Tile } from './tiles.js';

/** Ordinary games use about 200 tiles, and all the variants together 300 more. Only wild counts add to that. */
const MOST_TILES = 600;
/** Those ready for use, in all themes together. More are kept deflated. */
const MOST_PERSONAL_TILES = 16;

// One canvas for every tile: one each would leave their pixels for the collector.
const context = createCanvas(WIDTH, SQUARE_SIZE).getContext('2d');

export interface TilePixels {
  /** Palette indices, from the top. */
  readonly rows: readonly Uint8Array[];
  readonly filtered: FilteredPatch;
}

/** One theme's tiles. Canvas draws each once, and it is kept as palette indices. */
export class TileSheet {
  private static readonly sheets = new Map<ThemeName, TileSheet>();
  // Kept apart, so that a crowd of names cannot push the squares out.
  private static readonly personal = recent<string, TilePixels>(MOST_PERSONAL_TILES);

  readonly palette: Palette;
  private readonly pixelsByKey = recent<string, TilePixels>(MOST_TILES);

  private constructor(private readonly theme: ThemeName) {
    this.palette = new Palette(THEMES[theme]);
  }

  static of(theme: ThemeName): TileSheet {
    const sheet = TileSheet.sheets.get(theme) ?? new TileSheet(theme);
    TileSheet.sheets.set(theme, sheet);
    return sheet;
  }

  pixels(tile: Tile): TilePixels {
    const [cache, key] = tile.isPersonal
      ? [TileSheet.personal, this.theme + tile.key]
      : [this.pixelsByKey, tile.key];
    let pixels = cache.get(key);
    if (!pixels) {
      const indices = tile.isPersonal ? personalIndices(key, () => this.draw(tile)) : this.draw(tile);
      const rows = Array.from({ length: tile.height }, (_, y) =>
        indices.subarray(y * tile.width, (y + 1) * tile.width),
      );
      pixels = { rows, filtered: filterPatch(rows) };
      cache.set(key, pixels);
    }
    return pixels;
  }

  private draw(tile: Tile): Uint8Array {
    const { width, height } = tile;
    context.reset();
    context.fillStyle = INK.frame;
    context.fillRect(0, 0, width, height);
    tile.paint(context, THEMES[this.theme]);
    const { data } = context.getImageData(0, 0, width, height);
    return tile.ink ? this.palette.indexedText(data, tile.ink) : this.palette.indexed(data);
  }
}
