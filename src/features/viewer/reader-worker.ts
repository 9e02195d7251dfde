import { decodeInPieces } from '../../support/decode-text.js';
import { type PgnFile, readPgnFile } from './pgn-file.js';

export default function readUpload(given: Uint8Array | string): Promise<PgnFile | undefined> {
  return readPgnFile(typeof given === 'string' ? [given] : decodeInPieces(given));
}
