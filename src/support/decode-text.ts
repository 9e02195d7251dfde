import { pipeline, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import AutoDetectDecoderStream from 'autodetect-decoder-stream';

/** The encoding is judged by this much of the start. */
const SAMPLE_BYTES = 2 ** 16;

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
