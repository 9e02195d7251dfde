import { expect, test } from 'vitest';
import { textBoard } from '../../src/text/text-board.js';
import { at, square } from '../helpers/chess.js';

const { board } = at('k7/8/8/8/8/8/8/1N5K w');

test('a copy is equal until it is changed, and leaves the original alone', () => {
  const copy = board.copy();
  expect(copy.equals(board)).toBe(true);
  copy.remove(square('b1'));
  expect(copy.equals(board)).toBe(false);
  expect(board.at(square('b1'))?.role).toBe('knight');
});

test('prints a line a rank', () => {
  expect(board.toString().split('\n')).toEqual([
    'k . . . . . . .',
    ...Array(6).fill('. . . . . . . .'),
    '. N . . . . . K',
  ]);
});

test('turns clockwise by any multiple of 90', () => {
  expect(board.rotated(90).at(square('h8'))?.letter).toBe('k');
  expect(board.rotated(-90).equals(board.rotated(630))).toBe(true);
  expect(board.rotated(-720).equals(board)).toBe(true);
  expect(() => board.rotated(45)).toThrow('multiples of 90');
});

test('as text, the labels turn with the squares', () => {
  const lines = textBoard(board, 180).split('\n');
  expect([lines[0], lines[2], lines.at(-1)]).toEqual([
    '    7 6 5 4 3 2 1 0',
    '1 | K . . . . . N . | 7',
    '    h g f e d c b a',
  ]);
});

test('as text, the indices can be hidden', () => {
  const lines = textBoard(board, 180, true).split('\n');
  expect([lines.length, lines[1]]).toEqual([11, '1 | K . . . . . N . |']);
});
