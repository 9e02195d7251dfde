import { decodeStream } from '../../support/decode-text.js';
import type { PgnFile } from './pgn-file.js';
import { readPgnFile } from './pgn-file.js';

const BYTES_AT_A_TIME = 2 ** 14;

export default function readUpload(given: Uint8Array | string): Promise<PgnFile | undefined> {
  if (typeof given === 'string') return readPgnFile([given]);
  const pieces = Array.from({ length: Math.ceil(given.length / BYTES_AT_A_TIME) }, (_, index) =>
    given.subarray(index * BYTES_AT_A_TIME, (index + 1) * BYTES_AT_A_TIME),
  );
  return readPgnFile(decodeStream(pieces));
}
