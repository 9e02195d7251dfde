import { expect, test } from 'vitest';
import { randomGame } from '../../../sandbox/random-games.js';
import { makeFen } from '../../../src/chess/notation/fen.js';
import { PgnReader, readPgn } from '../../../src/chess/notation/pgn-reader.js';
import { makePgn } from '../../../src/chess/notation/pgn-writer.js';
import { chess960Position } from '../../../src/chess/variant.js';
import { played } from '../../helpers/chess.js';
import { gamesOf } from '../../helpers/pgn.js';

const MOVES = 'e4 e5 Nf3 Nc6 Bc4 Bc5 O-O';
const TEXT = '1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O';
const GAME = `[Event "Club night"]\n[White "Ada"]\n\n${TEXT} 1-0\n\n`;

test.each([
  ['tags', GAME],
  ['no tags and no result', TEXT],
  ['no move numbers', MOVES],
  ['tight numbers', '1.e4 1...e5 2.Nf3 2. ... Nc6 3 Bc4 3…Bc5 4.0-0 ½-½'],
  ['numbers with parentheses', '(Round 1)\n1) e4 e5 (see game 2) 2) Nf3 Nc6\n3)Bc4 Bc5 4) O-O'],
  ['carriage returns', GAME.replaceAll('\n', '\r')],
  ['one line', GAME.replaceAll('\n', ' ')],
  ['a code fence', `\`\`\`pgn\n${GAME}\`\`\``],
  ['a folded code fence', `\`\`\`pgn ${TEXT}\`\`\``],
  ['a title', `Ada - Boris 1-0 (2026), the e4 game\n${TEXT}`],
  ['a folded title', `My best game: ${TEXT}`],
  ['a numbered title', `1. Round one\n\n${GAME}`],
  ['a title that quotes moves', `Italian: 1. e4 e5 and after\n${GAME}`],
  ['remarks among the tags', `[Event "x"] copied 2 days ago\n[White "Ada"]\nThe moves\n${TEXT}`],
  ['a footer', `${GAME}Sent from my phone`],
  ['typography', '[White “Ada”]\n1.\u00a0e4 e5 2. ♘f3 ♞c6 3. ♗c4 ♝c5 4. O–O 1–0'],
  [
    'remarks',
    '%escaped\n{1. d4 (} 1. e4! $1 {[%clk 0:05:00]} e5?! ; 2. f4\n2. Nf3 +- (2. f4 (2. d4 {)} --) exf4 1-0) Nc6 N 3. Bc4 ± Bc5 = 4. O-O *',
  ],
  ['long algebraic', '1. e2-e4 e7e5, 2. Ng1-f3 b8c6 3. bc4 Bf8-c5 4. e1g1'],
  ['broken tags', `[Event "Cup \\"] [White "A "Rook" B"]\n[Black Boris]\n[Site "x]\n${TEXT}`],
  [
    'nesting at the limit',
    `1. e4 ${'(1. d4 '.repeat(100)}${')'.repeat(100)} e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O`,
  ],
])('reads a game with %s', (_what, text) => {
  expect(gamesOf(text)).toEqual([MOVES]);
});

test.each([
  ['1. e4 e5 2. Sf3 Sc6 3. Lc4 Lc5 4. O-O', MOVES],
  ['1. e4 e5 2. Кf3 Кc6 3. Сc4 Сc5 4. 0-0', MOVES],
  ['1. e4 e5 2. Pf3 Pc6 3. Lc4 Lc5 4. O-O', MOVES],
  ['1. a4 e5 2. h4 Re7 3. Th2 Rd6 4. Ta3 Rc6 5. e4 Rb6 6. Re2', 'a4 e5 h4 Ke7 Rh2 Kd6 Ra3 Kc6 e4 Kb6 Ke2'],
  ['1. d4 e5 2. e4 a6 3. Dh5 a5 4. Dxe5+', 'd4 e5 e4 a6 Qh5 a5 Qxe5+'],
  [
    '1. e4 e5 2. Sf3 Sc6 3. Lc4 Lc4',
    expect.stringMatching(/Move 3\.\.\. `Lc4` cannot be played\. No bishop/),
  ],
  ['1. Pf3 Pf6 2. e4', 'Nf3 Nf6 e4'],
  ['1. e4 e5 2. Pf3 Pc6 3. Pd3', expect.stringMatching(/`Pd3` cannot be played/)],
  ['1. Pe4 Pe5', 'e4 e5'],
  ['1. e4 e5 2. Re2', expect.stringMatching(/`Re2` cannot be played/)],
  ['1. e4 e5 2. Bb4 Nc6', expect.stringMatching(/`Bb4` cannot be played\. No bishop/)],
  ['1. e4 e5 2. Nf3 Cc6 3. Lc4', expect.stringMatching(/cannot be played/)],
])('a game is read in one language throughout: %s', (text, expected) => {
  expect(gamesOf(text)).toEqual([expected]);
});

