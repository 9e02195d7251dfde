import { expect, test } from 'vitest';
import { makeFen } from '../../../src/chess/notation/fen.js';
import { played, targets } from '../../helpers/chess.js';

const OPEN = 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1';

test('steps to unattacked squares only, and not along a checking line', () => {
  expect(targets('8/8/8/3k4/8/3K4/8/8 w', 'd3')).toBe('c2 c3 d2 e2 e3');
  expect(targets('k7/8/8/8/8/8/8/r3K3 w', 'e1')).toBe('d2 e2 f2');
});

test('castles on both sides', () => {
  expect(makeFen(played('O-O O-O-O', OPEN).position)).toBe('2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2');
});

test.each([
  ['out of check', '4r1k1/8/8/8/8/8/8/R3K2R w KQ', 'd1 d2 f1 f2'],
  ['through check', '1k1r1r2/8/8/8/8/8/8/R3K2R w KQ', 'e2'],
  ['into check', '1kr3r1/8/8/8/8/8/8/R3K2R w KQ', 'd1 d2 e2 f1 f2'],
  ['past a piece', '2k5/8/8/8/8/8/8/RN2K1NR w KQ', 'd1 d2 e2 f1 f2'],
  ['when its rook was shielding it, in Chess960', '7k/8/8/8/8/8/8/qRK5 w B', 'c2 d1 d2'],
])('does not castle %s', (_why, fen, expected) => {
  expect(targets(fen, fen.includes('qRK') ? 'c1' : 'e1')).toBe(expected);
});

test('castles though the rook is attacked or crosses an attacked square', () => {
  expect(targets('1r2k2r/8/8/8/8/8/8/R3K2R w KQ', 'e1')).toMatch(/^a1 .* h1$/);
});

test('loses a right when the king or rook moves, or the rook is taken', () => {
  const rights = (moves: string) => makeFen(played(moves, OPEN).position).split(' ')[2];
  expect([rights('Ke2'), rights('Rh2 Kd8 Rh1'), rights('Rxa8+')]).toEqual(['kq', 'Q', 'Kk']);
});

test('in Chess960, may swap with its rook or stay where it is', () => {
  expect(makeFen(played('O-O', '4k3/8/8/8/8/8/8/5KR1 w G').position)).toBe('4k3/8/8/8/8/8/8/5RK1 b - - 1 1');
  expect(makeFen(played('O-O', '4k3/8/8/8/8/8/8/6KR w H').position)).toBe('4k3/8/8/8/8/8/8/5RK1 b - - 1 1');
});
