import type { History } from '../chess/history.js';
import type { Reader } from '../text/reader.js';
import { type GifFrame, GifWriter, UNCHANGED } from './gif-writer.js';
import { forEachTile, heightOf, layOut, WIDTH } from './layout.js';
import type { Scene } from './scene.js';
import { TileSheet } from './tile-sheet.js';
import type { Tile } from './tiles.js';

export const REPLAY_PLY_LIMIT = 1500;

// In hundredths of a second.
const FRAME_DELAY = 80;
const LAST_FRAME_DELAY = 400;

/** The result is shown on the last frame only. */
type Look = Pick<Scene, 'degrees' | 'theme' | 'players' | 'result' | 'hidesIndices'>;

interface PlacedTile {
  readonly tile: Tile;
  readonly x: number;
  readonly y: number;
}

/** The start and then a frame a ply, with the last one held. A frame holds only the pixels that changed. */
export function replayGif(reader: Reader, history: History, look: Look): Buffer {
  const drawing = drawReplay(reader, history, look);
  for (;;) {
    const step = drawing.next();
    if (step.done) return step.value;
  }
}

/** The same, with a pause after each frame. */
export function* drawReplay(reader: Reader, history: History, look: Look): Generator<void, Buffer> {
  const sheet = TileSheet.of(look.theme);
  const height = heightOf(history.start);
  const writer = new GifWriter(WIDTH, height, sheet.palette.colors);
  const screen = new Uint8Array(WIDTH * height).fill(UNCHANGED);
  // One buffer for every frame: one each would leave hundreds of megabytes for the collector.
  const scratch = new Uint8Array(WIDTH * height);
  const plies = [undefined, ...history.plies()];
  let shown = new Map<number, string>();

  for (const [index, position] of history.positions.entries()) {
    const placed: PlacedTile[] = [];
    const isLast = index === history.length;
    const result = isLast ? look.result : undefined;
    // Nobody is shown as being to move: that would flicker, and stretch every frame over the whole picture.
    forEachTile(
      layOut(reader, { ...look, position, lastPly: plies[index], isOver: true, result }),
      (tile, x, y) => placed.push({ tile, x, y }),
    );
    const changed = placed.filter(({ tile, x, y }) => shown.get(y * WIDTH + x) !== tile.key);
    shown = new Map(placed.map(({ tile, x, y }) => [y * WIDTH + x, tile.key]));

    writer.add(difference(sheet, changed, screen, scratch), isLast ? LAST_FRAME_DELAY : FRAME_DELAY);
    yield;
  }
  return writer.finish();
}

/** Puts the tiles on the screen, and returns the smallest frame that does the same. */
function difference(
  sheet: TileSheet,
  tiles: readonly PlacedTile[],
  screen: Uint8Array,
  scratch: Uint8Array,
): GifFrame {
  const patches: { row: Uint8Array; x: number; y: number }[] = [];
  let [left, top, right, bottom] = [WIDTH, screen.length / WIDTH, 0, 0];
  for (const { tile, x, y } of tiles) {
    for (const [line, row] of sheet.pixels(tile).rows.entries()) {
      const offset = (y + line) * WIDTH + x;
      let [first, last] = [0, row.length];
      while (first < last && row[first] === screen[offset + first]) first++;
      while (first < last && row[last - 1] === screen[offset + last - 1]) last--;
      if (first === last) continue;
      // What stays shows through, which spares the lines of a piece whose square only changes colour.
      const changes = new Uint8Array(row.subarray(first, last));
      for (let at = 0; at < changes.length; at++)
        if (changes[at] === screen[offset + first + at]) changes[at] = UNCHANGED;
      screen.set(row, offset);
      patches.push({ row: changes, x: x + first, y: y + line });
      [left, right] = [Math.min(left, x + first), Math.max(right, x + last)];
      [top, bottom] = [Math.min(top, y + line), Math.max(bottom, y + line + 1)];
    }
  }
  const [width, height] = [right - left, bottom - top];
  const pixels = scratch.subarray(0, width * height).fill(UNCHANGED);
  for (const { row, x, y } of patches) pixels.set(row, (y - top) * width + x - left);
  return { left, top, width, height, pixels };
}
