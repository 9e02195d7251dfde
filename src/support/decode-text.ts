import { isUtf8 } from 'node:buffer';

/** Text as people save it: UTF-8, UTF-16 with or without a byte-order mark, or Windows' Latin-1. */
export function decodeText(bytes: Uint8Array): string {
  const decoder = new ChunkDecoder();
  return decoder.push(bytes) + decoder.end();
}

/** `decodeText` for a stream, in flat memory. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new ChunkDecoder();
  for await (const chunk of chunks) yield decoder.push(chunk);
  yield decoder.end();
}

const SNIFFED_BYTES = 64;
const UTF8_SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/.source;
const NON_ASCII = new RegExp(`${UTF8_SEQUENCE}|[\\x80-\\xff]`, 'g');
// Bytes 0x80 to 0x9f, where Windows-1252 differs from Latin-1. Node 20's TextDecoder gets these wrong.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

class ChunkDecoder {
  private held: Buffer = Buffer.alloc(0);
  private isSniffed = false;
  private utf16: InstanceType<typeof TextDecoder> | undefined;

  push(chunk: Uint8Array): string {
    this.held = Buffer.concat([this.held, chunk]);
    return this.isSniffed || this.held.length >= SNIFFED_BYTES ? this.take(false) : '';
  }

  end(): string {
    return this.take(true);
  }

  private take(isLast: boolean): string {
    if (!this.isSniffed) this.utf16 = utf16Decoder(this.held);
    this.isSniffed = true;
    const length = isLast || this.utf16 ? this.held.length : wholeCharacters(this.held);
    const bytes = this.held.subarray(0, length);
    this.held = this.held.subarray(length);
    const text = this.utf16 ? this.utf16.decode(bytes, { stream: !isLast }) : decodeEightBit(bytes);
    // Joined files have a mark at each seam.
    return text.replaceAll('\ufeff', '');
  }
}

function utf16Decoder(bytes: Buffer): InstanceType<typeof TextDecoder> | undefined {
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const mostlyZeroAt = (parity: number): boolean =>
    head.filter((byte, index) => byte === 0 && index % 2 === parity).length > head.length / 4;
  if ((head[0] === 0xff && head[1] === 0xfe) || mostlyZeroAt(1)) return new TextDecoder('utf-16le');
  if ((head[0] === 0xfe && head[1] === 0xff) || mostlyZeroAt(0)) return new TextDecoder('utf-16be');
  return undefined;
}

/** How many bytes can be decoded without cutting a UTF-8 sequence. */
function wholeCharacters(bytes: Buffer): number {
  for (let back = 1; back <= Math.min(3, bytes.length); back++) {
    if (bytes[bytes.length - back]! >= 0xc0) return bytes.length - back;
  }
  return bytes.length;
}

/** Collections mix the two encodings, so each character is judged by itself. */
function decodeEightBit(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString('utf8');
  return bytes.toString('latin1').replace(NON_ASCII, (run) => {
    if (run.length > 1) return Buffer.from(run, 'latin1').toString('utf8');
    return WINDOWS_1252[run.charCodeAt(0) - 0x80] ?? run;
  });
}
