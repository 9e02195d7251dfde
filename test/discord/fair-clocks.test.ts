import { expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import type { Table } from '../../sandbox/table.js';
import { HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { running, secondsLeft } from '../helpers/clocks.js';
import type { Club } from '../helpers/club.js';

/** Plays a move whose board does not appear. */
async function playUnseen(club: Club, game: Table, move: string) {
  const { moves } = await club.bot.db.game.findFirstOrThrow();
  game.mover.send(game.channel, 'move', { move });
  await until(
    'the move to be stored',
    async () => (await club.bot.db.game.findFirstOrThrow()).moves !== moves,
  );
  game.turn = game.turn === 'white' ? 'black' : 'white';
  await club.bot.settle();
}

/** Refuses the next answer, and every post in the channel. */
function refuseBoards(club: Club) {
  const answers = [{ status: 400, code: 200000 }];
  club.double.inject = (line) => {
    if (line.endsWith('/callback')) return answers.pop();
    return line.endsWith('/messages') ? { status: 403, code: 50013 } : undefined;
  };
}

test('on a slow Discord, a player pays for their thinking alone', async () => {
  const { club, game } = await running();
  club.double.inject = (line) => {
    if (line.endsWith('/callback')) club.time += 1200;
    return undefined;
  };
  for (const move of ['Nf3', 'Nc6', 'Bb5', 'a6', 'Ba4', 'Nf6']) {
    await club.pass(game.turn === 'white' ? 0 : 2 * SECOND);
    await game.play(move);
  }
  expect(secondsLeft(game)).toEqual([60, 54]);
});

test('a move by taps is not charged for the wait for its prompt', async () => {
  const { club, game } = await running();
  club.double.inject = (line) => {
    if (line.endsWith('/callback')) club.time += 2 * SECOND;
    return undefined;
  };
  await game.white.tap(game.board, /Queen/);
  const prompt = await game.white.tap(game.board, /Knight g1/);
  await club.pass(SECOND);
  await game.white.tap(prompt, /f3/);
  await game.post(/Nf3/);
  expect(secondsLeft(game)).toEqual([57, 60]);
});

test('a move is timed from when it was sent, though it arrives after the deadline', async () => {
  const { club, game } = await running();
  await club.pass(58_500);
  const letThrough = club.double.gateway.silence();
  const board = game.play('Nf3');
  club.time += 2500;
  letThrough();
  await board;
  expect([secondsLeft(game), await game.result()]).toEqual([[1, 60], '*']);
});

test('a move that is sent late loses on time', async () => {
  const { club, game } = await running();
  club.time += MINUTE;
  game.white.send(game.channel, 'move', { move: 'Nf3' });
  expect((await game.post(/ran out of time/)).content).not.toContain('Nf3');
});

test('while REST is down, a move that was never shown starts no clock, through a restart too', async () => {
  const { club, game } = await running();
  club.double.inject = (line) => (line.startsWith('POST') ? { status: 503 } : undefined);
  await playUnseen(club, game, 'Nf3');
  await club.pass(HOUR);
  await club.restart(MINUTE);
  await club.pass(HOUR);
  club.double.inject = undefined;
  await club.pass(5 * MINUTE);
  expect(game.board.content).toContain(`<t:${(club.time + MINUTE) / SECOND}:R>`);
  await club.pass(10 * SECOND);
  await game.play('Nc6');
  expect(secondsLeft(game)).toEqual([60, 50]);
});

const OUTAGES = {
  'REST fails': (club: Club) => {
    club.double.inject = () => ({ status: 503 });
    return () => {
      club.double.inject = undefined;
    };
  },
  'the address is banned': (club: Club) => {
    club.double.inject = () => ({ status: 429, retryAfter: 3600 });
    return () => {
      club.double.inject = undefined;
    };
  },
  'a ban names no time': (club: Club) => {
    club.double.inject = () => ({ status: 429, retryAfter: null });
    return () => {
      club.double.inject = undefined;
    };
  },
  'the gateway is silent': (club: Club) => club.double.gateway.silence(),
};

test.each(Object.entries(OUTAGES))(
  'when %s, no flag falls and the time is given back in full',
  async (_what, begin) => {
    const { club, game } = await running();
    await club.pass(20 * SECOND);
    const end = begin(club);
    await club.pass(HOUR);
    expect(club.bot.isConnected()).toBe(false);
    end();
    await until('Discord to answer', () => club.bot.isConnected());
    await club.bot.settle();
    expect(game.board.content).toMatch(/given back/);
    await club.pass(10 * SECOND);
    await game.play('Nf3');
    expect(secondsLeft(game)).toEqual([30, 60]);
  },
);

test('a rate limit that is over in a moment is no outage', async () => {
  const { club, game } = await running();
  const limits = [{ status: 429 }, { status: 429 }];
  club.double.inject = (line) => (line.startsWith('GET /users') ? limits.pop() : undefined);
  await club.pass(20 * SECOND);
  await game.play('Nf3');
  expect([limits, secondsLeft(game)]).toEqual([[], [40, 60]]);
});

test('after an outage the clock waits for its board, which is tried again in a second and shows the time left', async () => {
  const { club, game } = await running();
  await club.pass(50 * SECOND);
  await club.stop();
  club.double.inject = (line) => (line.endsWith('/messages') ? { status: 503 } : undefined);
  await club.restart(30 * SECOND);
  club.double.inject = undefined;
  await club.pass(SECOND);
  expect([game.board.content, secondsLeft(game)]).toEqual([expect.stringMatching(/given back/), [10, 60]]);
  await club.runOut(10 * SECOND - 1);
  expect(await game.result()).toBe('*');
  await club.pass(1);
  expect(await game.result()).toBe('0-1');
});

test('a player whose tap Discord fails to answer pays nothing until a new board is posted', async () => {
  const { club, game } = await running();
  await club.pass(20 * SECOND);
  club.double.inject = (line) => (line.startsWith('POST') ? { status: 503 } : undefined);
  game.white.press(game.board, /Knight g1/);
  await until('the clock to stand', async () => (await club.bot.db.game.findFirstOrThrow()).isClockHeld);
  await club.pass(5 * MINUTE);
  club.double.inject = undefined;
  await club.pass(5 * SECOND);
  expect([game.board.notified, secondsLeft(game)]).toEqual([[game.white.id], [40, 60]]);
});

test('a board that is posted in the middle of a turn shows the time that is left then', async () => {
  const { club, game } = await running();
  await club.pass(25 * SECOND);
  await game.black.slash(game.channel, 'draw');
  expect(secondsLeft(game)).toEqual([35, 60]);
});

test('a move that looks late, after an outage that has not been noticed yet, is played', async () => {
  const { club, game } = await running();
  await club.pass(20 * SECOND);
  club.double.inject = (line) => (line.startsWith('GET /users') ? { status: 503 } : undefined);
  club.time += 2 * MINUTE;
  await game.play('Nf3');
  expect(secondsLeft(game)).toEqual([40, 60]);
});

test('an offer whose board fails, or is posted, neither stops nor restarts the clock', async () => {
  const { club, game } = await running();
  await club.pass(20 * SECOND);
  await game.white.slash(game.channel, 'draw');
  await club.pass(20 * SECOND);
  refuseBoards(club);
  game.white.send(game.channel, 'takeback');
  await until('a refused post', () => club.double.requests.some((line) => line.endsWith('/messages')));
  await club.runOut(20 * SECOND);
  expect(await game.result()).toBe('0-1');
});

test.each<[string, (game: Table) => Promise<unknown>]>([
  ['/board', (game) => game.black.slash(game.channel, 'board')],
  ['/describe', (game) => game.black.slash(game.channel, 'describe')],
  ['/export', (game) => game.black.slash(game.channel, 'export', { format: 'fen', game: '1' })],
  ['/privacy', (game) => game.black.slash(game.channel, 'privacy', { action: 'export' })],
  ['suggestions', (game) => game.black.suggest(game.channel, 'move', { move: '' })],
  ['a refused move', (game) => game.black.slash(game.channel, 'move', { move: 'Ke1' })],
])('a player whose board is refused starts their own clock by looking through %s', async (_how, look) => {
  const { club, game } = await running();
  refuseBoards(club);
  await playUnseen(club, game, 'Nf3');
  await game.white.slash(game.channel, 'board');
  await club.pass(2 * MINUTE);
  await look(game);
  await club.runOut(MINUTE - 1);
  expect(await game.result()).toBe('*');
  await club.pass(1);
  expect(await game.result()).toBe('1-0');
});

test('a board that is refused three times starts the clock without it', async () => {
  const { club, game } = await running();
  refuseBoards(club);
  await playUnseen(club, game, 'Nf3');
  await club.pass(5 * SECOND);
  await club.pass(5 * SECOND);
  await club.runOut(MINUTE - 1);
  expect(await game.result()).toBe('*');
  await club.pass(1);
  expect(await game.result()).toBe('1-0');
});

test.each([-10 * MINUTE, 10 * MINUTE])(
  'a system clock that is set by %i ms, and corrected, gives and takes nothing',
  async (error) => {
    const { club, game } = await running();
    club.systemClockError = error;
    await club.pass(5 * SECOND);
    expect((await game.play('Nf3')).content).toContain(`<t:${(club.time + MINUTE) / SECOND}:R>`);
    await club.pass(3 * SECOND);
    club.systemClockError = 0;
    await club.pass(4 * SECOND);
    await game.play('Nc6');
    expect(secondsLeft(game)).toEqual([55, 53]);
  },
);

test.each([-HOUR, HOUR])('nor does one that is set by %i ms while the bot is down', async (error) => {
  const { club, game } = await running();
  await club.pass(20 * SECOND);
  await club.stop();
  club.systemClockError = error;
  await club.restart(SECOND);
  await club.runOut(40 * SECOND - 1);
  expect(await game.result()).toBe('*');
  await club.pass(1);
  expect(await game.result()).toBe('0-1');
});

test('a board that is owed does not wait out a system clock that is set back', async () => {
  const { club, game } = await running();
  club.double.inject = (line) => (line.startsWith('POST') ? { status: 503 } : undefined);
  await playUnseen(club, game, 'Nf3');
  club.double.inject = undefined;
  club.systemClockError = -HOUR;
  await club.pass(SECOND);
  expect((await game.post(/Nf3/)).notified).toEqual([game.black.id]);
});

test('the countdown is put right after a board that was slow to arrive, and after a short outage', async () => {
  const { club, game } = await running();
  const countdown = () => `<t:${(club.time + MINUTE) / SECOND}:R>`;
  const delays = [12 * SECOND];
  club.double.inject = (line) => {
    if (line.endsWith('/callback')) club.time += delays.pop() ?? 0;
    return undefined;
  };
  await game.play('Nf3');
  await club.bot.settle();
  expect(game.board.content).toContain(countdown());
  await club.restart(6 * SECOND);
  expect(game.board.content).toContain(countdown());
});
