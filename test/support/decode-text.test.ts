import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { decodeStream, decodeText } from '../../src/support/decode-text.js';

const TEXT = `[White "Réti"] ${'1. e4 '.repeat(20)} O–O ½`;
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const windows = Buffer.from(TEXT.replace('–', '\x96'), 'latin1');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE', utf16(`\ufeff${TEXT}`)],
  ['UTF-16 BE', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16 LE with no mark', utf16(TEXT)],
  ['UTF-16 BE with no mark', utf16(TEXT).swap16()],
  ['Windows-1252', windows],
  ['a mixture', Buffer.concat([Buffer.from(TEXT.slice(0, 30)), windows.subarray(30)])],
])('%s reads the same, whole or a byte at a time', async (_name, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
  const pieces = await Readable.from(
    decodeStream(Readable.from([...bytes].map((byte) => Uint8Array.of(byte)))),
  ).toArray();
  expect(pieces.join('')).toBe(TEXT);
});
