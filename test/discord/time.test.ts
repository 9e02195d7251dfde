import { expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { type Club, openClub } from '../helpers/club.js';

const everPosted = (club: Club, pattern: RegExp) =>
  [...club.world.messages.values()].filter(({ content }) => pattern.test(content));

async function runningGame(club: Club, time = '1+0') {
  const game = await club.game({ time });
  await game.play('e4', 'e5');
  await club.bot.settle();
  return game;
}

test('a flag falls by itself and both players are told, once', async () => {
  const club = await openClub();
  const game = await runningGame(club);
  expect(game.board.content).toContain(`<t:${(club.time + MINUTE) / SECOND}:R>`);
  await club.runOut(MINUTE - 1);
  expect(await game.result()).toBe('*');
  await club.pass(1);
  await club.restart();
  await club.pass(HOUR);
  expect(
    everPosted(club, /0-1 · \*\*Boris\*\* wins: \*\*Ada\*\* ran out of time/).map(({ notified }) => notified),
  ).toEqual([[game.white.id, game.black.id]]);
});

test('a first move that does not come aborts the game, and a game with no clock waits', async () => {
  const club = await openClub();
  const [timed, untimed] = [await club.game({ time: '10+0' }), await club.game({ time: 'none' })];
  await timed.play('e4');
  await club.runOut(5 * MINUTE);
  expect(timed.board.content).toMatch(/No result.*first move did not come/);
  await club.pass(100 * DAY);
  expect((await untimed.play('e4')).content).toMatch(/1\. e4/);
});

test('a days game reminds the player once, across a restart', async () => {
  const club = await openClub();
  const game = await runningGame(club, '5d');
  await club.pass(4 * DAY);
  await club.restart();
  await club.pass(DAY - 1);
  expect(everPosted(club, /^Reminder/).map(({ notified }) => notified)).toEqual([[game.white.id]]);
});

test('downtime is given back, exactly, and the player is told that the clock runs again', async () => {
  const club = await openClub();
  const game = await runningGame(club);
  await club.pass(20 * SECOND);
  await club.restart(3 * DAY);
  expect(game.board).toMatchObject({
    content: expect.stringMatching(/given back/),
    notified: [game.white.id],
  });
  await club.restart(HOUR);
  await club.runOut(40 * SECOND - 1);
  expect(await game.result()).toBe('*');
  await club.pass(1);
  expect(await game.result()).toBe('0-1');
});

test('nobody is flagged while the gateway is down, and that time is given back', async () => {
  const club = await openClub();
  const game = await runningGame(club);
  const { gateway } = club.double;
  gateway.isDown = true;
  gateway.drop(4000);
  await until('the bot to notice', () => !club.bot.isConnected());
  await club.pass(HOUR);
  gateway.isDown = false;
  await until('the bot to resume', () => club.bot.isConnected());
  await club.pass(10 * SECOND);
  expect((await game.play('Nf3')).content).toMatch(/Ada\*\* · 0m 50s/);
});

test('one unreadable game does not hold up the others', async () => {
  const club = await openClub();
  await runningGame(club);
  const sound = await runningGame(club);
  await club.bot.db.game.update({ where: { id: 1 }, data: { moves: 'nonsense' } });
  await club.runOut(MINUTE);
  expect(await sound.result()).toBe('0-1');
  expect(club.errors.splice(0)).toEqual([expect.stringContaining('nonsense')]);
});
