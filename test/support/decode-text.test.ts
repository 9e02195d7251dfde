import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { decodeStream, decodeText } from '../../src/support/decode-text.js';

const TEXT = `[White "Réti"] ${'1. e4 '.repeat(20)} O–O ½`;
const FILLER = '1. e4 e5 *\n'.repeat(10_000);
const utf8 = (text: string) => Buffer.from(text);
const marked = (text: string) => Buffer.from(`\ufeff${text}`);
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');
const utf16BigEndian = (text: string) => utf16(text).swap16();
const windows = (text: string) => Buffer.from(text.replaceAll('–', '\x96'), 'latin1');

async function streamed(bytes: Buffer, size: number): Promise<string[]> {
  const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
    bytes.subarray(index * size, (index + 1) * size),
  );
  return Readable.from(decodeStream(Readable.from(chunks))).toArray();
}

test.each([
  ['UTF-8', utf8],
  ['UTF-8 with a mark', marked],
  ['UTF-16 LE', utf16],
  ['UTF-16 BE', utf16BigEndian],
  ['Windows-1252', windows],
])('%s reads the same, short or long, whole or in pieces', async (_name, encode) => {
  for (const text of ['', '1. ~~e4~~{a} d4', TEXT, FILLER.slice(0, 50_000) + TEXT, TEXT + FILLER + TEXT]) {
    expect(await decodeText(encode(text))).toBe(text);
    expect((await streamed(encode(text), text.length > 1000 ? 4097 : 1)).join('')).toBe(text);
  }
});

test('a stream is never held whole', async () => {
  const pieces = await streamed(utf8(TEXT + FILLER.repeat(10)), 4096);
  expect(Math.max(...pieces.map((piece) => piece.length))).toBeLessThan(200_000);
});
