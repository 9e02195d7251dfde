import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { askForLink, type LiveClient } from '../../sandbox/live-client.js';
import { FULL_LAG_QUOTA, LAG_QUOTA_A_MOVE, spendOnLag } from '../../src/game/lag-quota.js';
import { GameService } from '../../src/service/game-service.js';
import { RETURNING_TAKES } from '../../src/service/presence.js';
import { Settings } from '../../src/service/settings.js';
import { HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { connect, type LiveGame, liveGame, pageOf } from '../helpers/live.js';

/** A game of one minute each, whose clocks have just begun with White to move. */
async function running() {
  const game = await liveGame({ time: '1+0' });
  await game.play('e4', 'e5');
  return game;
}

const left = (page: LiveClient) => page.game!.clock!.left;

/** Gives White a socket on which the answer to a ping takes this long. It is measured in Black's time. */
async function slowDown(game: LiveGame, roundTrip: number, link = game.white.link) {
  const page = connect(link);
  page.beforePong = () => {
    game.club.time += roundTrip;
    page.beforePong = () => {};
  };
  game.white = await page.ready();
  await page.type('? e4');
}

test('clocks start with the move that is stored, and the page is told whose runs', async () => {
  const game = await liveGame({ time: '1+2' });
  expect(game.white.game?.clock).toMatchObject({ running: null, firstMoveIn: 5 * MINUTE });
  await game.play('e4', 'e5');
  await game.club.pass(7300);
  await game.play('Nf3');
  expect(game.black.game?.clock).toEqual({
    left: { white: 54_700, black: 60_000 },
    running: 'black',
    firstMoveIn: null,
    pause: null,
  });
});

test('a slow write is charged to neither player', async () => {
  const game = await running();
  const { $plain } = game.club.bot.db;
  const update = $plain.update.bind($plain);
  vi.spyOn($plain, 'update').mockImplementation((table, write, options) => {
    if ('moves' in write.data) game.club.time += SECOND;
    return update(table, write, options);
  });
  await game.play('Nf3', 'Nc6', 'Bb5');
  expect(left(game.black)).toEqual({ white: MINUTE, black: MINUTE });
});

test.each([0.1, 2, 4])(
  'a move that waits %d s while the bot stands still is timed from before that',
  async (seconds) => {
    const game = await running();
    await game.club.pass(58 * SECOND);
    const answer = game.white.type('Nf3');
    game.club.standStill(seconds * SECOND);
    expect(await answer).toMatchObject({ kind: 'done' });
    expect(left(game.white).white).toBeGreaterThan(1980);
    expect(left(game.white).white).toBeLessThanOrEqual(2000);
  },
);

/** Node 20 reads no socket while the last timer of each round works until the next round is due. */
async function workThroughTimers(rounds: number) {
  for (let done = 0; done < rounds; done++) {
    const due = new Promise((resolve) => setTimeout(resolve, 8));
    const busyUntil = performance.now() + 10;
    while (performance.now() < busyUntil);
    // Setting a timer is what makes the event loop look at the time.
    clearTimeout(setTimeout(() => {}));
    await due;
  }
}

test.each([2, 6])('a move that then waits through %d rounds of timers is timed so too', async (rounds) => {
  const game = await running();
  await game.club.pass(58 * SECOND);
  await workThroughTimers(1);
  const answer = game.white.type('Nf3');
  game.club.standStill(4 * SECOND);
  await workThroughTimers(rounds);
  expect(await answer).toMatchObject({ kind: 'done' });
  expect(left(game.white).white).toBeGreaterThan(1980);
  expect(left(game.white).white).toBeLessThanOrEqual(2000);
});

test('a stall that is over before a move is sent gains that move nothing', async () => {
  const game = await running();
  game.club.standStill(4 * SECOND);
  await workThroughTimers(2);
  await game.white.type('? e4');
  await game.play('Nf3');
  expect(left(game.white).white).toBe(56 * SECOND);
});

test('no flag overtakes a move that has arrived and is slow to be stored', async () => {
  const game = await running();
  const { club } = game;
  await club.pass(58 * SECOND);
  const { $plain } = club.bot.db;
  const update = $plain.update.bind($plain);
  const { promise: isFree, resolve: free } = withResolvers();
  let isHeldUp = false;
  vi.spyOn($plain, 'update').mockImplementation(async (table, write, options) => {
    if ('moves' in write.data && !('reason' in write.data)) {
      isHeldUp = true;
      await isFree;
    }
    return update(table, write, options);
  });
  const answer = game.white.type('Nf3');
  await until('the write', () => isHeldUp);
  club.time += 10 * SECOND;
  const probes = () => club.double.requests.filter((line) => line.startsWith('GET /users')).length;
  const before = probes();
  await until('the time to be proved', async () => {
    const { seenAt } = await club.bot.db.heartbeat.findFirstOrThrow();
    return probes() > before && Number(seenAt) === club.time;
  });
  await club.table().challenge();
  free();
  expect(await answer).toMatchObject({ kind: 'done' });
  expect(left(game.white).white).toBe(2 * SECOND);
});

/** White types this with 2 s left, and the bot keeps it from its handler while their time runs out. */
async function keptWaiting(move: string) {
  const game = await running();
  const { club } = game;
  await club.pass(58 * SECOND);
  const { promise: isFree, resolve: free } = withResolvers();
  const held = vi.spyOn(Settings.prototype, 'member').mockImplementationOnce(async function (
    this: Settings,
    id,
  ) {
    await isFree;
    return this.member(id);
  });
  const answer = game.table.white.slash(game.table.channel, 'move', { move });
  await until('the request', () => held.mock.calls.length > 0);
  const row = () => club.bot.db.game.findFirstOrThrow();
  const ticks = vi.spyOn(GameService.prototype, 'act');
  const checkClock = async () => {
    const before = ticks.mock.settledResults.filter(({ type }) => type === 'fulfilled').length;
    await until('a check of the clock', async () => {
      const checks = ticks.mock.settledResults.filter(({ type }) => type === 'fulfilled').length;
      return checks > before + 1 || (await row()).reason !== null;
    });
    return (await row()).reason;
  };
  onTestFinished(() => {
    free();
    for (const spy of [held, ticks]) spy.mockRestore();
  });
  club.time += 20 * SECOND;
  const letThrough = async () => {
    free();
    await answer;
  };
  return { game, row, checkClock, letThrough };
}

test('no flag overtakes a move that waits in the bot, though the opponent acts meanwhile', async () => {
  const { game, row, checkClock, letThrough } = await keptWaiting('Nf3');
  expect(await checkClock()).toBeNull();
  await game.black.do('draw');
  await letThrough();
  expect(await row()).toMatchObject({ reason: null, whiteLeft: BigInt(2 * SECOND) });
  expect((await row()).moves).toMatch(/g1f3$/);
});

test('the flag falls once what waited turns out to be no move', async () => {
  const { checkClock, letThrough } = await keptWaiting('Qh8');
  expect(await checkClock()).toBeNull();
  await letThrough();
  expect(await checkClock()).toBe('timeout');
});

test('a slow request does not keep a flag up for long', async () => {
  const { game, checkClock } = await keptWaiting('Qh8');
  for (let step = 0; step < 3; step++) {
    expect(await checkClock()).toBeNull();
    game.club.standStill(4 * SECOND);
  }
  expect(await checkClock()).toBe('timeout');
});

test('a move that is sent late gains nothing from an earlier request that waits', async () => {
  const { game, row } = await keptWaiting('Qh8');
  expect(await game.white.type('Nf3')).toMatchObject({ kind: 'refused' });
  expect((await row()).reason).toBe('timeout');
});

test('a player is not charged from the write of a position until it is sent to them', async () => {
  const game = await running();
  const { $plain } = game.club.bot.db;
  const update = $plain.update.bind($plain);
  vi.spyOn($plain, 'update').mockImplementation((table, write, options) => {
    if ('moves' in write.data) game.club.time += 150;
    return update(table, write, options);
  });
  await game.play('Nf3', 'Nc6', 'Bb5', 'a6', 'Ba4');
  expect((await game.club.bot.db.game.findFirstOrThrow()).clockTimes).toBe(Array(7).fill(MINUTE).join(' '));
});

/** White is to move with 60 s, and the bot has stood still between storing that position and sending it. */
async function stalledAtHandover(stall: number) {
  const game = await running();
  await game.play('Nf3');
  const settle = vi.spyOn(GameService.prototype, 'settle').mockImplementationOnce(async (record) => {
    game.club.time += stall;
    return record;
  });
  await game.play('Nc6');
  settle.mockRestore();
  return game;
}

test.each(['on the page', 'in chat'])(
  'a stall before a position is sent is not charged to a move %s',
  async (place) => {
    const game = await stalledAtHandover(4 * SECOND);
    await game.club.pass(SECOND);
    if (place === 'in chat') await game.table.white.slash(game.table.channel, 'move', { move: 'Bb5' });
    else await game.play('Bb5');
    await game.black.sees(({ moves }) => moves.endsWith('f1b5'));
    expect(left(game.black).white).toBe(59 * SECOND);

    await game.play('a6');
    await game.club.pass(SECOND);
    await game.play('Ba4');
    expect(left(game.white).white).toBe(58 * SECOND);
  },
);

test('a stall before a position is sent puts off its flag by as much', async () => {
  const game = await stalledAtHandover(4 * SECOND);
  const reason = async () => (await game.club.bot.db.game.findFirstOrThrow()).reason;
  await game.club.runOut(MINUTE - 1);
  expect(await reason()).toBeNull();
  await game.club.pass(1);
  expect(await reason()).toBe('timeout');
});

test('measured lag is not charged', async () => {
  const game = await running();
  await game.play('Nf3');
  await slowDown(game, 200);
  for (const [reply, move] of ['Nc6 Bb5', 'a6 Ba4', 'Nf6 O-O'].map((pair) => pair.split(' '))) {
    await game.play(reply!);
    game.club.time += SECOND + 200;
    await game.play(move!);
  }
  expect(left(game.white).white).toBe(57_000);
});

test('a move that is late only by its lag is played, and one that is later is not', async () => {
  const outcomes = [];
  for (const lateBy of [399, 400]) {
    const game = await running();
    await game.play('Nf3');
    await slowDown(game, 400);
    await game.play('Nc6');
    await game.club.pass(MINUTE + lateBy);
    const answer = await game.white.type('Bb5');
    outcomes.push([answer?.kind, game.white.game?.outcome?.score]);
  }
  expect(outcomes).toEqual([
    ['done', undefined],
    ['refused', '0-1'],
  ]);
});

test('a client that feigns lag gets the quota and no more, whatever sockets and links it uses', async () => {
  const game = await running();
  await game.play('Nf3');
  const pairs = ['Nc6 Bb5', 'a6 Ba4', 'Nf6 O-O', 'Be7 Re1'].map((pair) => pair.split(' '));
  for (const [reply, move] of pairs) {
    await slowDown(game, 4 * SECOND, await askForLink(game.table.white, game.table.channel));
    await game.play(reply!);
    game.club.time += 4 * SECOND;
    await game.play(move!);
  }
  expect(left(game.white).white).toBe(MINUTE - 16 * SECOND + FULL_LAG_QUOTA + 3 * LAG_QUOTA_A_MOVE);
});

test('lag never adds time to a clock', async () => {
  const game = await running();
  await game.play('Nf3');
  await slowDown(game, 900);
  await game.play('Nc6', 'Bb5');
  expect(left(game.white).white).toBe(MINUTE);
});

test('no run of claimed lags is forgiven more than the quota', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -5000, max: 60_000 }), { minLength: 1, maxLength: 200 }),
      (lags) => {
        let [quota, total] = [FULL_LAG_QUOTA, 0];
        for (const lag of lags) {
          const spent = spendOnLag(quota, lag);
          expect(spent.forgiven).toBeGreaterThanOrEqual(Math.min(Math.max(lag, 0), LAG_QUOTA_A_MOVE));
          [quota, total] = [spent.quota, total + spent.forgiven];
        }
        expect(total).toBeLessThanOrEqual(FULL_LAG_QUOTA + (lags.length - 1) * LAG_QUOTA_A_MOVE);
      },
    ),
    { seed: 14 },
  );
});

