import { expect, test } from 'vitest';
import { makePgn } from '../../src/chess/notation/pgn-writer.js';
import { TRANSIT_ALLOWANCE } from '../../src/game/clock.js';
import { dueAt } from '../../src/game/game.js';
import { pgnRecordOf } from '../../src/game/game-pgn.js';
import { makeTimeControl, parseTimeControl } from '../../src/game/time-control.js';
import { DAY, MINUTE, SECOND } from '../../src/support/time.js';
import { Scenario } from '../helpers/game.js';

test.each([
  ['3d', '3d'],
  ['14 Days', '14d'],
  ['10+5', '10+5'],
  ['10 + 5', '10+5'],
  ['0,25+0', '0.25+0'],
  ['5 min', '5+0'],
  ['3|2', '3+2'],
  [' NONE', 'none'],
  ...['0d', '15d', '0.2+0', '181+0', '5+181', '-5+0', '1e2+0', 'soon', ''].map((text) => [text, undefined]),
])('the time %j is %s', (text, expected) => {
  const parsed = parseTimeControl(text!);
  expect(parsed.ok ? makeTimeControl(parsed.value) : undefined).toBe(expected);
});

test('clocks start once both have moved, add the increment, and go into the PGN', () => {
  const scenario = new Scenario('start', '1+2')
    .after(4 * MINUTE)
    .play('e4')
    .after(4 * MINUTE)
    .play('e5')
    .after(10 * SECOND)
    .play('Nf3');
  expect(makePgn(pgnRecordOf(scenario.game, 0)).replaceAll('\n', ' ')).toContain(
    '1. e4 { [%clk 0:01:00] } 1... e5 { [%clk 0:01:00] } 2. Nf3 { [%clk 0:00:52] } *',
  );
  expect(dueAt(scenario.game)).toBe(scenario.now + MINUTE + TRANSIT_ALLOWANCE);
});

test('a move that comes at the deadline is not played: the flag falls', () => {
  const scenario = new Scenario('start', '1+0').play('e4 e5').after(MINUTE - 1);
  expect(scenario.do({ type: 'tick' })).toBe('nothing-due');
  expect(scenario.after(1).do(scenario.move('Nf3'))).toBe('end');
  expect(scenario.game).toMatchObject({
    outcome: { reason: 'timeout', winner: 'black' },
    history: { length: 2 },
  });
});

test('a move that was sent in time may still arrive after the deadline', () => {
  const scenario = new Scenario('start', '1+0').play('e4 e5').after(MINUTE + TRANSIT_ALLOWANCE - 1);
  expect([scenario.do({ type: 'tick' }), scenario.do({ type: 'draw', by: 'black' })]).toEqual([
    'nothing-due',
    'offer',
  ]);
  expect(scenario.after(-TRANSIT_ALLOWANCE).play('Nf3').game.clock.remaining.white).toBe(1);
});

test.each([
  ['a lone knight against a queen', '1q5k/8/8/8/8/8/8/K4N2 b', 'Kg8 Ng3', undefined],
  ['a lone knight against a pawn', '7k/p7/8/8/8/8/8/K4N2 b', 'Kg8 Ng3', 'white'],
])("Black's flag, with %s", (_what, fen, moves, winner) => {
  const scenario = new Scenario(fen, '1+0').play(moves).after(MINUTE + TRANSIT_ALLOWANCE);
  scenario.do({ type: 'tick' });
  expect(scenario.game.outcome).toEqual({ reason: 'timeout', winner });
});

test('a days game reminds once a turn, with a fifth left', () => {
  const scenario = new Scenario('start', '5d').play('e4 e5').after(4 * DAY);
  expect([scenario.do({ type: 'tick' }), scenario.do({ type: 'tick' })]).toEqual(['reminder', 'nothing-due']);
  expect(dueAt(scenario.play('Nf3').game)).toBe(8 * DAY);
});

test('a takeback restores the clocks, and keeps an extension', () => {
  const scenario = new Scenario('start', '5+0').play('e4 e5').after(MINUTE).play('Nf3');
  const takeBack = () => [
    scenario.do({ type: 'takeback', by: 'white' }),
    scenario.do({ type: 'takeback', by: 'black' }),
  ];
  takeBack();
  expect(scenario.game.clock.remaining).toEqual({ white: 5 * MINUTE, black: 5 * MINUTE });
  scenario.play('d4').do({ type: 'extend', extra: MINUTE, moderator: { id: '1', name: 'Mod' } });
  takeBack();
  expect(scenario.game.clock.remaining).toEqual({ white: 6 * MINUTE, black: 6 * MINUTE });
});
