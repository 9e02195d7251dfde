import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';

// About 1 KB a name, so the players of a few thousand games are each drawn once.
const deflated = new LRUCache<string, Uint8Array>({
  maxSize: 4 * 2 ** 20,
  sizeCalculation: (bytes, key) => bytes.length + key.length,
});

/** The palette indices of a tile that shows a name, drawn only if they are not kept. */
export function personalIndices(key: string, draw: () => Uint8Array): Uint8Array {
  const kept = deflated.get(key);
  if (kept) return inflateRawSync(kept);
  const indices = draw();
  // A copy, since zlib's answer holds on to a larger buffer.
  deflated.set(key, new Uint8Array(deflateRawSync(indices, { strategy: constants.Z_RLE })));
  return indices;
}
