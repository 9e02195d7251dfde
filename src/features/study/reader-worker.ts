import { decodeInPieces } from '../../support/decode-text.js';
import type { Result } from '../../support/result.js';
import { type PgnNote, type ReadPgn, readStudyPgn, type WantedPgn } from './pgn-source.js';

export default function readUpload({
  given,
  ...wanted
}: WantedPgn & { given: Uint8Array | string }): Promise<Result<ReadPgn, readonly PgnNote[]>> {
  return readStudyPgn(typeof given === 'string' ? [given] : decodeInPieces(given), wanted);
}
