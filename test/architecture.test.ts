import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const MAY_IMPORT: Record<string, string[]> = {
  chess: ['support'],
  support: [],
  game: ['chess', 'support'],
  render: ['chess', 'support'],
  engine: ['chess', 'support'],
  db: ['support'],
  words: ['game', 'chess', 'support'],
  service: ['game', 'chess', 'db', 'support'],
  discord: ['service', 'game', 'chess', 'render', 'words', 'db', 'support'],
  features: ['discord', 'service', 'game', 'chess', 'render', 'engine', 'words', 'db', 'support'],
};

const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts') && !path.includes('generated/'))
  .map((path) => ({ path, text: readFileSync(`src/${path}`, 'utf8') }));

const importsOf = (text: string) =>
  [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map((match) => match[1]!);
const roomOf = (path: string) =>
  path
    .split('/')
    .slice(0, path.startsWith('features/') ? 2 : 1)
    .join('/');

test('each folder imports only those below it, and no feature imports another', () => {
  const breaches = sources.flatMap(({ path, text }) => {
    const allowed = MAY_IMPORT[path.split('/')[0]!];
    return importsOf(text)
      .filter((name) => name.startsWith('.'))
      .map((name) => roomOf(posix.join(posix.dirname(path), name)))
      .filter((room) => allowed && room !== roomOf(path) && !allowed.includes(room))
      .map((room) => `${path} imports ${room}`);
  });
  expect(sources.length).toBeGreaterThan(50);
  expect(breaches).toEqual([]);
});

test('the rules and the game use no package, clock, chance or environment', () => {
  const impure = sources
    .filter(({ path }) => /^(chess|game)\//.test(path))
    .filter(
      ({ text }) =>
        importsOf(text).some((name) => !name.startsWith('.')) ||
        /Date\.now|new Date\(\)|Math\.random|process\./.test(text),
    );
  expect(impure.map(({ path }) => path)).toEqual([]);
});