test('a flag falls with no move, and both pages hear of it', async () => {
  const game = await running();
  await game.club.runOut(MINUTE);
  for (const page of [game.white, game.black])
    expect(await page.sees(({ outcome }) => outcome)).toMatchObject({
      outcome: { text: 'Boris wins: Ada ran out of time.' },
      clock: { left: { white: 0, black: MINUTE }, running: null },
    });
});

test('dropping the connection after each move does not stop the clock', async () => {
  const game = await running();
  await game.play('Nf3');
  await game.white.leave();
  await game.black.sees(({ presence }) => presence.white === 'gone');
  await game.black.type('Nc6');
  await game.club.pass(4 * SECOND);
  expect(left(await connect(game.white.link).ready()).white).toBe(56 * SECOND);
});

test('a hidden page is not shown a position before its clock starts', async () => {
  const game = await running();
  const { club, white, black } = game;
  await game.play('Nf3');
  white.send({ type: 'visibility', isVisible: false });
  await black.sees(({ presence }) => presence.white === 'gone');
  await club.pass(10 * SECOND);
  const { promise: posted, resolve: letThrough } = withResolvers();
  club.double.inject = (line) => (line.endsWith('/messages') ? posted : undefined);
  await black.type('Nc6');
  expect(await white.type('? last moves')).toMatchObject({ kind: 'refused' });
  expect([white.moves.length, black.game?.clock?.running]).toEqual([3, null]);
  letThrough();
  expect((await white.sees(() => white.moves.length === 4)).clock?.running).toBe('white');
  await black.sees(({ clock }) => clock?.running === 'white');
});

