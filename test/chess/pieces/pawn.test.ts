import { expect, test } from 'vitest';
import { makeFen } from '../../../src/chess/notation/fen.js';
import { at, played, targets } from '../../helpers/chess.js';

test('steps twice from its start only, and never over a piece', () => {
  expect(targets('start', 'e2')).toBe('e3 e4');
  expect(targets('k7/8/8/8/8/4P3/8/K7 w', 'e3')).toBe('e4');
  expect(targets('k7/8/8/8/8/4n3/4P3/K7 w', 'e2')).toBe('');
  expect(targets('k7/4p3/8/4N3/8/8/8/K7 b', 'e7')).toBe('e6');
});

test('captures diagonally, and not across the edge', () => {
  expect(targets('k7/8/8/pp5p/P6p/8/8/K7 w', 'a4')).toBe('b5');
});

test('takes en passant at once or not at all', () => {
  expect(makeFen(played('e4 a6 e5 d5 exd6').position)).toBe(
    'rnbqkbnr/1pp1pppp/p2P4/8/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 3',
  );
  expect(targets(makeFen(played('e4 a6 e5 d5 a3 a5').position), 'e5')).toBe('e6');
});

test('may not take en passant when that bares the king, and may when it ends a check', () => {
  expect(targets('7k/8/8/K2pP2r/8/8/8/8 w - d6', 'e5')).toBe('e6');
  expect(targets('7k/8/8/3pP3/4K3/8/8/8 w - d6', 'e5')).toBe('d6');
});

test('promotes to any of four pieces', () => {
  const promotions = at('7k/P7/8/8/8/8/8/K7 w')
    .legalMoves()
    .flatMap((move) => move.promotion ?? []);
  expect(promotions).toEqual(['queen', 'rook', 'bishop', 'knight']);
  expect(makeFen(played('a1=N', '7k/8/8/8/8/8/p7/7K b').position)).toMatch(/^7k\/8\/8\/8\/8\/8\/8\/n6K /);
});
