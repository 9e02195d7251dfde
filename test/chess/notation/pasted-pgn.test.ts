import { expect, test } from 'vitest';
import { readPgn } from '../../../src/chess/notation/pgn-reader.js';
import { PgnTokenizer } from '../../../src/chess/notation/pgn-tokens.js';
import { decodeText } from '../../../src/support/decode-text.js';
import { gamesOf } from '../../helpers/pgn.js';

const OPENING = 'e4 e5 Nf3 Nc6';
const ITALIAN = '1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5';
const ITALIAN_MOVES = `${OPENING} Bc4 Bc5`;
const PAWNS = '4k3/3p4/8/8/8/8/3P4/4K3';
const PROMOTING = '[FEN "3r4/2P5/7k/8/8/8/8/R3K3 w - - 0 1"]';
const AFTER_E5 = 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2';

test.each([
  '1. e4 *e5* **2. Nf3** ***Nc6***',
  '__1. e4__ _e5_ **2**. **N**f3 ~~Nc6~~',
  '**1. e4 e5****2. Nf3** ** Nc6 **',
  '||1. e4 e5 2. Nf3 Nc6 *|| Nice one',
  '> 1. e4 e5\n>\n> 2. Nf3\n> Nc6',
  '>>> e4 e5 Nf3 Nc6',
  '* 1. e4 e5\n* 2. Nf3 Nc6',
  '- 1\\. e4 e5\n- 2\\. Nf3 Nc6',
  '| 1. | e4 | e5 |\n|---|---|---|\n| 2. | Nf3 | Nc6 |',
  '"1. e4 e5 2. Nf3 Nc6".',
  '(1. e4 e5 2. Nf3 Nc6)',
  '[e4, e5, Nf3, Nc6]',
  '1. e4 e5; 2. Nf3 Nc6; ',
  '1.e4 e52.Nf3 Nc6',
  '1. e4\n\n1. ... e5 2. Nf3\n\n2 . . . Nc6',
  '1. e4\n1. e5\n2. Nf3\n2. Nc6',
  '1. e4 2. e5 3. Nf3 4. Nc6',
  '1. e4 e5 3. Nf3 2... Nc6',
  '1. e4 1 e5 12 2. Nf3 1.25 Nc6 3',
  '1. e4 [Better is d4] e5 [1... c5 [or 1... e6]\n2. Nf3] 2. Nf3 [Note "good"] Nc6 [White resigns]',
  '1. e4 e5 2. Nf3 Nc6\n[White resigns]',
  '1. e4 e5 2. Nf3 Nc6 1-0 [Played by post]',
  '1. e4 e5 2. ♘ f3 **♞**\nc6',
  '1. e4 e5 2. N f3 N c6',
  '1. e4 e5 2. ¤f3² ¤ c6 µ',
  '1. e4 N e5 2. ⌓Nf3+- 🔥 Nc6N',
  '1. e4🔥 🔥 e5 2. Nf3 Nc6 D',
  '1. e4 e5\nNow the knight eyes e5.\n2. Nf3 Nc6\nWhite resigned here',
  '1. e4 e5 2. Nf3 Nc6\n\nLater Qh4 won it.',
  `${AFTER_E5}\n1. e4 e5 2. Nf3 Nc6`,
  `1. e4 e5 2. Nf3 Nc6 1-0\nFEN: ${AFTER_E5}`,
])('%j is one game', (text) => {
  expect(gamesOf(text)).toEqual([OPENING]);
});

test.each([
  '1. e4 e5\n1. d4 d5',
  '1. e4 e5 1. d4 d5',
  '1 e4 e5\n1 d4 d5',
  '> **1.** e4 e5\n> **1.** d4 d5',
  '1. e4 e51-0 1. d4 d5½-½',
  '1. e4 e5\n\n#2\nA short one\n\n[White "Cy"]\n1. d4 d5',
  '1. e4 e5\n\n2. The Qd3 game\n\n1. d4 d5',
  '1. e4 e5\n\nAda - Boris 1-0 (2026)\n1. d4 d5',
  'First: 1. e4 e5\n[White "Cy"]\n1. d4 d5',
  'Game 1: 1. e4 e5 Game 2: 1. d4 d5',
  '1. e4 e5\n[White Cy]\n[Black Di]\n1. d4 d5',
  `1. e4 e5 1-0\n${AFTER_E5}\n\n1. d4 d5`,
])('%j is two games', (text) => {
  expect(gamesOf(text)).toEqual(['e4 e5', 'd4 d5']);
});

