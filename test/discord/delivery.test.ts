import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import { isBoard } from '../../sandbox/table.js';
import { HOUR, MINUTE } from '../../src/support/time.js';
import { openClub } from '../helpers/club.js';

test('a board whose reply is refused goes to the channel instead', async () => {
  const club = await openClub();
  const game = await club.game();
  club.double.inject = (line) => (line.endsWith('/callback') ? { status: 404, code: 10062 } : undefined);
  game.white.send(game.channel, 'move', { move: 'e4' });
  expect((await game.post(/1\. e4/)).notified).toEqual([game.black.id]);
});

test('a board that could not be posted at all stays owed across a restart, and is posted once', async () => {
  const club = await openClub();
  const game = await club.game();
  club.double.inject = (line) =>
    line.startsWith('POST') ? { status: 500, afterwards: line.endsWith('/messages') } : undefined;
  game.white.send(game.channel, 'move', { move: 'e4' });
  await game.post(/1\. e4/);
  await club.stop();
  club.double.inject = undefined;
  await club.restart(MINUTE);
  await until('one board', () => game.posts().filter(isBoard).length === 1);
  expect(game.board.content).toMatch(/1\. e4/);
  expect(await club.bot.db.game.count({ where: { boardOwedAt: { not: null } } })).toBe(0);
});

test('a post that lacks permission is tried again, then given up, and the game is kept', async () => {
  const club = await openClub();
  const game = await club.game({ time: '1+0' });
  await game.play('e4', 'e5');
  game.channel.permissions = 0n;
  await club.runOut(MINUTE);
  await club.pass(HOUR);
  await club.pass(HOUR);
  expect(club.double.requests.filter((line) => /^POST .*\/messages$/.test(line))).toHaveLength(2);
  expect(await game.result()).toBe('0-1');
});

test('when boards arrive out of order, the newest is the one that stays', async () => {
  const club = await openClub();
  const game = await club.game();
  let isFirst = true;
  club.double.inject = async (line) => {
    if (line.endsWith('/callback') && isFirst) {
      isFirst = false;
      await game.black.slash(game.channel, 'move', { move: 'e5' });
      await sleep(100);
    }
    return undefined;
  };
  await game.white.slash(game.channel, 'move', { move: 'e4' });
  await until('one board', () => game.posts().filter(isBoard).length === 1);
  expect(game.board.content).toMatch(/1\.\.\. e5/);
});

test('a slow move is deferred privately in time, and its board is a new message that notifies', async () => {
  const club = await openClub();
  const game = await club.game();
  await club.bot.settle();
  let exchange!: ReturnType<typeof game.white.send>;
  await club.bot.db.$transaction(async (tx) => {
    await tx.game.updateMany({ data: { reminded: false } });
    exchange = game.white.send(game.channel, 'move', { move: 'e4' });
    await exchange.acknowledged;
  });
  expect(await exchange.answer).toSatisfy(isPrivate);
  expect((await game.post(/1\. e4/)).notified).toEqual([game.black.id]);
});

test.each(['a command', 'a tap'])(
  'a deferral of %s that failed, yet took effect, is not mistaken for the board',
  async (gesture) => {
    const club = await openClub();
    const game = await club.game();
    await game.play('e4', 'e5');
    await club.bot.settle();
    const faults = [
      { status: 500, afterwards: true },
      { status: 403, code: 50013 },
    ];
    club.double.inject = (line) => (line.endsWith('/callback') ? faults.shift() : undefined);
    await club.bot.db.$transaction(async (tx) => {
      await tx.game.updateMany({ data: { reminded: false } });
      if (gesture === 'a tap') game.white.press(game.board, /draw/i);
      else game.white.send(game.channel, 'draw');
      await until('the deferral to fail', () => faults.length === 0);
    });
    expect((await game.post(/offers a draw/)).notified).toEqual([game.black.id]);
    await club.bot.settle();
    expect(await club.bot.db.game.findFirst()).toMatchObject({ boardMessageId: game.board.id });
    expect(club.double.violations.splice(0)).toEqual([expect.stringContaining('40060')]);
  },
);

test('a handler that throws is still answered, privately', async () => {
  const club = await openClub();
  const game = await club.game();
  await club.bot.settle();
  await club.bot.db.game.updateMany({ data: { startFen: 'broken' } });
  const answer = await game.white.slash(game.channel, 'move', { move: 'e4' });
  expect([isPrivate(answer), answer.content]).toEqual([true, expect.stringMatching(/went wrong/)]);
  expect(await game.white.suggest(game.channel, 'move', { move: 'e' })).toEqual([]);
  expect(club.errors.splice(0)).toHaveLength(2);
});

test('a reply whose response is lost is not posted a second time', async () => {
  const club = await openClub();
  const game = await club.game();
  const faults = [{ status: 500, afterwards: true }];
  club.double.inject = (line) => (line.endsWith('/callback') ? faults.pop() : undefined);
  const board = await game.play('e4');
  await club.pass(MINUTE);
  expect(game.posts().filter(({ content }) => content.includes('1. e4'))).toEqual([board]);
  expect(club.double.violations.splice(0)).toEqual([expect.stringContaining('40060')]);
});
