import { decodeInPieces } from '../../support/decode-text.js';
import type { Result } from '../../support/result.js';
import { type PgnNote, type ReadPgn, readStudyPgn } from './pgn-source.js';

export default function readUpload({
  given,
  index,
}: {
  given: Uint8Array | string;
  index: number | undefined;
}): Promise<Result<ReadPgn, readonly PgnNote[]>> {
  return readStudyPgn(typeof given === 'string' ? [given] : decodeInPieces(given), index);
}
