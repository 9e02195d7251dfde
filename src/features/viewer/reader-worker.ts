import { decodeText } from '../../support/decode-text.js';
import type { PgnFile } from './pgn-file.js';
import { readPgnFile } from './pgn-file.js';

export default async function readUpload(bytes: Uint8Array): Promise<PgnFile | undefined> {
  return readPgnFile(await decodeText(bytes));
}
