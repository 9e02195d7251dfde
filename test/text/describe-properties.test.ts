import { Chess } from 'chessops/chess';
import { parseFen } from 'chessops/fen';
import { makeSquare } from 'chessops/util';
import { expect, test } from 'vitest';
import { randomGame } from '../../sandbox/random-games.js';
import { COLORS } from '../../src/chess/color.js';
import { History } from '../../src/chess/history.js';
import { makeFen } from '../../src/chess/notation/fen.js';
import { columnOf, rowOf, SQUARES, squareName } from '../../src/chess/square.js';
import { DESCRIBE_EXAMPLES, describe } from '../../src/text/describe.js';
import { english } from '../../src/text/english.js';
import { spokenMove } from '../../src/text/spoken-move.js';
import { at, played } from '../helpers/chess.js';

const games = Array.from({ length: 25 }, (_, seed) => randomGame(seed, 20 + seed * 9));
const ask = (history: History, question: string) => describe(english, history, question, false, 'white')!;
const squaresIn = (text: string) => (text.match(/[a-h][1-8]/g) ?? []).sort();

/** The lines of every page, asked for as each page says. */
function allPages(history: History, first: string) {
  const lines: string[] = [];
  for (let question: string | undefined = first; question; ) {
    const page = ask(history, question);
    expect(page.length, question).toBeLessThanOrEqual(1700);
    question = /\nTo go on, ask for `(.+)`\.$/.exec(page)?.[1];
    lines.push(...page.split('\n').slice(0, question ? -1 : undefined));
  }
  return lines;
}

test('attackers and defenders agree with chessops on every square', () => {
  for (const history of games) {
    const theirs = Chess.fromSetup(parseFen(makeFen(history.position)).unwrap()).unwrap();
    for (const square of SQUARES) {
      const answer = ask(history, `attackers of ${makeSquare(square)}`).replace(/\w+ \(en passant\)/g, '');
      for (const color of COLORS) {
        const line =
          answer
            .split('\n')
            .slice(1)
            .find((one) => one.toLowerCase().includes(color)) ?? '';
        const expected = [...theirs.kingAttackers(square, color, theirs.board.occupied)];
        expect(squaresIn(line), answer).toEqual(expected.map(makeSquare).sort());
        expect(line.includes('defended')).toBe(
          expected.length > 0 && theirs.board.getColor(square) === color,
        );
      }
    }
  }
});

test('any two squares name their diagonal, or are said to share none', () => {
  const history = games[3]!;
  const isDiagonal = (a: number, b: number) =>
    Math.abs(rowOf(a) - rowOf(b)) === Math.abs(columnOf(a) - columnOf(b));
  for (const from of SQUARES) {
    for (const to of SQUARES.filter((square) => square !== from)) {
      const answer = ask(history, `diagonal ${squareName(from)} ${squareName(to)}`);
      expect(answer.endsWith('share no diagonal.')).toBe(!isDiagonal(from, to));
      if (!isDiagonal(from, to)) continue;
      // Squares diagonal to both ends of a step are on its line.
      const expected = SQUARES.filter(
        (square) => history.position.board.at(square) && isDiagonal(square, from) && isDiagonal(square, to),
      );
      expect(squaresIn(answer.split(':')[1]!)).toEqual(expected.map(squareName).sort());
    }
  }
});

test('what was taken and what is left add up to sixteen', () => {
  for (const history of games) {
    const taken = ask(history, 'captured')
      .split('\n')
      .slice(0, 2)
      .map((line) =>
        (line.split('promoted')[0]!.match(/\d+/g) ?? []).reduce((sum, count) => sum + Number(count), 0),
      );
    const left = ['their pieces', 'my pieces'].map((question) => squaresIn(ask(history, question)).length);
    expect(taken.map((count, index) => count + left[index]!)).toEqual([16, 16]);
  }
});

test('the pages of all moves hold each move once, from any start and at any length', () => {
  const shuffle = played('Nf3 Nf6 Ng1 Ng8');
  const marathon = History.from(shuffle.start, Array.from({ length: 4500 }, () => shuffle.moves).flat());
  const lateStart = randomGame(1, 200, at('r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R b KQkq - 0 77'));
  for (const history of [...games, lateStart, marathon]) {
    const spoken = allPages(history, 'all moves').map((line) => line.replace(/^Move \d+, \w+: |\.$/g, ''));
    expect(spoken).toEqual(history.plies().map((ply) => spokenMove(english, ply)));
  }
  expect(allPages(marathon, 'moves 101 to 200')).toHaveLength(200);
  expect(allPages(marathon, 'last 100 moves')).toHaveLength(200);
});

test.each([
  'kb6/bbQQQQQQ/nnnnnnnn/QQQQQQQQ/bbbbbbbb/QQQQQQQQ/nnnnnBBB/QQQQQBBK w',
  'R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w',
  'krbnqrbn/pppppppp/nbrqnbrq/pppppppp/PPPPPPPP/NBRQNBRQ/PPPPPPPP/KRBNQRBN w',
])('every answer about %s keeps to the limit, and loses nothing', (fen) => {
  const history = played('', fen);
  const wordy = ['all diagonals', 'diagonals of my pieces', 'moves of my pieces'];
  for (const question of [...DESCRIBE_EXAMPLES, ...wordy])
    expect(allPages(history, question)).not.toEqual([]);
  expect(allPages(history, 'attackers of pieces')).toHaveLength(3 * history.position.board.pieces().length);
  const targets = allPages(history, 'legal moves').flatMap((line) => squaresIn(line.split(':')[1] ?? ''));
  expect(targets).toHaveLength(history.position.legalMoves().length);
});
