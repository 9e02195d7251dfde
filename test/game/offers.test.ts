import { expect, test } from 'vitest';
import { sansOf } from '../helpers/chess.js';
import { Sitting } from '../helpers/game.js';

test("a draw offer outlasts the offerer's move, and lapses with the opponent's", () => {
  const sitting = new Sitting().play('e4 e5');
  expect(sitting.do({ type: 'draw', by: 'white' })).toBe('offer');
  expect(sitting.play('Nf3').game.offers).toHaveLength(1);
  expect(sitting.play('Nc6').do({ type: 'accept', offer: 'draw', by: 'black' })).toBe('no-offer');
});

test('an offer cannot be made early, answered by its maker, or repeated before a move', () => {
  const sitting = new Sitting();
  const offer = () => sitting.do({ type: 'draw', by: 'white' });
  expect(offer()).toBe('too-early-to-draw');
  sitting.play('e4 e5');
  expect([offer(), offer()]).toEqual(['offer', 'already-offered']);
  expect(sitting.do({ type: 'accept', offer: 'draw', by: 'white' })).toBe('own-offer');
  expect(sitting.do({ type: 'decline', offer: 'draw', by: 'black' })).toBe('declined');
  expect(offer()).toBe('already-declined');
  sitting.play('Nf3');
  expect(offer()).toBe('offer');
});

test.each([
  ['e4 e5 Qh5', 'e4 e5'],
  ['e4 e5 Qh5 Nc6', 'e4 e5'],
])("White's takeback after %s leaves %s", (moves, left) => {
  const sitting = new Sitting().play(moves);
  sitting.do({ type: 'takeback', by: 'white' });
  expect(sitting.do({ type: 'accept', offer: 'takeback', by: 'black' })).toBe('taken-back');
  expect(sansOf(sitting.game.history).join(' ')).toBe(left);
});

test('a takeback needs a move of your own, and lapses with any move', () => {
  const sitting = new Sitting().play('e4');
  expect(sitting.do({ type: 'takeback', by: 'black' })).toBe('nothing-to-take-back');
  sitting.do({ type: 'takeback', by: 'white' });
  expect(sitting.play('e5').do({ type: 'accept', offer: 'takeback', by: 'black' })).toBe('no-offer');
});