test('games are told apart by results, by tags, or by a new first move', () => {
  expect(
    gamesOf('1. e4 * 1. d4 [Event "x"] 1. c4\n\n1. Nf3\n\nNf6 [Event "empty"] [Event "y"] 1. b3'),
  ).toEqual(['e4', 'd4', 'c4', 'Nf3 Nf6', '', 'b3']);
});

test('starts from a FEN, also in Chess960', () => {
  expect(gamesOf('[FEN "4k2r/8/8/8/8/8/8/4K3 b k - 0 40"] 40... O-O')).toEqual(['O-O']);
  const [entry] = readPgn('[Variant "Fischerandom"] [FEN "4k3/8/8/8/8/8/8/5KR1 w G -"] 1. O-O');
  expect(entry?.game).toMatchObject({ value: { variant: 'chess960' } });
});

test.each([
  ['1. e4 e5 2. Ke3 *', /^Game 2: Move 2\. `Ke3` cannot be played\. Your king/],
  ['1. e4 hello *', /^Game 2: Move 1\.\.\. `hello` is not a move/],
  ['1. e4 -- 2. d4 *', /Move 1\.\.\. is a null move/],
  ['1. e4 e5\n\nWeaker is\n2. Bc4 Bc5 *', /`Weaker` is not a move/],
  ['1. e4 Z0 *', /null move/],
  ['[Variant "Bughouse"] 1. e4 *', /variant `Bughouse` is not supported/],
  ['[FEN "8/8/8/8/8/8/8/8 w - -"] *', /FEN tag is wrong.*0 kings/],
  ['1. e4 { oops 1-0', /comment .* never closes/],
  ['1. e4 (1. d4 1-0', /variation .* never closes/],
  ['1. e4 ) e5 *', /never opened/],
  [`1. e4 ${'('.repeat(101)}`, /limit of 100 levels/],
])('%s is an error, and the games around it are read', (bad, error) => {
  expect(gamesOf(`${GAME}[Event "Bad"]\n${bad}\n\n${GAME}`)).toEqual([
    MOVES,
    expect.stringMatching(error),
    MOVES,
  ]);
});

test('where the chunks are cut makes no difference', () => {
  const text =
    `${GAME.replace('e5', `e5 {${'long '.repeat(1000)}}`)}[Event "Bad"] 1. e4 {${'x'.repeat(3000)}\n`.repeat(
      4,
    );
  const whole = [...readPgn(text)];
  expect(whole.map(({ game }) => game.ok)).toEqual([true, false, true, false, true, false, true, false]);
  for (const size of [1, 7, 2049]) {
    const reader = new PgnReader();
    const entries = [];
    for (let start = 0; start < text.length; start += size)
      entries.push(...reader.push(text.slice(start, start + size)));
    expect([...entries, ...reader.end()]).toEqual(whole);
  }
});

test('writes the export format', () => {
  const annotations = [
    { nag: 2, comment: 'a {brace}', variation: played('Kd8', '4k3/8/8/8/8/8/4P3/4K3 b - - 0 7') },
  ];
  const history = played('Kf8 e4 Kg8', '4k3/8/8/8/8/8/4P3/4K3 b - - 0 7');
  expect(
    makePgn({
      tags: { White: 'A "B"', Annotator: 'Z' },
      variant: 'standard',
      history,
      result: '*',
      annotations,
    }),
  ).toBe(
    '[Event "?"]\n[Site "?"]\n[Date "????.??.??"]\n[Round "?"]\n[White "A \\"B\\""]\n[Black "?"]\n[Result "*"]\n[Annotator "Z"]\n' +
      '[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 7"]\n[SetUp "1"]\n\n7... Kf8 $2 { a brace } ( 7... Kd8 ) 8. e4 Kg8 *\n\n',
  );
});

test('what is written is read back, in lines under 80 characters', () => {
  for (let seed = 0; seed < 10; seed++) {
    const history = randomGame(seed, 200, chess960Position(seed * 95));
    const pgn = makePgn({ tags: { White: '"]\\ x' }, variant: 'chess960', history, result: '0-1' });
    const [{ game }] = readPgn(pgn);
    expect([game.value.tags.White, game.value.result, makeFen(game.value.history.position)]).toEqual([
      '"]\\ x',
      '0-1',
      makeFen(history.position),
    ]);
    expect(Math.max(...pgn.split('\n').map((line) => line.length))).toBeLessThan(80);
  }
});
