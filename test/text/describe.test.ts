import { expect, test } from 'vitest';
import { describe } from '../../src/text/describe.js';
import { english } from '../../src/text/english.js';
import { isOpeningTheory, openingName } from '../../src/text/opening.js';
import { positionLines } from '../../src/text/position.js';
import { at, played } from '../helpers/chess.js';

const history = played('e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 Bc5 Bxf7+');

test.each([
  ['e4 e5 Nf3 Nc6 Bc4 Nf6 O-O', 'start', 'Last move, by White: castles kingside.'],
  ['e4 d5 exd5 Qxd5 P@e4', 'crazyhouse start', 'Last move, by White: drop pawn on e4.'],
])('a last move that does not begin with its piece is said as an action: %s', (moves, start, said) => {
  expect(describe(english, played(moves, start), '', false)).toContain(said);
});

test.each([
  [
    '',
    /^Black to move, in check\.\nLast move: White's bishop takes pawn on f7, check\.\nWhite: king e1; queen d1; rooks a1 and h1;[^]*White is 1 ahead[^]*may still castle/,
  ],
  ['F7', /^f7: white bishop\.$/],
  ['0 4', /^e8: black king\. Its moves: (f8, e7|e7, f8)\.$/],
  ['d4', /^d4 is empty\.$/],
  ['5th rank', /^Rank 5: black bishop c5, black pawn e5, white knight g5\.$/],
  ['row 5', /^Rank 3: empty\.$/],
  ['the e-file', /^File e: white king e1, white pawn e4, black pawn e5, black king e8\.$/],
  ['knights', /^White: knights b1 and g5\.\nBlack: knights c6 and f6\.$/],
  ["black's queen", /^Black: queen d8\.$/],
  ['white pieces', /^White: king e1; .* h2\.$/],
  ['last moves', /Move 5, White: bishop takes pawn on f7, check\.$/],
  ['legal moves', /\nKing e8: (f8, e7|e7, f8)\.$/],
])('describes %j', (question, expected) => {
  expect(describe(english, history, question, false)).toMatch(expected);
});

test('does not pretend to understand anything else', () => {
  expect(describe(english, history, 'the weather', false)).toBeUndefined();
});

test('a full board fits in alt text', () => {
  const crowded = at('krbnqrbn/pppppppp/nbrqnbrq/pppppppp/PPPPPPPP/NBRQNBRQ/PPPPPPPP/KRBNQRBN w');
  expect(positionLines(english, crowded, undefined).join(' ').length).toBeLessThan(900);
});

test('an opening keeps its name after the book ends, also by transposition', () => {
  expect(openingName(played('Nf3 Nc6 e4 e5 Bb5 Ke7 Ke2'))).toMatch(/^Ruy Lopez/);
  expect(openingName(played('e4', '4k3/8/8/8/8/8/4P3/4K3 w'))).toBeUndefined();
});

test.each([
  ['', true],
  ['e4 e5 Nf3 Nc6 Bc4 Bc5 b4', true],
  ['d4 Nf6 c4 g6 Nc3 Bg7', true],
  ['c4 g6 d4 Bg7 Nc3 Nf6', true],
  ['a4 h5 Ra3 Rh6', false],
])('"%s" is opening theory: %s', (moves, isTheory) => {
  expect(isOpeningTheory(played(moves).position)).toBe(isTheory);
});
