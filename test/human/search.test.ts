import { expect, test } from 'vitest';
import { randomGame } from '../../sandbox/random-games.js';
import { materialBalance } from '../../src/chess/material.js';
import type { Position } from '../../src/chess/position.js';
import { SQUARES } from '../../src/chess/square.js';
import { isAttacked } from '../../src/chess/threats.js';
import { ScratchBoard, seenBy, THEM, US } from '../../src/human/scratch-board.js';
import { LEAST_MATE, MATE, Search } from '../../src/human/search.js';
import { at, square } from '../helpers/chess.js';

const POSITIONS = Array.from({ length: 12 }, (_, seed) => randomGame(seed, 200).positions).flat();

function boardOf(position: Position) {
  const board = new ScratchBoard();
  board.load(position, position.turn);
  return board;
}

const value = (fen: string, depth: number, checks: number) =>
  new Search(boardOf(at(fen))).value(US, depth, checks);

test('the scratch board agrees with the rules on material, attacks and moves', () => {
  for (const position of POSITIONS) {
    const { turn } = position;
    const board = boardOf(position);
    const plain = position
      .legalMoves()
      .filter((move) => !position.isCastling(move) && (move.promotion ?? 'queen') === 'queen')
      .filter((move) => move.to !== position.enPassant || !position.isCapture(move));
    expect({
      material: board.material,
      attacked: SQUARES.filter((each) => board.cheapestAttacker(seenBy(turn, each), THEM) >= 0),
      moves: new Search(board).countMoves(US, 999),
    }).toEqual({
      material: materialBalance(position.board, turn) + 0,
      attacked: SQUARES.filter((each) => isAttacked(position.board, each, turn)),
      moves: plain.length,
    });
  }
});

test('a search of one ply finds every mate in one and no other, and leaves the board as it was', () => {
  let mates = 0;
  for (const position of POSITIONS) {
    const board = boardOf(position);
    const hasMate = position.legalMoves().some((move) => position.play(move).isCheckmate());
    expect(new Search(board).value(US, 1, 0) === MATE - 2).toBe(hasMate);
    expect(board.squares.join()).toBe(boardOf(position).squares.join());
    mates += Number(hasMate);
  }
  expect(mates).toBeGreaterThan(5);
});

test.each([
  ['a free pawn', '4k3/8/8/3p4/8/8/8/3RK3 w', 1],
  ['a guarded pawn', '4k3/8/4p3/3p4/8/8/8/3RK3 w', -4],
  ['a pawn behind which a second rook waits', '3rk3/8/8/3p4/8/8/3R4/3RK3 w', 1],
])('an exchange counts %s', (_, fen, gain) => {
  const board = boardOf(at(fen));
  expect(board.exchangeAfter(board.cheapestAttacker(square('d5'), US), square('d5'))).toBe(gain);
});

test('checks show a fork that captures alone do not', () => {
  const fork = 'r3k3/8/8/3N4/8/8/8/4K3 w';
  expect([value(fork, 0, 0), value(fork, 0, 1)]).toEqual([-200, 300]);
});

test('stalemate is a draw, and a mate in two is found', () => {
  expect(value('7k/5Q2/8/8/8/8/8/K7 b', 1, 0)).toBe(0);
  expect(value('6k1/8/8/8/8/8/R7/1R2K3 w', 3, 0)).toBeGreaterThan(LEAST_MATE);
});

test('a search stops at its limit', () => {
  const search = new Search(boardOf(at('qqqqkqqq/1q6/8/8/8/8/1Q6/QQQQKQQQ w')));
  search.reset(500);
  search.value(US, 6, 2);
  expect(search.isSpent).toBe(true);
  expect(search.nodes).toBeLessThan(1500);
});