function withResolvers() {
  let resolve = () => {};
  const promise = new Promise<undefined>((settle) => {
    resolve = () => settle(undefined);
  });
  return { promise, resolve };
}

test('a restart costs no time, the way back included, and that is given back only once', async () => {
  const game = await running();
  const { club, white } = game;
  await club.pass(5 * SECOND);
  await club.restart(HOUR);
  expect([await white.closed(), await game.black.closed()]).toEqual([1012, 1012]);
  expect([white.game?.presence.black, game.black.game?.presence.white]).toEqual(['here', 'here']);
  await club.pass(3 * SECOND);
  const back = await connect(white.link).ready();
  expect(left(back).white).toBe(55 * SECOND);
  await back.leave();
  await club.pass(2 * SECOND);
  expect(left(await connect(white.link).ready()).white).toBe(53 * SECOND);
});

test.each(['both', 'White alone'])(
  'after a restart with %s on the page, one who does not come back is called with the time that they had',
  async (who) => {
    const game = await running();
    const { club, table, black, white } = game;
    if (who !== 'both') {
      await black.leave();
      await white.sees(({ presence }) => presence.black === 'gone');
    }
    await club.pass(52 * SECOND);
    await club.restart(2 * SECOND);
    await club.pass(RETURNING_TAKES);
    expect(table.board).toMatchObject({
      notified: [table.white.id],
      content: expect.stringMatching(/Ada.* · 0m 08s/),
    });
    await club.runOut(8 * SECOND - 1);
    expect(await table.result()).toBe('*');
    await club.pass(1);
    await table.post(/Ada\*\* ran out of time/);
  },
);

test('while Discord is down the game goes on, its clocks stand, and the page says so', async () => {
  const game = await running();
  const { club, white } = game;
  const spectator = await pageOf(game.table, club.member('Chen'));
  club.double.inject = () => ({ status: 503, code: 0 });
  await until('the pause', async () => {
    await club.pass(2 * SECOND);
    return white.game?.clock?.pause;
  });
  await club.pass(HOUR);
  await game.play('Nf3', 'Nc6');
  expect(await spectator.sees(() => spectator.moves.length === 4)).toMatchObject({
    clock: { running: null, pause: expect.stringContaining('Discord') },
  });
  club.double.inject = undefined;
  await until('the clock to run', async () => {
    await club.pass(100);
    return white.game?.clock?.running;
  });
  expect(left(white).white).toBeGreaterThan(50 * SECOND);
});
