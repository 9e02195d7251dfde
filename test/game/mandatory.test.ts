import { expect, test } from 'vitest';
import { seatOf } from '../../src/game/seat.js';
import { HOUR } from '../../src/support/time.js';
import { Sitting } from '../helpers/game.js';

function pairing(moves = '') {
  const sitting = new Sitting('start', '10+0');
  sitting.game = { ...sitting.game, isMandatory: true };
  return moves ? sitting.play(moves) : sitting;
}

test.each([
  ['', 'black'],
  ['e4', 'white'],
])('in a mandatory game after "%s", a no-show loses to %s', (moves, winner) => {
  const sitting = pairing(moves).after(HOUR);
  sitting.do({ type: 'tick' });
  expect(sitting.game.outcome).toEqual({ reason: 'no-show', winner });
});

test('a mandatory game cannot be aborted, and an early resignation is a loss', () => {
  const sitting = pairing();
  expect(sitting.do({ type: 'abort', by: 'white' })).toBe('must-be-played');
  sitting.do({ type: 'resign', by: 'white' });
  expect(sitting.game.outcome).toEqual({ reason: 'resignation', winner: 'black' });
});

test('a seat is read from its stored id', () => {
  const kinds = ['123', 'engine-8', 'team-123', 'anonymous'].map((id) => seatOf({ id, name: '' }));
  expect(kinds).toMatchObject([
    { kind: 'member' },
    { kind: 'computer', level: 8 },
    { kind: 'team' },
    { kind: 'anonymous' },
  ]);
});
