import { expect, test } from 'vitest';
import { sansOf } from '../helpers/chess.js';
import { Scenario } from '../helpers/game.js';

test("a draw offer outlasts the offerer's move, and lapses with the opponent's", () => {
  const scenario = new Scenario().play('e4 e5');
  expect(scenario.do({ type: 'draw', by: 'white' })).toBe('offer');
  expect(scenario.play('Nf3').game.offers).toHaveLength(1);
  expect(scenario.play('Nc6').do({ type: 'accept', offer: 'draw', by: 'black' })).toBe('no-offer');
});

test('an offer cannot be made early, answered by its maker, or repeated before a move', () => {
  const scenario = new Scenario();
  const offer = () => scenario.do({ type: 'draw', by: 'white' });
  expect(offer()).toBe('too-early-to-draw');
  scenario.play('e4 e5');
  expect([offer(), offer()]).toEqual(['offer', 'already-offered']);
  expect(scenario.do({ type: 'accept', offer: 'draw', by: 'white' })).toBe('own-offer');
  expect(scenario.do({ type: 'decline', offer: 'draw', by: 'black' })).toBe('declined');
  expect(offer()).toBe('already-declined');
  scenario.play('Nf3');
  expect(offer()).toBe('offer');
});

test.each([
  ['e4 e5 Qh5', 'e4 e5'],
  ['e4 e5 Qh5 Nc6', 'e4 e5'],
])("White's takeback after %s leaves %s", (moves, left) => {
  const scenario = new Scenario().play(moves);
  scenario.do({ type: 'takeback', by: 'white' });
  expect(scenario.do({ type: 'accept', offer: 'takeback', by: 'black' })).toBe('taken-back');
  expect(sansOf(scenario.game.history).join(' ')).toBe(left);
});

test('a takeback needs a move of your own, and lapses with any move', () => {
  const scenario = new Scenario().play('e4');
  expect(scenario.do({ type: 'takeback', by: 'black' })).toBe('nothing-to-take-back');
  scenario.do({ type: 'takeback', by: 'white' });
  expect(scenario.play('e5').do({ type: 'accept', offer: 'takeback', by: 'black' })).toBe('no-offer');
});
