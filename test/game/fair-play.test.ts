import { expect, test } from 'vitest';
import { seeded, unfinishedGame } from '../../sandbox/random-games.js';
import { History } from '../../src/chess/history.js';
import { disguisesOf, layoutOf } from '../../src/chess/likeness.js';
import { chess960Position } from '../../src/chess/variant.js';
import { givesAway, guardedOf, isCommonOpening } from '../../src/game/fair-play.js';
import { isOpeningTheory } from '../../src/text/opening.js';
import { at, played } from '../helpers/chess.js';

const SEEDS = Array.from({ length: 25 * Number(process.env.PROPERTY_SCALE ?? 1) }, (_, seed) => seed);

const isGuarded = (live: History, layout: string, isSetUp = false) =>
  givesAway(guardedOf(live, isOpeningTheory), disguisesOf(layout), isSetUp);
const laidOut = (fen: string) => layoutOf(at(fen).board);

const mirrored = (layout: string) => layout.replace(/.{8}/g, (row) => row.split('').reverse().join(''));
const fromOtherSide = (layout: string) =>
  mirrored(layout.split('').reverse().join('')).replace(/\w/g, (letter) =>
    /[a-z]/.test(letter) ? letter.toUpperCase() : letter.toLowerCase(),
  );

test('no mix of mirroring, swapping colours, shifting a pawn and starting a move away gets through', () => {
  for (const seed of SEEDS) {
    const pick = seeded(seed);
    const live = unfinishedGame(seed, 12 + pick(60));
    const moves = live.position.legalMoves().filter((move) => !live.position.isCastling(move));
    const near = [live.position, live.positions.at(-2)!, live.position.play(moves[pick(moves.length)]!)];
    const squares = layoutOf(near[pick(3)]!.board).split('');
    const pawn = squares.findIndex((letter, square) => letter === 'p' && squares[square + 8] === '.');
    if (pawn >= 0) [squares[pawn], squares[pawn + 8]] = ['.', 'p'];
    const once = pick(2) ? mirrored(squares.join('')) : squares.join('');
    expect(isGuarded(live, pick(2) ? fromOtherSide(once) : once), `seed ${seed}`).toBe(true);
  }
});

test('the positions of an unrelated game are let through', () => {
  for (const seed of SEEDS) {
    const guarded = guardedOf(unfinishedGame(seed, 40), isOpeningTheory);
    const others = unfinishedGame(seed + 5000, 60).positions;
    expect(others.filter(({ board }) => givesAway(guarded, disguisesOf(layoutOf(board)), true))).toEqual([]);
  }
});

test('an ending is known when it is slid along the files, but not when its kings stand elsewhere', () => {
  const live = played('', '8/8/2k5/8/8/2K5/2P5/8 w');
  expect(isGuarded(live, laidOut('8/8/3k4/8/8/3K4/3P4/8 w'))).toBe(true);
  expect(isGuarded(live, laidOut('7k/8/8/8/8/8/2P5/K7 w'))).toBe(false);
});

test('a small ending with a rook for the pawn is another ending', () => {
  const live = played('', '8/8/4k3/8/8/4K3/4P3/8 w');
  expect(isGuarded(live, laidOut('8/8/4k3/8/8/4K3/4R3/8 w'))).toBe(false);
  expect(isGuarded(live, laidOut('8/p7/4k3/8/8/4K3/4P3/8 w'))).toBe(true);
});

test('an ending without pawns is known in each of its symmetries, even with a pawn added', () => {
  const live = played('', '8/1r6/8/2k5/8/5Q2/8/6KN w');
  const quarterTurn = (layout: string) =>
    Array.from(layout, (_, square) => layout[(7 - (square % 8)) * 8 + (square >> 3)]).join('');
  let layout = layoutOf(live.position.board);
  for (let turns = 0; turns < 4; turns++, layout = quarterTurn(layout))
    for (const one of [layout, mirrored(layout)].flatMap((some) => [some, fromOtherSide(some)]))
      expect([isGuarded(live, one), isGuarded(live, one.replace(/(?<=.{26})\./, 'p'))]).toEqual([true, true]);
});

test('an ending with pawns is another when it is upside down', () => {
  const live = played('', '8/1pk5/p7/8/8/5PP1/8/6K1 w');
  expect(isGuarded(live, laidOut('6K1/8/5PP1/8/8/p7/1pk5/8 w'))).toBe(false);
});

test('a position that the game has left far behind may be passed through, but not set up', () => {
  const live = unfinishedGame(1, 60);
  const old = layoutOf(live.positions[15]!.board);
  expect([isGuarded(live, old), isGuarded(live, old, true)]).toEqual([false, true]);
});

test.each([
  ['e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 O-O c3 d5', true],
  ['e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 h3 h6', true],
  ['e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 h3 h6 a3', false],
  ['a4 h5 Ra3 Rh6 Rg3 Rg6 Rxg6', false],
])('%s is a common opening: %s', (moves, isCommon) => {
  expect(isCommonOpening(played(moves), isOpeningTheory)).toBe(isCommon);
});

test('every Chess960 start is open', () => {
  for (const number of [0, 100, 959])
    expect(isCommonOpening(History.from(chess960Position(number)), isOpeningTheory)).toBe(true);
});
