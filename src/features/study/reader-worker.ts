import { decodeInPieces } from '../../support/decode-text.js';
import type { Result } from '../../support/result.js';
import { english } from '../../text/english.js';
import { type ReadPgn, readStudyPgn } from './pgn-source.js';

export default function readUpload({
  given,
  index,
}: {
  given: Uint8Array | string;
  index: number | undefined;
}): Promise<Result<ReadPgn, string>> {
  return readStudyPgn(english, typeof given === 'string' ? [given] : decodeInPieces(given), index);
}
