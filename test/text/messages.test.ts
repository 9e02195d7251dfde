import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { livePageFiles } from '../../scripts/build-live-page.js';
import { english } from '../../src/text/english.js';
import { Language } from '../../src/text/language.js';
import { askedBy, wordedPage } from '../../src/web/server/page-words.js';
import { pseudo } from '../helpers/pseudo-language.js';

const keysByTopic = Object.entries(english.language.files).flatMap(([topic, text]) =>
  [...text.matchAll(/^([a-z][\w-]*) =/gm)].map(([, key]) => ({ topic, key: key! })),
);

test('every message is used', () => {
  const code = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(ts|html)$/.test(path) && !path.includes('generated'))
    .map((path) => readFileSync(`src/${path}`, 'utf8'));
  const isAsked = askedBy(code.join('\n'));
  expect(keysByTopic.length).toBeGreaterThan(1000);
  expect(keysByTopic.filter(({ key }) => !isAsked(key))).toEqual([]);
});

test("a message's key begins with the name of its file", () => {
  expect(keysByTopic.filter(({ topic, key }) => topic !== 'nouns' && !key.startsWith(`${topic}-`))).toEqual(
    [],
  );
});

test.each([
  ['index.html', 'page.js'],
  ['study.html', 'study.js'],
  ['solve.html', 'solve.js'],
])('%s has no word that is not a message, and only its own messages', async (html, script) => {
  const files = await livePageFiles();
  const page = wordedPage(pseudo, files.get(html)!, files.get(script)!);
  const body = page.slice(page.indexOf('<body>')).replace(/<code>.*?<\/code>/g, '');
  const shown = [
    body.replace(/<[^>]*>/g, ' '),
    ...(body.match(/(?<=(aria-label|title|placeholder)=")[^"]*/g) ?? []),
  ];
  expect(
    shown
      .join(' ')
      .replaceAll('Rookery', '')
      .match(/[a-z]+/gi),
  ).toBeNull();
  expect(page).toContain('<html lang="el">');
  expect(page).toContain('move-pinned =');
  expect(page).not.toContain('homework-set-command =');
});

test('a language can decline a noun, and count in its own plurals, with no change to the code', () => {
  const polish = new Language('pl', {
    nouns: `
noun-rook = { $case ->
    [accusative] wieżę
   *[nominative] wieża
}
count-move = { $count ->
    [one] { $count } ruch
    [few] { $count } ruchy
   *[many] { $count } ruchów
}`,
    chess: 'chess-won = Zdobywa { NOUN($role, case: "accusative") }: { COUNT($moves, "move") }.',
  });
  expect([1, 22, 1500].map((moves) => polish.format('chess-won', { role: 'rook', moves }))).toEqual([
    'Zdobywa wieżę: 1 ruch.',
    'Zdobywa wieżę: 22 ruchy.',
    'Zdobywa wieżę: 1500 ruchów.',
  ]);
});

test("a member's text is never read as a message", () => {
  const name = '{ $black } { NOUN("rook") }\n  *[other]';
  expect(english.say('chess-versus', { white: name, black: 'Bo' })).toBe(`${name} v Bo`);
});
