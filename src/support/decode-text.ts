import { pipeline, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import AutoDetectDecoderStream from 'autodetect-decoder-stream';

/** The encoding is judged by this much of the start. */
const SAMPLE_BYTES = 2 ** 16;
const PIECE_BYTES = 2 ** 14;

export function decodeStream(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): AsyncIterable<string> {
  // A failure reaches the reader, through the stream that it destroys.
  return pipeline(
    Readable.from(chunks),
    new AutoDetectDecoderStream({ consumeSize: SAMPLE_BYTES }),
    () => {},
  );
}

export function decodeText(bytes: Uint8Array): Promise<string> {
  return text(decodeStream([bytes.subarray(0, SAMPLE_BYTES), bytes.subarray(SAMPLE_BYTES)]));
}

/** For a reader that lets go of each piece, so that the whole text is never in memory. */
export function decodeInPieces(bytes: Uint8Array): AsyncIterable<string> {
  return decodeStream(
    Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, index) =>
      bytes.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES),
    ),
  );
}
