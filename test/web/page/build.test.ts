import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { livePageFiles } from '../../../scripts/build-live-page.js';

const files = await livePageFiles();

const PAGES = [
  ['index.html', 'page.css', 'page.js'],
  ['study.html', 'study.css', 'study.js'],
  ['solve.html', 'solve.css', 'solve.js'],
];
const pictures = [...files.keys()].filter((name) => !PAGES.flat().includes(name));

test.each(PAGES)('%s, with its pieces, is far below its limit of 150 KB compressed', (...own) => {
  const size = [...own, ...pictures].reduce((sum, name) => sum + gzipSync(files.get(name)!).length, 0);
  expect(size).toBeLessThan(75_000);
});

test.each(PAGES)(
  'every address in %s names one of its own files, so it works under any path',
  (html, css, js) => {
    const text = `${files.get(html)}${files.get(css)}`;
    const named = [...text.matchAll(/(?:href="|src="|url\()([^")]*)/g)].map((match) => match[1]);
    expect(new Set(named)).toEqual(new Set([css, js, ...pictures]));
  },
);
