import { expect, test } from 'vitest';
import { visibleText } from '../../src/support/visible-text.js';

test.each([
  '\u202e',
  '\u2066',
  '\u200f',
  '\u061c',
  '\u200b',
  '\u200d',
  '\ufeff',
  '\u00ad',
  '\u3164',
  '\u{e0041}',
  '\ufe0f',
])('%j is taken out of a name', (control) => {
  expect(visibleText(`${control}Ad${control}${control}a${control}`)).toBe('Ada');
});

test.each([
  '👩\u200d👩\u200d👧',
  '🏳\ufe0f\u200d🌈',
  '♟\ufe0f 1\ufe0f\u20e3',
  '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
  'علی\u200cرضا',
  'שרה',
])('%s keeps what it is written with', (name) => {
  expect(visibleText(name)).toBe(name);
});
