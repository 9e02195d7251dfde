import { expect, test } from 'vitest';
import { dueAt } from '../../src/game/game.js';
import { seatOf } from '../../src/game/seat.js';
import { HOUR, SECOND } from '../../src/support/time.js';
import { Scenario } from '../helpers/game.js';

function pairing(moves = '') {
  const scenario = new Scenario('start', '10+0');
  scenario.game = { ...scenario.game, isMandatory: true };
  return moves ? scenario.play(moves) : scenario;
}

test.each([
  ['', 'black'],
  ['e4', 'white'],
])('in a mandatory game after "%s", a no-show loses to %s', (moves, winner) => {
  const scenario = pairing(moves).after(HOUR);
  scenario.do({ type: 'tick' });
  expect(scenario.game.outcome).toEqual({ reason: 'no-show', winner });
});

test('a mandatory game cannot be aborted, and an early resignation is a loss', () => {
  const scenario = pairing();
  expect(scenario.do({ type: 'abort', by: 'white' })).toBe('must-be-played');
  scenario.do({ type: 'resign', by: 'white' });
  expect(scenario.game.outcome).toEqual({ reason: 'resignation', winner: 'black' });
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
  const scenario = new Scenario('start', time);
  scenario.game = { ...scenario.game, isMandatory: true, clock: { ...scenario.game.clock, berserk: [] } };
  return scenario;
}

test.each([
  ['3+2', 90],
  ['2+3', 60],
  ['1+2', 60],
  ['5+0', 150],
])('berserk at %s leaves %d seconds, and no increment', (time, seconds) => {
  const scenario = inArena(time);
  const whole = scenario.game.clock.remaining.black;
  expect(scenario.do({ type: 'berserk', by: 'white' })).toBe('berserk');
  scenario.play('e4 e5').after(SECOND).play('d4');
  expect(scenario.game.clock.remaining).toEqual({ white: (seconds - 1) * SECOND, black: whole });
});

test("berserk is once, before one's own first move, and leaves the time for that move alone", () => {
  const scenario = inArena('10+0').play('e4');
  const due = dueAt(scenario.game);
  expect(scenario.do({ type: 'berserk', by: 'white' })).toBe('too-late-to-berserk');
  expect(scenario.do({ type: 'berserk', by: 'black' })).toBe('berserk');
  expect(scenario.do({ type: 'berserk', by: 'black' })).toBe('already-berserk');
  expect(dueAt(scenario.game)).toBe(due);
  expect(pairing().do({ type: 'berserk', by: 'white' })).toBe('no-berserk-here');
});

test('a game that was played out is not revived, and a displaced one is, with its moves and clocks', () => {
  expect(pairing('f3 e5 g4 Qh4').do({ type: 'revive' })).toBe('game-over');
  const scenario = pairing('e4 e5').after(SECOND);
  scenario.do({ type: 'displace' });
  expect(scenario.do({ type: 'revive' })).toBe('revived');
  expect(scenario.play('d4').game).toMatchObject({
    outcome: undefined,
    clock: { remaining: { white: 599_000 } },
  });
});
