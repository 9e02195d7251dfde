import { expect, test } from 'vitest';
import { dueAt } from '../../src/game/game.js';
import { seatOf } from '../../src/game/seat.js';
import { HOUR, SECOND } from '../../src/support/time.js';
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

test('a mandatory game has no takebacks', () => {
  expect(pairing('e4 e5').do({ type: 'takeback', by: 'white' })).toBe('no-takebacks');
});

function inArena(time: string) {
  const sitting = new Sitting('start', time);
  sitting.game = { ...sitting.game, isMandatory: true, clock: { ...sitting.game.clock, berserk: [] } };
  return sitting;
}

test.each([
  ['3+2', 90],
  ['2+3', 60],
  ['1+2', 60],
  ['5+0', 150],
])('berserk at %s leaves %d seconds, and no increment', (time, seconds) => {
  const sitting = inArena(time);
  const whole = sitting.game.clock.remaining.black;
  expect(sitting.do({ type: 'berserk', by: 'white' })).toBe('berserk');
  sitting.play('e4 e5').after(SECOND).play('d4');
  expect(sitting.game.clock.remaining).toEqual({ white: (seconds - 1) * SECOND, black: whole });
});

test("berserk is once, before one's own first move, and leaves the time for that move alone", () => {
  const sitting = inArena('10+0').play('e4');
  const due = dueAt(sitting.game);
  expect(sitting.do({ type: 'berserk', by: 'white' })).toBe('too-late-to-berserk');
  expect(sitting.do({ type: 'berserk', by: 'black' })).toBe('berserk');
  expect(sitting.do({ type: 'berserk', by: 'black' })).toBe('already-berserk');
  expect(dueAt(sitting.game)).toBe(due);
  expect(pairing().do({ type: 'berserk', by: 'white' })).toBe('no-berserk-here');
});

test('a game that was played out is not revived, and a displaced one is, with its moves and clocks', () => {
  expect(pairing('f3 e5 g4 Qh4').do({ type: 'revive' })).toBe('game-over');
  const sitting = pairing('e4 e5').after(SECOND);
  sitting.do({ type: 'displace' });
  expect(sitting.do({ type: 'revive' })).toBe('revived');
  expect(sitting.play('d4').game).toMatchObject({
    outcome: undefined,
    clock: { remaining: { white: 599_000 } },
  });
});
