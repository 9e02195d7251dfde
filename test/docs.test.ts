import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../src/support/package-file.js';

const MANUAL = [
  'README.md',
  ...readdirSync(packageFile('docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const PAGES = [...MANUAL, 'CHANGELOG.md', 'CREDITS.md'];

function read(page: string): string {
  return readFileSync(packageFile(page), 'utf8');
}

function proseOf(page: string): string {
  return read(page).replace(/^```[\s\S]*?^```/gm, '');
}

/** As GitHub makes them from headings. */
function anchorsOf(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading = '']) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function relativeLinksOf(page: string): string[] {
  const prose = proseOf(page).replace(/`[^`\n]*`/g, '');
  return [...prose.matchAll(/\]\(([^)\s]+)|\b(?:src|href)="([^"]+)"/g)]
    .map(([, markdown, html]) => markdown ?? html ?? '')
    .filter((link) => !/^[a-z]+:/.test(link));
}

function resolves(page: string, link: string): boolean {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(packageFile(target)) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test.each(PAGES)('every link, anchor and image in %s resolves', (page) => {
  expect(relativeLinksOf(page).filter((link) => !resolves(page, link))).toEqual([]);
});

test('the README links to every page', () => {
  expect(relativeLinksOf('README.md')).toEqual(expect.arrayContaining(MANUAL.slice(1)));
});

test('a missing page or anchor does not resolve', () => {
  expect(resolves('README.md', 'docs/missing.md')).toBe(false);
  expect(resolves('README.md', 'docs/playing.md#missing')).toBe(false);
});
