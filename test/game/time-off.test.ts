import { expect, test } from 'vitest';
import { seeded } from '../../sandbox/random-games.js';
import { COLORS } from '../../src/chess/color.js';
import { type AwayUntil, NOBODY_AWAY, pausedUntil, timeLeft } from '../../src/game/clock.js';
import { dueAt } from '../../src/game/game.js';
import { DAY, HOUR, MINUTE } from '../../src/support/time.js';
import { Scenario } from '../helpers/game.js';

const whiteLeft = ({ game, now }: Scenario) => timeLeft(game.clock, 'white', 'white', now);

test('however absences overlap and are cut short, a player pays only for the time in which nobody was away', () => {
  for (let seed = 0; seed < 200; seed++) {
    const pick = seeded(seed);
    const scenario = new Scenario('start', '14d').play('e4 e5');
    let until: AwayUntil = NOBODY_AWAY;
    let charged = 0;
    for (let hour = 0; hour < 100; hour++) {
      if (pick(10) === 0) {
        const color = COLORS[pick(2)]!;
        until = { ...until, [color]: scenario.now + pick(20) * HOUR };
        scenario.do({ type: 'absences', until });
      }
      if (COLORS.every((color) => (until[color] ?? 0) <= scenario.now)) charged += HOUR;
      if (scenario.after(HOUR).now >= dueAt(scenario.game)!) scenario.do({ type: 'tick' });
      expect(whiteLeft(scenario)).toBe(14 * DAY - charged);
    }
  }
});

test('moves go on during a pause, which no flag ends', () => {
  const scenario = new Scenario('start', '1d').play('e4 e5');
  expect(scenario.do({ type: 'absences', until: { white: undefined, black: 9 * DAY } })).toBe('away');
  scenario
    .after(3 * DAY)
    .play('Nf3')
    .after(3 * DAY)
    .play('Nc6');
  expect([scenario.do({ type: 'tick' }), pausedUntil(scenario.game.clock), whiteLeft(scenario)]).toEqual([
    'nothing-due',
    9 * DAY,
    DAY,
  ]);
});

test('going away after the flag does not save the game, and a live clock is never paused', () => {
  const until = { white: 9 * DAY, black: undefined };
  expect(
    new Scenario('start', '1d')
      .play('e4 e5')
      .after(DAY + MINUTE)
      .do({ type: 'absences', until }),
  ).toBe('end');
  expect(new Scenario('start', '10+0').play('e4 e5').do({ type: 'absences', until })).toBe('nothing-due');
});

test.each([
  ['1d', 'black', DAY],
  ['1d', 'white', DAY],
  ['10+0', 'black', 10 * MINUTE],
] as const)("a gift in a %s game by %s is on the opponent's next turn", (time, by, allowance) => {
  const scenario = new Scenario('start', time).play('e4 e5');
  expect(scenario.do({ type: 'give', by, extra: HOUR })).toBe('gave');
  if (by === 'white') scenario.play('Nf3');
  expect(scenario.game.clock.remaining).toEqual({
    white: allowance + HOUR,
    black: allowance + HOUR,
    [by]: allowance,
  });
});

test('gifts have a limit, and need a clock', () => {
  expect(new Scenario('start', '10+0').do({ type: 'give', by: 'white', extra: DAY })).toBe('gift-too-large');
  expect(new Scenario().do({ type: 'give', by: 'white', extra: MINUTE })).toBe('no-clock');
});

test('after a pause the player to move has a day at least, and a new reminder', () => {
  const scenario = new Scenario('start', '1d').play('e4 e5').after(21 * HOUR);
  expect(scenario.do({ type: 'tick' })).toBe('reminder');
  scenario.do({ type: 'absences', until: { white: undefined, black: 5 * DAY } });
  expect(scenario.after(5 * DAY).do({ type: 'tick' })).toBe('unpaused');
  expect([whiteLeft(scenario), scenario.after(20 * HOUR).do({ type: 'tick' })]).toEqual([DAY, 'reminder']);
});

test.each([
  ['3d', 'black', 3 * DAY - 20 * HOUR],
  ['1d', 'black', DAY],
  ['1d', 'white', 4 * HOUR],
] as const)('in a %s game, %s going away and coming back early leaves White %i ms', (time, color, left) => {
  const scenario = new Scenario('start', time).play('e4 e5').after(20 * HOUR);
  for (let times = 0; times < 10; times++)
    for (const days of [30, 3, 0])
      scenario.do({ type: 'absences', until: { ...NOBODY_AWAY, [color]: scenario.now + days * DAY } });
  expect(scenario.game.clock.remaining).toEqual({ white: left, black: Number.parseInt(time) * DAY });
});
