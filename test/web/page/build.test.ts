import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { livePageFiles } from '../../../scripts/build-live-page.js';

const files = await livePageFiles();

test('the page, with its pieces, is far below its limit of 150 KB compressed', () => {
  const size = [...files.values()].reduce((sum, text) => sum + gzipSync(text).length, 0);
  expect(size).toBeLessThan(75_000);
});

test('every address in the page names one of its own files, so it works under any path', () => {
  const text = `${files.get('index.html')}${files.get('page.css')}`;
  const named = [...text.matchAll(/(?:href="|src="|url\()([^")]*)/g)].map((match) => match[1]);
  expect(new Set(named)).toEqual(new Set([...files.keys()].filter((name) => name !== 'index.html')));
});
