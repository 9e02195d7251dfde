import { analyse } from 'chardet';
import iconv from 'iconv-lite';

/** Detection takes about half a second a megabyte. */
const SAMPLE_BYTES = 32_768;

/** Text as people save it: UTF-8, UTF-16 with a byte-order mark, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(bytes, encodingOf(bytes));
}

/** `decodeText` for a stream, in flat memory. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let held: Uint8Array = Buffer.alloc(0);
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  for await (const chunk of chunks) {
    const bytes = Buffer.concat([held, chunk]);
    if (!decoder && sampleOf(bytes).length === SAMPLE_BYTES) decoder = iconv.getDecoder(encodingOf(bytes));
    const ready = decoder ? bytes.length : asciiLength(bytes);
    held = bytes.subarray(ready);
    yield decoder ? decoder.write(bytes) : bytes.toString('ascii', 0, ready);
  }
  yield decoder ? (decoder.end() ?? '') : decodeText(held);
}

/** Moves are no language, so the guesses that go by language are not taken: they make Big5 of `¤f3`. */
function encodingOf(bytes: Uint8Array): iconv.Encoding {
  return analyse(sampleOf(bytes)).find(({ name }) => /^UTF-(8|16)/.test(name))?.name ?? 'windows-1252';
}

/** Leading ASCII says nothing of the encoding, however long it is. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  return bytes.subarray(asciiLength(bytes)).subarray(0, SAMPLE_BYTES);
}

function asciiLength(bytes: Uint8Array): number {
  const index = bytes.findIndex((byte) => byte > 0x7f);
  return index < 0 ? bytes.length : index;
}