test.each([
  ['1. e4\n1. d4', ['e4', 'd4']],
  ['1. f3 e5 2. g4 Qh4# Black wins 0-1', ['f3 e5 g4 Qh4#']],
  [`${ITALIAN} 4. 0-0`, [`${ITALIAN_MOVES} O-O`]],
  [`${ITALIAN} 4. 0-01-0`, [`${ITALIAN_MOVES} O-O`]],
  [`[Result "0-0"] ${ITALIAN} 0-0\nBoth were late`, [ITALIAN_MOVES]],
  [`[Result "0-0"] ${ITALIAN} 4. 0-0 0–0`, [`${ITALIAN_MOVES} O-O`]],
  [`[Result "0-0"] ${ITALIAN} 4. d3 Nf6 5. 0-0 0-0 0-0`, [`${ITALIAN_MOVES} d3 Nf6 O-O O-O`]],
  ['[Result "0-0"] 0-0 [Event "x"] 1. e4 e5 0-0', ['', 'e4 e5']],
  [`${PAWNS} w - - 0 1\n\n1. d4 d5`, ['d4 d5']],
  [`FEN: \`${PAWNS} b - - 0 1\` Black to move 31... Ke7 32. Ke2`, ['Ke7 Ke2']],
  [`${PAWNS} w - - 1. Ke2`, ['Ke2']],
  [`${PAWNS} w - - bm Ke2; id "a; b"; 1. Ke2\n${PAWNS} b\n1. Ke7 Ke2 2. Ke6`, ['Ke2', 'Ke7 Ke2 Ke6']],
  [`${PAWNS} w - - 0 1`, ['']],
  [`[FEN "${PAWNS} w KQkq - 0 1;"] 1. Ke2`, ['Ke2']],
  [`${PROMOTING} 1. c8(N) Kg5`, ['c8=N Kg5']],
  [`${PROMOTING} 1. cxd8 (R)! Kg5`, ['cxd8=R Kg5']],
  [`${PROMOTING} 1. c7-c8=[♗] Kg5`, ['c8=B Kg5']],
  [`${PROMOTING} 1. c8 = N Kg5`, ['c8=N Kg5']],
  [`${PROMOTING} 1. c8 N Kg5`, ['c8=N Kg5']],
  [`${PROMOTING} 1. c8¤1-0`, ['c8=N']],
  [`${PROMOTING} 1. c8 (1. c8=N) Kg5`, ['c8=Q Kg5']],
  [`${PROMOTING} 1. c8=B (N) Kg5 2. Ra8 (N)`, ['c8=B Kg5 Ra8']],
])('%j', (text, games) => {
  expect(gamesOf(text)).toEqual(games);
});

test.each([
  ['1. e4 e5 3. Nf3 Nc6', /Move 2\. is due, but `3\. Nf3`/],
  ['1. e4 2. Nf3 Nc6', /Move 1\.\.\. is due, but `2\. Nf3`/],
  ['1. e4 e5 2... d5', /Move 2\. is due, but `2\.\.\. d5`/],
  ['12. Nf3 Nc6', /Move 1\. is due/],
  ['1. e4 N f6', /`N` before `f6`.*a piece or a remark/],
  ['1. e4 e5 2. 🐴 f3', /`🐴` before `f3`/],
  ['1. e4 🐴f6', /`🐴` before `f6`/],
  ['1. e4 e5 2. N {the knight} f3', /`N` is not a move/],
  ['1. e4 ♞ {the knight} f6', /`♞` is not a move/],
  ['1. e4 e5 2. ?f3', /`\?` before `f3`/],
  ['1. e4 e5 2. (N) f3', /`N` is not a move/],
  [`${PROMOTING} 1. c8=?`, /`c8=\?` is not a move/],
  ['1. e4 ; best by test 1... e5 2. Nf3', /; comment runs to the end/],
  ['1. e4 ~~e6~~ e5', /`e6` is struck out/],
  [`${ITALIAN} 0-0`, /castling or the result/],
  ['1. e4 [Better is 1. d4 e5\n2. Nf3', /opens with \[ and never closes/],
  ['1. e4 e5\nthen Nf3', /`then` is not a move/],
  ['1. e4 e5\n\nthen Nf3', /`then` is not a move/],
  ['1. e4 d5\nPxQ', /`PxQ`/],
  ['[Event "Post"] 1. 5254 5755', /`5254` is not a move/],
  [`${PROMOTING} 1. c8 N f6`, /`c8 N f6`/],
  ['4k3/8/8/8/8/8/8/4K4 w - - 0 1\n1. e4', /Rank 1 of the FEN has 9/],
  [`[FEN "4k3/8/8/8/8/8/8/R5K1 w KQkq -"] 1. O-O-O`, /`O-O-O` cannot be played.*rights were dropped/],
])('%j is refused for its true cause', (text, cause) => {
  expect(gamesOf(text)).toEqual([expect.stringMatching(cause)]);
});

test.each([
  ['1. e4 e50-1', '0-1'],
  ['1. Nf3!1/2-1/2', '1/2-1/2'],
  ['1. e4 **1**-**0**', '1-0'],
  ['1. e4 ½', '1/2-1/2'],
  ['1. e4\n\nNext: Ada - Boris 1-0', '*'],
])('%j has the result %s', (text, result) => {
  expect([...readPgn(text)]).toMatchObject([{ game: { value: { result } } }]);
});

test.each(['Sf3', 'Cc3', 'Dxe5', 'Кf3', 'Крe2', 'Фхе5'])('%s is not taken for prose', (move) => {
  const texts = [move, `[Event "x"]\n${move}\n[Event "y"]`, `1. d4\n\n${move}`, `Title: 1. ${move}`];
  const withoutIt = (text: string) => gamesOf(text.replace(move, ''));
  for (const text of texts) expect(gamesOf(text)).not.toEqual(withoutIt(text));
});

test('a piece letter of any language is joined to its square', () => {
  const words: string[] = [];
  const tokenizer = new PgnTokenizer((token) => token.kind === 'word' && words.push(token.word.text));
  tokenizer.push('S f3 Кр e2 T x a8 e8(D) Lb51-0');
  tokenizer.end();
  expect(words).toEqual(['Sf3', 'Крe2', 'Txa8', 'e8=D', 'Lb5']);
});

test.each([1, 30])('a file that mixes encodings gives its moves, with %i games in UTF-8', async (count) => {
  const game = `[White "Réti"]\n${ITALIAN} 4. O–O ½–½\n\n`;
  const bytes = Buffer.concat([
    Buffer.from(`\ufeff${game.replace(' e5', '\u00a0e5')}`.repeat(count)),
    Buffer.from(game.replaceAll('–', '\x96'), 'latin1'),
  ]);
  expect(gamesOf(await decodeText(bytes))).toEqual(Array(count + 1).fill(`${ITALIAN_MOVES} O-O`));
});
