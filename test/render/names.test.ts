import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { boardPng } from '../../src/render/board-png.js';
import { drawBoard } from '../../src/render/draw-board.js';
import { HEIGHT, WIDTH } from '../../src/render/layout.js';
import { MOST_LOADED_FONTS } from '../../src/render/loaded-fonts.js';
import { glyphFor } from '../../src/render/name-font.js';
import { setNameLine } from '../../src/render/name-line.js';
import { STRIP_HEIGHT } from '../../src/render/tiles.js';
import { english } from '../../src/text/english.js';
import { at, played } from '../helpers/chess.js';
import { rookery } from '../helpers/cli.js';
import { scratchFolder } from '../helpers/scratch.js';

const context = createCanvas(1, 1).getContext('2d');
const lineOf = (name: string, room = 400) => setNameLine(context, name, 28, room);
const look = { degrees: 0, theme: 'brown' } as const;

function drawnWith(name: string) {
  const players = { white: { name: 'Ada' }, black: { name, rating: '1500?' } };
  return drawBoard(english, { position: at('start'), ...look, players });
}

test.each([
  ['Łukasz', 'inter-latin-ext'],
  ['Αλέξανδρος', 'inter-greek'],
  ['Борис', 'inter-cyrillic'],
  ['Nguyễn Hương', 'inter-vietnamese'],
  ['王小明', 'noto-sans-sc'],
  ['さくら', 'noto-sans-jp'],
  ['김민준', 'noto-sans-kr'],
  ['علی\u200cرضا', 'arabic'],
  ['שרה', 'hebrew'],
  ['น้ำใจ', 'thai'],
  ['विश्वनाथन', 'devanagari'],
  ['সৌরভ', 'bengali'],
  ['பிரக்ஞா', 'tamil'],
  ['అర్జున్', 'telugu'],
  ['ಕೃಷ್ಣ', 'kannada'],
  ['നിഹാൽ', 'malayalam'],
  ['ગુજરાતી', 'gujarati'],
  ['ਗੁਰਪ੍ਰੀਤ', 'gurmukhi'],
  ['ଓଡ଼ିଆ', 'oriya'],
  ['ලංකා', 'sinhala'],
  ['សុវណ្ណ', 'khmer'],
  ['မြန်မာ', 'myanmar'],
  ['ສະບາຍ', 'lao'],
  ['ნონა', 'georgian'],
  ['Տիգրան', 'armenian'],
  ['ሰላም', 'ethiopic'],
  ['ދިވެހި', 'thaana'],
  ['👨‍👩‍👧', 'emoji'],
  ['♞', 'symbols'],
  ['ᏣᎳᎩ', 'unifont'],
])('%s is drawn whole, from %s', (name, typeface) => {
  expect(lineOf(name)).toMatchObject({ text: name, lacksLetters: false });
  expect(context.font).toContain(typeface);
});

test.each([
  ['𝓐𝓭𝓪 𝕭𝖔𝖗', 'Ada Bor'],
  ['\u202eAda\u2067\n\0 Lovelace', 'Ada Lovelace'],
  ['o\u0489\u0336\u031b\u0327k', 'ok'],
  ['\u3164\u200b\u200d\ud800', ''],
  ['Ada 𐌰', 'Ada ?'],
])('%j is shown as %j', (name, text) => {
  expect(lineOf(name).text).toBe(text);
});

test.each(['W', '王', 'कि', '👍🏽', 'ب'])('a long run of %s is cut between graphemes, to fit', (grapheme) => {
  const { text, width } = lineOf(grapheme.repeat(50), 200);
  expect(text).toMatch(new RegExp(`^(?:${grapheme})+…$`, 'u'));
  expect([width > 150, width <= 200]).toEqual([true, true]);
});

test('a name is set in the direction of its first letter', () => {
  const directionOf = (name: string) => lineOf(name) && context.direction;
  expect(['1 שרה Ada', 'Ada שרה'].map(directionOf)).toEqual(['rtl', 'ltr']);
});

test.each([`Z${'\u0301\u0323\u0489'.repeat(33)}`, `ก${'้'.repeat(99)}`, '﷽'.repeat(100), 'W'.repeat(100)])(
  'unruly name %# changes nothing outside its own room',
  (name) => {
    const outside = (shown: string) => {
      const drawn = drawnWith(shown).getContext('2d');
      const parts = [
        drawn.getImageData(484, 0, WIDTH - 484, STRIP_HEIGHT),
        drawn.getImageData(0, STRIP_HEIGHT, WIDTH, HEIGHT - STRIP_HEIGHT),
      ];
      return Buffer.concat(parts.map(({ data }) => Buffer.from(data)));
    };
    expect(outside(name).equals(outside('Boris'))).toBe(true);
  },
);

test.each([
  ['\u202eBoris', 'Boris'],
  ['\u3164', 'Black'],
  ['𐌰𐌱', 'Black'],
])('the picture for %j is that for %s', (name, same) => {
  expect(drawnWith(name).data().equals(drawnWith(same).data())).toBe(true);
});

test('a name looks the same after its fonts have been pushed out', () => {
  const before = Buffer.from(drawnWith('שרה 王').data());
  const files = new Set();
  for (let codePoint = 0x4e00; files.size <= MOST_LOADED_FONTS; codePoint += 37)
    files.add(glyphFor(String.fromCodePoint(codePoint), 'jp')?.file);
  expect(drawnWith('שרה 王').data().equals(before)).toBe(true);
});

test.each([
  [
    '[White "Ada"] [WhiteElo "1742"] [Black "?"] [BlackElo "-"] [Result "0-1"] 1. e4',
    { players: { white: { name: 'Ada', rating: '1742' }, black: { name: 'Black' } }, result: '0-1' },
  ],
  ['[White "?"] [Black "?"] 1. e4 *', {}],
] as const)('rookery render draws what is known from %s', async (input, known) => {
  const cwd = scratchFolder();
  await rookery(['render', '-', '--out', 'a.png'], { cwd, input });
  const { position, lastPly } = played('e4');
  expect(
    readFileSync(join(cwd, 'a.png')).equals(boardPng(english, { position, lastPly, ...look, ...known })),
  ).toBe(true);
});
