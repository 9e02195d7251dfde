import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/support/time.js';
import { english } from '../../../src/text/english.js';
import { readIn } from '../../../src/web/page/reader.js';
import { clockAfter, clockText } from '../../../src/web/page/state/clock-reading.js';
import { changesTold } from '../../../src/web/page/state/narration.js';
import { retryDelay } from '../../../src/web/page/state/retry.js';
import { statusOf } from '../../../src/web/page/state/status.js';
import { storedGame } from '../../../src/web/page/state/stored-game.js';
import type { ClockView, GameView } from '../../../src/web/page/wording/game.js';
import { OUTCOME, seat, VIEW } from './seat.js';

readIn(english.language);

const CLOCK: ClockView = {
  left: { white: 5000, black: 7000 },
  running: 'white',
  firstMoveIn: null,
  pause: null,
};

test.each([
  [0, '0:00.0'],
  [9999, '0:09.9'],
  [10_000, '0:10'],
  [3 * MINUTE - 1, '2:59'],
  [HOUR + 5000, '1:00:05'],
  [2 * DAY + 5 * HOUR, '2d 5h'],
])('a clock with %d ms reads %s', (left, text) => {
  expect(clockText(left)).toBe(text);
});

test('only the running clock runs, and at zero the server has the last word', () => {
  const clock = clockAfter(CLOCK, 6000);
  expect(clock.left).toEqual({ white: 0, black: 7000 });
  expect(statusOf(seat().play, clock, true).text).toBe('Time is up. Confirming…');
});

test('the status counts down to the first move, and gives way to a pause or a lost connection', () => {
  const { play } = seat();
  const waiting = clockAfter({ ...CLOCK, running: null, firstMoveIn: 30_000 }, 5000);
  expect(statusOf(play, waiting, true).text).toBe('Your move · 0:25 to begin');
  expect(statusOf(play, { ...waiting, pause: 'Away.' }, true).text).toBe('Away.');
  expect(statusOf(play, waiting, false).text).toMatch(/^Connection lost/);
});

test.each<[Partial<GameView>, string[]]>([
  [{}, []],
  [{ moves: 'e2e4 d7d5 e4d5' }, ['Black: pawn to d5.', 'White: pawn takes pawn on d5.']],
  [{ moves: '' }, ['The game has gone back. White to move.']],
  [{ offers: [{ kind: 'draw', by: 'black' }] }, ['Black offers a draw.']],
  [{ presence: { white: 'here', black: 'gone' } }, ['Your opponent has left the board.']],
  [{ presence: { white: 'here', black: 'chat' } }, ['Your opponent is playing in Discord.']],
  [
    { offers: [{ kind: 'takeback', by: 'white', plies: 1 }] },
    ['You asked for a takeback of your last move.'],
  ],
  [{ notes: [{ id: 'unrated', text: 'Not rated.' }] }, ['Not rated.']],
  [{ outcome: OUTCOME }, ['Black wins.']],
])('the change %j is told once', (changes, lines) => {
  const before = storedGame({ ...VIEW, moves: 'e2e4' });
  const after = storedGame({ ...before.view, ...changes });
  expect(changesTold(before, after, 'white')).toEqual(lines);
  expect(changesTold(after, after, 'white')).toEqual([]);
});

test('tries slow down after a minute, and when sockets close without a game', () => {
  expect([retryDelay(0, 0), retryDelay(59_000, 0), retryDelay(61_000, 0)]).toEqual([400, 400, 4000]);
  expect([2, 3, 50].map((failures) => retryDelay(0, failures))).toEqual([800, 1600, 4000]);
});
