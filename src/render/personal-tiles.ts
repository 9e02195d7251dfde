import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { collectGarbageOf } from '../support/collect-garbage.js';

/** Canvas hands pixels over in memory that only a full collection frees, and V8 lets over 100 MB of it pile up. */
const MOST_GARBAGE = 12 * 2 ** 20;
const BYTES_PER_CANVAS_PIXEL = 4;

// About 1 KB a name, so the players of a few thousand games are each drawn once.
const deflated = new LRUCache<string, Uint8Array>({
  maxSize: 4 * 2 ** 20,
  sizeCalculation: (bytes, key) => bytes.length + key.length,
});
let garbage = 0;

/** The palette indices of a tile that shows a name, drawn only if they are not kept. */
export function personalIndices(key: string, draw: () => Uint8Array): Uint8Array {
  const kept = deflated.get(key);
  if (kept) return inflateRawSync(kept);
  const indices = draw();
  // A copy, since zlib's answer holds on to a larger buffer.
  deflated.set(key, new Uint8Array(deflateRawSync(indices, { strategy: constants.Z_RLE })));
  garbage += indices.length * BYTES_PER_CANVAS_PIXEL;
  if (garbage > MOST_GARBAGE) {
    collectGarbageOf(garbage);
    garbage = 0;
  }
  return indices;
}
